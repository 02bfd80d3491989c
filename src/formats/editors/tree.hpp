// An XML or JSON file as one kind of tree, so that the readers are written once for both and can
// say where a fault is. An XML element is a record of its attributes and its child elements.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/decode.hpp"

namespace wend::editors {

class Tree;

/// A handle on a value in a tree, or on none. What is missing or null reads as empty.
class Element {
 public:
  enum class Type : std::uint8_t {
    null,
    scalar,
    record,
    list,
    numbers,  ///< a list of whole numbers, held in `text()` with commas between
  };

  static constexpr std::int64_t largest_number = 0xffff'ffff;

  Element() = default;
  Element(const Tree* tree, std::uint32_t index) : tree_(tree), index_(index) {}

  explicit operator bool() const { return type() != Type::null; }
  [[nodiscard]] Type type() const;
  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] bool in_xml() const;
  /// The name of the file that it stands in.
  [[nodiscard]] std::string_view file() const;

  /// The first child of that name.
  [[nodiscard]] Element operator[](std::string_view name) const;
  [[nodiscard]] std::vector<Element> children() const;
  [[nodiscard]] std::vector<Element> children(std::string_view name) const;

  /// The items of a list of whole numbers.
  [[nodiscard]] std::vector<std::string_view> numbers() const;

  /// These read a child, and fail if it is of the wrong sort, or missing with no fallback.
  [[nodiscard]] Element required(std::string_view name) const;
  [[nodiscard]] double number(std::string_view name, std::optional<double> fallback = {}) const;
  [[nodiscard]] std::int64_t whole(std::string_view name, std::int64_t least,
                                   std::optional<std::int64_t> fallback = {}) const;
  /// The items of a child that has to be a list, if it is there at all.
  [[nodiscard]] std::vector<Element> items(std::string_view name) const;

  [[nodiscard]] Location location() const;
  /// "file:line:column"
  [[nodiscard]] std::string where() const;
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  [[nodiscard]] std::uint32_t first_child() const;

  const Tree* tree_ = nullptr;
  std::uint32_t index_ = 0;
};

class Tree {
 public:
  static constexpr std::size_t max_values = std::size_t{1} << 24U;

  /// Parses XML if the text begins with `<`, and else JSON.
  Tree(std::string name, std::string bytes);

  [[nodiscard]] Element root() const { return {this, 0}; }

  [[nodiscard]] std::string_view text() const { return text_.view(); }
  [[noreturn]] void fail(std::size_t offset, std::string_view cause) const;
  [[noreturn]] void refuse_size(std::size_t offset) const;

  /// The parsers call these in the order of the file. `add` makes a child of what is open.
  void add(Element::Type type, std::string_view name, std::string_view text, std::size_t offset);
  void open(Element::Type type, std::string_view name, std::string_view text, std::size_t offset);
  void close() { open_.pop_back(); }

 private:
  friend class Element;
  struct Entry {
    std::uint32_t offset = 0;  // in `text_`
    std::uint32_t begin = 0;   // in `words_`: the name, and then the text
    std::uint32_t name_size = 0;
    std::uint32_t text_size = 0;
    std::uint32_t next = 0;  // the next sibling, if not 0
    Element::Type type = Element::Type::null;
    bool has_children = false;  // the first of them is the next entry
  };
  struct Open {
    std::uint32_t entry = 0;
    std::uint32_t last_child = 0;
  };

  std::string name_;
  std::string bytes_;
  Text text_;
  bool xml_;
  std::string words_;
  std::deque<Entry> entries_;
  std::vector<Open> open_;
};

/// Both fill the tree from its text, or throw `Error`.
void parse_xml(Tree& tree);
void parse_json(Tree& tree);

/// A decimal number with nothing else but blanks round it.
[[nodiscard]] std::optional<double> to_number(std::string_view text);

/// The parts of a text between separators, up to `most`, with the empty ones left out.
[[nodiscard]] std::vector<std::string_view> parts_of(std::string_view text,
                                                     std::string_view separators, std::size_t most);

}  // namespace wend::editors
