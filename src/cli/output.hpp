// Checked output: results to standard output, and notes to standard error.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "wend/api.hpp"

namespace wend::cli {

/// Standard output cannot be written. It ends the program, whatever files are left.
class OutputError : public api::Aborted {
 public:
  OutputError(std::string message, bool reader_left)
      : message_(std::move(message)), reader_left_(reader_left) {}

  [[nodiscard]] const char* what() const noexcept override { return message_.c_str(); }
  /// The reader of a pipe took what it wanted and left, as `head` does. That needs no message.
  [[nodiscard]] bool reader_left() const { return reader_left_; }

 private:
  std::string message_;
  bool reader_left_;
};

/// Adds the bytes, as they are, to a buffer for standard output. Throws `OutputError`.
void print(std::string_view bytes);
void flush();
/// `flush`, but a failure waits for the next `print` or `flush`.
void try_flush();

/// Writes "wend: TEXT" as a line to standard error, after what has been printed so far.
void note(std::string_view text);

/// Shows a line on standard error until the next output takes its place. For terminals only.
void show_status(std::string_view line);
void hide_status();

}  // namespace wend::cli
