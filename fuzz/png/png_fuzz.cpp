// The input is the chunks of a PNG, each as a byte of length, a type and the data. The checksums
// are added here, or hardly any input would reach the decoder.
#include <zlib.h>

#include <string>

#include "../harness.hpp"
#include "../solvers.hpp"
#include "wend/legend.hpp"

namespace {

std::string four_bytes(std::size_t value) {
  return {char(value >> 24U), char(value >> 16U), char(value >> 8U), char(value)};
}

std::string png_from(std::string_view chunks) {
  std::string png = "\x89PNG\r\n\x1A\n";
  while (chunks.size() > 4) {
    const std::string_view chunk = chunks.substr(1, 4 + static_cast<unsigned char>(chunks[0]));
    png.append(four_bytes(chunk.size() - 4)).append(chunk);
    png += four_bytes(crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()));
    chunks.remove_prefix(1 + chunk.size());
  }
  return png;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wend;
  constexpr std::string_view legend =
      "wall = '#000'\nfloor = ['#fff', 'transparent']\nstart = '#0f0'\nexit = '#f00'\n";
  const std::string png = png_from(fuzz::as_text(data, size));
  const auto maze =
      fuzz::attempt("input", [&] { return read_maze({png}, {.legend = Source{legend}}); });
  if (maze) fuzz::run_solvers(*maze);
  if (!maze) fuzz::attempt("input", [&] { return draft_legend({png}); });
  return 0;
}
