#include "formats/editors/cell_data.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <memory>
#include <new>
#include <string>

#include "core/text.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

using ByteSink = std::function<void(std::string_view)>;
using UnpackBuffer = std::array<char, 16384>;

std::string decode_base64(Element data) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string_view text = data.text();
  while (!text.empty() && (text.back() == '=' || is_blank(text.back()))) text.remove_suffix(1);
  std::string bytes;
  std::size_t bits = 0;
  unsigned held = 0;
  for (const char letter : text) {
    if (is_blank(letter)) continue;
    const std::size_t digit = digits.find(letter);
    if (digit == std::string_view::npos) data.fail("the layer's data is not valid base64");
    bits = (bits << 6U | digit) & 0xffffU;
    held += 6;
    if (held >= 8) bytes += static_cast<char>(bits >> (held -= 8));
  }
  return bytes;
}

/// These return whether the data was whole, with nothing after it.
bool unpack_deflate(std::string_view packed, const ByteSink& sink) {
  constexpr int gzip_or_zlib = MAX_WBITS + 32;
  z_stream stream{};
  if (inflateInit2(&stream, gzip_or_zlib) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> owner(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  UnpackBuffer buffer;
  int status = Z_OK;
  while (status == Z_OK) {
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = static_cast<uInt>(buffer.size());
    status = inflate(&stream, Z_NO_FLUSH);
    sink({buffer.data(), buffer.size() - stream.avail_out});
  }
  return status == Z_STREAM_END && stream.avail_in == 0;
}

bool unpack_zstd(std::string_view packed, const ByteSink& sink) {
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> stream(ZSTD_createDCtx(),
                                                                    ZSTD_freeDCtx);
  if (!stream) throw std::bad_alloc();
  ZSTD_inBuffer in{packed.data(), packed.size(), 0};
  UnpackBuffer buffer;
  while (true) {
    ZSTD_outBuffer out{buffer.data(), buffer.size(), 0};
    const std::size_t still_due = ZSTD_decompressStream(stream.get(), &out, &in);
    if (ZSTD_isError(still_due) != 0) return false;
    sink({buffer.data(), out.pos});
    if (in.pos == in.size && (still_due == 0 || out.pos < out.size)) return still_due == 0;
  }
}

void unpack(Element data, std::string_view packed, std::string_view compression,
            const ByteSink& sink) {
  if (compression.empty()) return sink(packed);
  if (compression != "gzip" && compression != "zlib" && compression != "zstd") {
    data.fail(concat("the compression ", in_quotes(compression),
                     " is not supported; gzip, zlib and zstd are"));
  }
  if (!(compression == "zstd" ? unpack_zstd(packed, sink) : unpack_deflate(packed, sink))) {
    data.fail(concat("the layer's ", compression, " data is damaged or cut short"));
  }
}

}  // namespace

void require_cell_count(Element data, std::size_t found, std::size_t count) {
  if (found == count) return;
  data.fail(concat("the layer has data for ", counted(found, "cell"), ", but its size calls for ",
                   count));
}

std::vector<std::uint32_t> read_csv_cells(Element data, std::size_t count) {
  std::string_view rest = trim(data.text());
  if (data.type() == Element::Type::list && !data.children().empty()) {
    data.fail("the layer's data must be whole numbers");
  }
  if (rest.ends_with(',')) rest.remove_suffix(1);
  require_cell_count(data, rest.empty() ? 0 : std::ranges::count(rest, ',') + 1, count);
  std::vector<std::uint32_t> cells(count);
  for (std::uint32_t& cell : cells) {
    const std::size_t size = std::min(rest.find(','), rest.size());
    const std::string_view digits = trim(rest.substr(0, size));
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), cell);
    if (fault != std::errc{} || end != digits.data() + digits.size()) {
      data.fail(concat("cell ", &cell - cells.data() + 1, " of the layer is ", in_quotes(digits),
                       ", which is not the number of a tile"));
    }
    rest.remove_prefix(std::min(size + 1, rest.size()));
  }
  return cells;
}

std::vector<std::uint32_t> read_base64_cells(Element data, std::string_view compression,
                                             std::size_t count) {
  const std::string packed = decode_base64(data);
  // The size is proved before any memory is spent on it.
  std::size_t size = 0;
  unpack(data, packed, compression, [&](std::string_view bytes) {
    size += bytes.size();
    if (size <= 4 * count) return;
    data.fail(concat("the layer's data swells past the ", 4 * count, " bytes of its cells (the ",
                     "limit for a whole map is ", max_file_bytes >> 20U,
                     " MiB once decompressed)"));
  });
  require_cell_count(data, size / 4, count);
  std::vector<std::uint32_t> cells(count);
  std::size_t at = 0;
  unpack(data, packed, compression, [&](std::string_view bytes) {
    for (const char byte : bytes) {
      cells[at / 4] |= std::uint32_t{static_cast<unsigned char>(byte)} << (at % 4 * 8);
      ++at;
    }
  });
  return cells;
}

}  // namespace wend::editors
