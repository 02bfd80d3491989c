// From the bytes of a file to UTF-8 text, and from a spot in that text to "name:line:column".
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "platform/files.hpp"
#include "wend/read.hpp"

namespace wend {

/// A spot in a file. Lines and columns count from 1, and columns count characters.
struct Location {
  std::string_view file;  ///< a view of `Source::name`
  std::size_t line = 1;
  std::size_t column = 1;

  /// Throws `Error` with "file:line:column: cause".
  [[noreturn]] void fail(std::string_view cause) const;
};

/// "file:line:column"
[[nodiscard]] std::string to_string(const Location& location);

/// Valid UTF-8, from UTF-8, UTF-16 or UTF-32 (with or without a byte-order mark) or Windows-1252.
/// A final Ctrl-Z and characters without width are dropped, a no-break space becomes a space, and
/// Unicode's line ends become LF. CR is left for `take_line`, so that ASCII is never copied.
/// The source must outlive the text.
class Text {
 public:
  /// In XML, JSON and TOML, what is invisible between quotes is `data`, and stays.
  enum class Quoted : bool { text, data };

  explicit Text(Source source, Quoted quoted = Quoted::text);
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;

  [[nodiscard]] std::string_view view() const { return view_; }
  [[nodiscard]] std::string_view name() const { return name_; }
  [[nodiscard]] bool is_ascii() const { return ascii_; }

  /// Counts the lines up to the offset, so it is for messages, not for loops.
  [[nodiscard]] Location locate(std::size_t offset) const;
  /// Where a piece of `view()` begins.
  [[nodiscard]] Location locate(std::string_view piece) const;

 private:
  void keep(std::string text);
  void decode_wide(std::string_view bytes, std::size_t unit_size, bool big_endian);
  void repair_utf8(bool marked);

  std::string_view name_;
  std::string storage_;
  std::string_view view_;
  bool ascii_ = false;
};

/// Valid UTF-8 without what `Text` drops or replaces.
[[nodiscard]] std::string without_invisibles(std::string_view text,
                                             Text::Quoted quoted = Text::Quoted::text);

/// Removes the first line from `text`, with its end (LF, CR LF, CR or CR CR LF), and returns it.
std::string_view take_line(std::string_view& text);

}  // namespace wend
