#include "../harness.hpp"

namespace {

template <typename Value>
void read_and_read_back(std::string_view text) {
  const auto value = wend::fuzz::attempt("", [&] { return Value::parse(text); });
  if (value) wend::fuzz::require(Value::parse(to_string(*value)) == *value, to_string(*value));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text = wend::fuzz::as_text(data, size);
  read_and_read_back<wend::Toll>(text);
  read_and_read_back<wend::Target>(text);
  read_and_read_back<wend::Number>(text);
  return 0;
}
