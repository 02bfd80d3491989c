// Checked output: results to standard output, notes to standard error, and files.
#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <utility>

#include "cli/exit.hpp"

namespace wend::cli {

/// Standard output cannot be written. It ends the program, whatever files are left.
class OutputError : public std::exception {
 public:
  OutputError(std::string message, bool reader_left, Exit exit = Exit::error)
      : message_(std::move(message)), reader_left_(reader_left), exit_(exit) {}

  [[nodiscard]] const char* what() const noexcept override { return message_.c_str(); }
  /// The reader of a pipe took what it wanted and left, as `head` does. That needs no message.
  [[nodiscard]] bool reader_left() const { return reader_left_; }
  [[nodiscard]] Exit exit() const { return exit_; }

 private:
  std::string message_;
  bool reader_left_;
  Exit exit_;
};

/// Adds the bytes, as they are, to a buffer for standard output. Throws `OutputError`.
void print(std::string_view bytes);
void flush();
/// `flush`, but a failure waits for the next `print` or `flush`.
void try_flush();

/// Writes "wend: TEXT" as a line to standard error, after what has been printed so far.
/// The text is made `printable`.
void note(std::string_view text);

/// Shows a line on standard error until the next output takes its place. For terminals only.
void show_status(std::string_view line);
void hide_status();

/// Writes a file beside `path` and renames it, so that a failure leaves an older file as it was.
/// "-" is standard output. Throws `Error`.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace wend::cli
