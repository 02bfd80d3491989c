// Builds the tree from nlohmann's events. Its own tree has no positions, and would spend sixteen
// bytes on each cell of a layer.
#include <iterator>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "formats/editors/tree.hpp"

namespace wend::editors {
namespace {

/// An iterator that leaves word of how far the parser has read.
struct TracedLetter {
  // NOLINTBEGIN(readability-identifier-naming)
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;
  // NOLINTEND(readability-identifier-naming)

  reference operator*() const { return *letter; }
  TracedLetter& operator++() {
    ++letter;
    ++*read;
    return *this;
  }
  bool operator==(const TracedLetter& other) const { return letter == other.letter; }

  std::string_view::const_iterator letter;
  std::size_t* read;
};

class JsonEvents {
 public:
  explicit JsonEvents(Tree& tree) : tree_(tree) {}

  void parse() {
    const std::string_view text = tree_.text();
    nlohmann::json::sax_parse(TracedLetter{text.begin(), &read_}, TracedLetter{text.end(), &read_},
                              this);
  }

  bool null() { return scalar("", Element::Type::null); }
  bool boolean(bool value) { return scalar(value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return whole(std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return whole(std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& text) { return scalar(text); }
  bool string(const std::string& text) { return scalar(text); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }

  bool key(const std::string& name) {
    key_ = name;
    key_offset_ = read_ - std::min(read_, name.size() + 2);
    return true;
  }

  bool start_object(std::size_t /*size*/) {
    open_pending_list();
    tree_.open(Element::Type::record, key_, "", offset());
    key_.clear();
    return true;
  }

  bool end_object() {
    tree_.close();
    return true;
  }

  bool start_array(std::size_t /*size*/) {
    open_pending_list();
    pending_list_ = offset();
    return true;
  }

  bool end_array() {
    if (pending_list_) {
      tree_.open(numbers_.empty() ? Element::Type::list : Element::Type::numbers, key_, numbers_,
                 *pending_list_);
      forget_pending_list();
    }
    tree_.close();
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) {
    std::string_view cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash == std::string_view::npos ? cause.find("] ") + 2 : dash + 3);
    // What follows would quote the file, at any length.
    cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
    tree_.fail(position - 1, concat("this is not valid JSON: ", cause));
  }

 private:
  [[nodiscard]] std::size_t offset() const { return key_.empty() ? read_ - 1 : key_offset_; }

  bool scalar(std::string_view text, Element::Type type = Element::Type::scalar) {
    open_pending_list();
    tree_.add(type, key_, text, offset());
    key_.clear();
    return true;
  }

  bool whole(const std::string& digits) {
    if (!pending_list_) return scalar(digits);
    if (!numbers_.empty()) numbers_ += ',';
    numbers_ += digits;
    return true;
  }

  /// The list turns out to hold more than whole numbers.
  void open_pending_list() {
    if (!pending_list_) return;
    tree_.open(Element::Type::list, key_, "", *pending_list_);
    for (std::string_view rest = numbers_; !rest.empty();) {
      const std::string_view digits = rest.substr(0, rest.find(','));
      tree_.add(Element::Type::scalar, "", digits, *pending_list_);
      rest.remove_prefix(std::min(rest.size(), digits.size() + 1));
    }
    forget_pending_list();
  }

  void forget_pending_list() {
    pending_list_.reset();
    numbers_.clear();
    key_.clear();
  }

  Tree& tree_;
  std::size_t read_ = 0;
  std::string key_;
  std::size_t key_offset_ = 0;
  std::optional<std::size_t> pending_list_;  // where a list of only whole numbers, so far, began
  std::string numbers_;
};

}  // namespace

void parse_json(Tree& tree) { JsonEvents(tree).parse(); }

}  // namespace wend::editors
