#include "formats/document.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "core/text.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

[[noreturn]] void refuse_type(const Node& node, std::string_view wanted) {
  const std::string found = node.type == Node::Type::table  ? "a table"
                            : node.type == Node::Type::list ? "a list"
                                                            : in_quotes(node.text);
  node.fail(concat(in_quotes(node.key), " must be ", wanted, ", not ", found));
}

/// Reads "5", "+5" or "5.0".
std::optional<int> whole_number(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  int value = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  const bool whole = text.empty() || (text.starts_with('.') && text.find_last_not_of('0') == 0);
  return fault == std::errc{} && whole ? std::optional(value) : std::nullopt;
}

}  // namespace

const Node* Node::find(std::string_view name) const {
  const Node* found = nullptr;
  for (const Node& item : as_table()) {
    if (lower_case(item.key) != name) continue;
    if (found != nullptr) item.key_location.fail(concat(in_quotes(name), " is given twice"));
    found = &item;
  }
  return found;
}

void Node::allow_only(const std::vector<std::string_view>& names) const {
  for (const Node& item : as_table()) {
    if (std::ranges::find(names, lower_case(item.key)) != names.end()) continue;
    std::string hint = did_you_mean(item.key, names);
    if (hint.empty()) hint = "; the keys are " + listed({names.begin(), names.end()}, 20);
    item.key_location.fail(concat("unknown key ", in_quotes(item.key),
                                  key.empty() ? "" : " in " + in_quotes(key), hint));
  }
}

const std::vector<Node>& Node::as_table() const {
  if (type != Type::table) refuse_type(*this, "a table");
  return items;
}

std::vector<const Node*> Node::one_or_many() const {
  if (type != Type::list) return {this};
  std::vector<const Node*> all;
  all.reserve(items.size());
  for (const Node& item : items) all.push_back(&item);
  return all;
}

const std::string& Node::as_text() const {
  if (type != Type::text && type != Type::number) refuse_type(*this, "a string");
  return text;
}

const std::string& Node::as_name() const {
  (void)as_text();
  return exact;
}

int Node::as_int(int least, int most) const {
  const std::optional<int> value = whole_number(text);
  if (!value || *value < least || *value > most) {
    refuse_type(*this, concat("a whole number from ", least, " to the limit of ", most));
  }
  return *value;
}

bool Node::as_bool() const {
  const std::string word = lower_case(trim(text));
  if (word != "true" && word != "false") refuse_type(*this, "true or false");
  return word == "true";
}

Place Node::as_place() const {
  const bool is_pair = type == Type::list && items.size() == 2;
  const auto place = read_place(is_pair ? concat(items[0].text, ',', items[1].text) : text);
  if (!place) fail(concat(in_quotes(key), " must be a place: two whole numbers, as in [3, 4]"));
  return *place;
}

std::optional<Place> read_place(std::string_view text) {
  text = trim(text);
  if ((text.starts_with('(') && text.ends_with(')')) ||
      (text.starts_with('[') && text.ends_with(']'))) {
    text = text.substr(1, text.size() - 2);
  }
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const std::optional<int> x = whole_number(text.substr(0, comma));
  const std::optional<int> y = whole_number(text.substr(comma + 1));
  return x && y ? std::optional(Place{*x, *y}) : std::nullopt;
}

}  // namespace wend
