// The only file that knows toml++.
#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
// toml++ asserts things that bad input can break, and then goes on to report that input properly.
#define TOML_ASSERT(condition) static_assert(true)
#undef NDEBUG  // or it would hand the same things to the optimiser as facts
#include <toml++/toml.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <tuple>

#include "core/text.hpp"
#include "formats/document.hpp"
#include "formats/toml_repair.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

constexpr std::size_t max_document_bytes = std::size_t{1} << 20U;
constexpr int max_digits = 100;

/// Removes the digits that the text begins with, and returns them without TOML's underscores.
std::string take_toml_digits(std::string_view& text) {
  std::string digits;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (is_digit(text[0])) {
      digits += text[0];
    } else if (text[0] != '_' || digits.empty() || text.size() < 2 || !is_digit(text[1])) {
      break;
    }
  }
  return digits;
}

/// "0x1f", "0o17" or "0b11" in decimal.
std::optional<std::string> from_other_base(std::string text) {
  const int base = text.starts_with("0x") ? 16 : text.starts_with("0o") ? 8 : 2;
  if (base == 2 && !text.starts_with("0b")) return std::nullopt;
  std::erase(text, '_');
  std::uint64_t value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, fault] = std::from_chars(text.data() + 2, end, value, base);
  return fault == std::errc{} && stop == end ? std::optional(std::to_string(value)) : std::nullopt;
}

/// Moves the decimal point between the two parts to the right, or to the left.
void shift_point(std::string& whole, std::string& fraction, int places) {
  const auto count = static_cast<std::size_t>(std::abs(places));
  if (places > 0) {
    fraction.resize(std::max(fraction.size(), count), '0');
    whole += fraction.substr(0, count);
    fraction.erase(0, count);
  } else if (places < 0) {
    if (whole.size() <= count) whole.insert(0, count + 1 - whole.size(), '0');
    fraction.insert(0, whole, whole.size() - count);
    whole.resize(whole.size() - count);
  }
}

/// A number without underscores or exponent, or nothing if the text is no number.
std::optional<std::string> plain_decimal(std::string_view text, const Location& location) {
  if (auto decimal = from_other_base(std::string(text))) return decimal;
  const bool negative = take_word(text, "-") || take_word(text, "−");
  const std::string_view sign = negative ? "-" : take_word(text, "+") ? "+" : "";
  std::string whole = take_toml_digits(text);
  std::string fraction;
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    fraction = take_toml_digits(text);
    if (fraction.empty()) return std::nullopt;
  }
  if (text.starts_with('e') || text.starts_with('E')) {
    text.remove_prefix(1);
    const int direction = take_word(text, "-") ? -1 : 1;
    if (direction > 0) take_word(text, "+");
    const std::string digits = take_toml_digits(text);
    if (digits.empty() || whole.empty()) return std::nullopt;
    int places = 0;
    for (const char digit : digits) places = std::min(places * 10 + digit - '0', 2 * max_digits);
    shift_point(whole, fraction, direction * places);
  }
  if (whole.empty() || !text.empty()) return std::nullopt;
  if (whole.size() + fraction.size() > max_digits) {
    location.fail(concat("the number is too long; the limit is ", max_digits, " digits"));
  }
  return concat(sign, whole, fraction.empty() ? "" : ".", fraction);
}

void set_bare_value(Node& node, const std::string& written) {
  if (const std::string word = lower_case(written); word == "true" || word == "false") {
    node.type = Node::Type::boolean;
    node.text = word;
    return;
  }
  const std::optional<std::string> number = plain_decimal(written, node.location);
  node.type = number ? Node::Type::number : Node::Type::text;
  node.text = number.value_or(written);
}

Location location_of(const toml::source_region& region, std::string_view file) {
  return {file, std::max<std::size_t>(region.begin.line, 1),
          std::max<std::size_t>(region.begin.column, 1)};
}

/// Fills in a node that has its key and its location.
void fill_node(Node& node, const toml::node& value, const RepairedToml& toml, std::size_t depth) {
  const std::string_view file = node.location.file;
  const auto add = [&](std::string key, const Location& key_location, const toml::node& item) {
    node.items.push_back({.key = std::move(key),
                          .key_location = key_location,
                          .location = location_of(item.source(), file)});
    fill_node(node.items.back(), item, toml, depth + 1);
  };
  if (!value.is_value()) require_within_nesting_limit(depth, node.location);
  if (const toml::table* table = value.as_table()) {
    for (const auto& [key, item] : *table) {
      add(std::string(key.str()), location_of(key.source(), file), item);
    }
    std::ranges::sort(node.items, {}, [](const Node& item) {
      return std::pair(item.key_location.line, item.key_location.column);
    });
  } else if (const toml::array* array = value.as_array()) {
    node.type = Node::Type::list;
    // Only messages use an item's key, and a long key on a long list would fill the memory.
    for (const toml::node& item : *array) add(node.key.substr(0, 256), node.key_location, item);
  } else if (const auto* string = value.as_string()) {
    node.type = Node::Type::text;
    node.text = string->get();
  } else {
    const auto bare = toml.bare_values.find({node.location.line, node.location.column});
    if (bare == toml.bare_values.end()) node.fail("this is not valid TOML");
    set_bare_value(node, bare->second);
  }
}

void take_version(Node& root) {
  const Node* version = root.find("version");
  if (version == nullptr) return;
  if (version->as_text() != "1" && version->text != "1.0") {
    version->fail(concat(
        "version ", version->type == Node::Type::number ? version->text : in_quotes(version->text),
        " of this format is not known here: this wend reads version 1"));
  }
  root.items.erase(root.items.begin() + (version - root.items.data()));
}

/// "Error while parsing array: expected comma" without its first part.
std::string_view cause_of(const toml::parse_error& error) {
  const std::string_view description = error.description();
  const std::size_t colon = description.find(": ");
  return colon == std::string_view::npos ? description : description.substr(colon + 2);
}

}  // namespace

Node read_document(Source source) {
  if (source.bytes.size() > max_document_bytes) {
    throw Error(concat(source.name, ": too large; the limit for a TOML file is 1 MiB"));
  }
  const RepairedToml toml = repair_toml(Text(source));
  Node root{.key_location = {source.name}, .location = {source.name}};
  try {
    fill_node(root, toml::parse(toml.text), toml, 0);
  } catch (const toml::parse_error& error) {
    location_of(error.source(), source.name).fail(concat("not valid TOML: ", cause_of(error)));
  }
  take_version(root);
  return root;
}

}  // namespace wend
