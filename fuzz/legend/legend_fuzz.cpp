#include "../level.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  wend::fuzz::read_level(wend::fuzz::as_text(data, size));
  return 0;
}
