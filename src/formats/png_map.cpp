// The only file that knows stb_image. That checks no checksum and inflates without a limit, so both
// are seen to here: a damaged file must not pass for another map.
#include "formats/png_map.hpp"

#include <zlib.h>

#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <unordered_map>

#include "core/text.hpp"

#if __has_include(<stb_image.h>)
namespace {
/// Room for the largest map with 8 bits a channel, as the decoder doubles its buffer.
void* resize_within_limit(void* block, std::size_t size) {
  return size > 3 * wend::max_file_bytes ? nullptr : std::realloc(block, size);
}
}  // namespace
#define STBI_MALLOC(size) resize_within_limit(nullptr, size)
#define STBI_REALLOC(block, size) resize_within_limit(block, size)
#define STBI_FREE(block) std::free(block)
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_FAILURE_STRINGS
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>
#endif

namespace wend {
namespace {

constexpr std::size_t max_colours = 4096;

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (const char byte : bytes.substr(0, 4)) value = value << 8U | static_cast<unsigned char>(byte);
  return value;
}

std::string colour_symbol(std::uint32_t rgba) {
  if ((rgba & 0xFFU) == 0) return "transparent";
  std::string symbol = "#";
  for (unsigned digit = 0; digit < ((rgba & 0xFFU) == 0xFF ? 6U : 8U); ++digit)
    symbol += "0123456789abcdef"[rgba >> (28 - 4 * digit) & 0xFU];
  return symbol;
}

[[noreturn]] void refuse_damaged_png(std::string_view file) {
  throw Error(concat(file, ": the PNG is damaged or cut short"));
}

void check_chunks(Source source) {
  constexpr std::size_t frame = 12;  // a chunk's length, type and checksum
  for (std::string_view rest = source.bytes.substr(8), type; type != "IEND";) {
    if (rest.size() < frame || big_endian(rest) > rest.size() - frame)
      refuse_damaged_png(source.name);
    const std::string_view chunk = rest.substr(4, 4 + big_endian(rest));
    rest.remove_prefix(4 + chunk.size());
    if (crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()) != big_endian(rest))
      refuse_damaged_png(source.name);
    rest.remove_prefix(4);
    type = chunk.substr(0, 4);
    if (type == "IHDR" && chunk.size() >= 12 &&
        (big_endian(chunk.substr(4)) > Maze::max_side ||
         big_endian(chunk.substr(8)) > Maze::max_side)) {
      throw Error(concat(source.name, ": the picture is too large; the limit is ", Maze::max_side,
                         " x ", Maze::max_side, " cells"));
    }
  }
}

struct Pixels {
  int width = 0;
  int height = 0;
  std::unique_ptr<unsigned char, decltype(&std::free)> rgba{nullptr, &std::free};
};

Pixels decode_png(Source source) {
#ifdef STBI_VERSION
  Pixels pixels;
  pixels.rgba.reset(stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(source.bytes.data()),
                                          static_cast<int>(source.bytes.size()), &pixels.width,
                                          &pixels.height, nullptr, 4));
  if (!pixels.rgba) refuse_damaged_png(source.name);
  return pixels;
#else
  throw Error(concat(source.name, ": this wend was built without stb_image, and reads no PNG"));
#endif
}

}  // namespace

SymbolGrid read_png(Source source) {
  require_within_file_limit(source.bytes.size(), source.name);
  check_chunks(source);
  const Pixels pixels = decode_png(source);
  SymbolGrid grid{.parted = true, .locate = [file = source.name](Place place) {
                    return Location{file, static_cast<std::size_t>(place.y) + 1,
                                    static_cast<std::size_t>(place.x) + 1};
                  }};
  std::unordered_map<std::uint32_t, std::uint32_t> numbers;
  const auto* pixel = reinterpret_cast<const char*>(pixels.rgba.get());
  for (Place place; place.y < pixels.height; ++place.y) {
    std::vector<std::uint32_t>& row = grid.rows.emplace_back(pixels.width);
    for (place.x = 0; place.x < pixels.width; ++place.x, pixel += 4) {
      const std::uint32_t colour = pixel[3] == 0 ? 0 : big_endian({pixel, 4});
      const auto [entry, is_new] = numbers.try_emplace(colour, numbers.size());
      if (is_new) grid.symbols.push_back({colour_symbol(colour), place});
      if (grid.symbols.size() > max_colours) {
        grid.locate(place).fail(
            concat("too many colours for a map with one pixel a cell; the limit is ", max_colours));
      }
      ++grid.symbols[entry->second].count;
      row[place.x] = entry->second;
    }
  }
  return grid;
}

std::optional<std::string> colour_named(std::string_view text) {
  if (lower_case(text) == "transparent") return "transparent";
  if (!text.starts_with('#')) return std::nullopt;
  std::string digits(text.substr(1));
  if (digits.size() == 3) digits = {text[1], text[1], text[2], text[2], text[3], text[3]};
  if (digits.size() == 6) digits += "ff";
  std::uint32_t rgba = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 8 || std::from_chars(digits.data(), end, rgba, 16).ptr != end)
    return std::nullopt;
  return colour_symbol(rgba);
}

}  // namespace wend
