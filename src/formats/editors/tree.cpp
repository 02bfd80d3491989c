#include "formats/editors/tree.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/from_chars.hpp"
#include "core/text.hpp"
#include "formats/toml_repair.hpp"
#include "formats/words.hpp"

namespace wend::editors {

Element::Type Element::type() const {
  return tree_ == nullptr ? Type::null : tree_->entries_[index_].type;
}

std::string_view Element::name() const {
  if (tree_ == nullptr) return "";
  const Tree::Entry& entry = tree_->entries_[index_];
  return std::string_view(tree_->words_).substr(entry.begin, entry.name_size);
}

std::string_view Element::text() const {
  if (tree_ == nullptr) return "";
  const Tree::Entry& entry = tree_->entries_[index_];
  return std::string_view(tree_->words_).substr(entry.begin + entry.name_size, entry.text_size);
}

bool Element::in_xml() const { return tree_ != nullptr && tree_->xml_; }

std::string_view Element::file() const { return tree_->name_; }

std::uint32_t Element::first_child() const {
  return tree_ != nullptr && tree_->entries_[index_].has_children ? index_ + 1 : 0;
}

Element Element::operator[](std::string_view name) const {
  for (std::uint32_t at = first_child(); at != 0; at = tree_->entries_[at].next) {
    if (const Element child(tree_, at); child.name() == name) return child;
  }
  return {};
}

std::vector<Element> Element::children() const {
  std::vector<Element> all;
  for (std::uint32_t at = first_child(); at != 0; at = tree_->entries_[at].next) {
    all.emplace_back(tree_, at);
  }
  return all;
}

std::vector<Element> Element::children(std::string_view name) const {
  std::vector<Element> all = children();
  std::erase_if(all, [&](Element child) { return child.name() != name; });
  return all;
}

std::vector<std::string_view> Element::numbers() const {
  constexpr std::size_t most = std::size_t{1} << 20U;
  std::vector<std::string_view> all = parts_of(text(), ",", most + 1);
  if (all.size() > most) fail(concat("this list is too long; the limit is ", most, " numbers"));
  return all;
}

Element Element::required(std::string_view name) const {
  const Element child = (*this)[name];
  if (!child) fail(concat('"', name, "\" is missing here"));
  return child;
}

double Element::number(std::string_view name, std::optional<double> fallback) const {
  if (fallback && !(*this)[name]) return *fallback;
  const Element child = required(name);
  const std::optional<double> value = to_number(child.text());
  if (!value || child.type() != Type::scalar) {
    child.fail(concat('"', name, "\" must be a number, not ", in_quotes(child.text())));
  }
  if (std::abs(*value) > static_cast<double>(largest_number)) {
    child.fail(concat('"', name, "\" is ", in_quotes(child.text()), "; the limit is ",
                      largest_number, ", and a map has at most ", Maze::max_side, " x ",
                      Maze::max_side, " cells"));
  }
  return *value;
}

std::int64_t Element::whole(std::string_view name, std::int64_t least,
                            std::optional<std::int64_t> fallback) const {
  if (fallback && !(*this)[name]) return *fallback;
  const double value = number(name);
  if (value != std::floor(value) || value < static_cast<double>(least)) {
    const Element child = (*this)[name];
    child.fail(concat('"', name, "\" must be a whole number",
                      least < 0 ? "" : concat(" of at least ", least), ", not ",
                      in_quotes(child.text())));
  }
  return static_cast<std::int64_t>(value);
}

std::vector<Element> Element::items(std::string_view name) const {
  const Element list = (*this)[name];
  if (!list) return {};
  std::vector<Element> all = list.children();
  const auto is_record = [](Element item) { return item.type() == Type::record; };
  if (list.type() != Type::list || !std::ranges::all_of(all, is_record)) {
    list.fail(concat('"', name, "\" must be a list of objects"));
  }
  return all;
}

Location Element::location() const {
  return tree_->text_.locate(std::size_t{tree_->entries_[index_].offset});
}

std::string Element::where() const { return to_string(location()); }

void Element::fail(std::string_view cause) const { throw Error(concat(where(), ": ", cause)); }

Tree::Tree(std::string name, std::string bytes)
    : name_(std::move(name)),
      bytes_(std::move(bytes)),
      text_({bytes_, name_}, Text::Quoted::data),
      xml_(trim_front(text_.view()).starts_with('<')) {
  if (xml_) {
    parse_xml(*this);
  } else {
    parse_json(*this);
  }
}

void Tree::fail(std::size_t offset, std::string_view cause) const {
  text_.locate(std::min(offset, text().size())).fail(cause);
}

void Tree::refuse_size(std::size_t offset) const {
  fail(offset, concat("the file has too many elements; the limit is ", max_values));
}

void Tree::add(Element::Type type, std::string_view name, std::string_view text,
               std::size_t offset) {
  if (entries_.size() == max_values) refuse_size(offset);
  const auto narrow = [](std::size_t size) { return static_cast<std::uint32_t>(size); };
  if (!open_.empty()) {
    Open& parent = open_.back();
    entries_[parent.entry].has_children = true;
    if (parent.last_child != 0) entries_[parent.last_child].next = narrow(entries_.size());
    parent.last_child = narrow(entries_.size());
  }
  entries_.push_back({.offset = narrow(offset),
                      .begin = narrow(words_.size()),
                      .name_size = narrow(name.size()),
                      .text_size = narrow(text.size()),
                      .type = type});
  words_.append(name).append(text);
}

void Tree::open(Element::Type type, std::string_view name, std::string_view text,
                std::size_t offset) {
  if (open_.size() == max_nesting) {
    require_within_nesting_limit(open_.size() + 1, text_.locate(offset));
  }
  add(type, name, text, offset);
  open_.push_back({static_cast<std::uint32_t>(entries_.size() - 1)});
}

std::optional<double> to_number(std::string_view text) {
  text = trim(text);
  double value = 0;
  const auto [end, fault] = from_chars(text, value);
  const bool read = fault == std::errc{} && end == text.data() + text.size();
  return read && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::vector<std::string_view> parts_of(std::string_view text, std::string_view separators,
                                       std::size_t most) {
  std::vector<std::string_view> parts;
  while (!text.empty() && parts.size() < most) {
    const std::string_view part = text.substr(0, text.find_first_of(separators));
    if (!part.empty()) parts.push_back(part);
    text.remove_prefix(std::min(text.size(), part.size() + 1));
  }
  return parts;
}

}  // namespace wend::editors
