// A TOML file as a plain tree that remembers where everything stands, for towns and legends.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/decode.hpp"
#include "wend/core.hpp"

namespace wend {

/// A value. The accessors throw a located `Error` if it is of another type.
struct Node {
  enum class Type : std::uint8_t { table, list, text, number, boolean };

  Type type = Type::table;
  std::string key;  ///< as written; the items of a list have the list's key
  Location key_location;
  Location location;
  std::string text;         ///< a string; "true" or "false"; a number, exactly, in plain decimal
  std::vector<Node> items;  ///< of a table or a list, in the file's order
  std::string exact;        ///< `text` with its invisible characters, for a name in another file
  std::string exact_key;    ///< the same for `key`, in a table

  [[noreturn]] void fail(std::string_view cause) const { location.fail(cause); }

  /// The entry of a table under a lower-case key, however it is capitalised; null if there is none.
  [[nodiscard]] const Node* find(std::string_view name) const;
  /// Refuses any other key in a table, and suggests the nearest of these.
  void allow_only(const std::vector<std::string_view>& names) const;

  [[nodiscard]] const std::vector<Node>& as_table() const;
  /// The items of a list, or else the value itself.
  [[nodiscard]] std::vector<const Node*> one_or_many() const;
  /// A number serves as well.
  [[nodiscard]] const std::string& as_text() const;
  /// As `as_text`, but `exact`.
  [[nodiscard]] const std::string& as_name() const;
  /// A string that holds a whole number serves as well.
  [[nodiscard]] int as_int(int least, int most) const;
  [[nodiscard]] bool as_bool() const;
  /// `[3, 4]` or `"3,4"`.
  [[nodiscard]] Place as_place() const;
};

/// "3,4", "(3, 4)" or "[3, 4]"
[[nodiscard]] std::optional<Place> read_place(std::string_view text);

/// Reads TOML and its usual slips: curly quotes, missing quotes round a value, a Markdown fence
/// with words round it. It checks `version` and leaves it out of the tree. The source's name must
/// outlive the tree. Given the `keys` that tell words from mistyped lines, it needs no fence.
[[nodiscard]] Node read_document(Source source,
                                 const std::function<void(const std::string&)>& on_note = {},
                                 const std::vector<std::string_view>& keys = {});

}  // namespace wend
