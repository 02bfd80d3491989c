// What each system does in its own way to launch a program. `wend::launch` is built on this.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "wend/launch.hpp"

namespace wend {

/// A running program. It is ended with this object, and so are all that it started.
class Child {
 public:
  /// Throws `Error` if it cannot be started. `input` must outlive the object.
  Child(const std::vector<std::string>& command, std::string_view input);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// Waits a moment, and adds what it has printed. Once it has ended and all of that is read, this
  /// notes any crash and returns true.
  bool attend(Ending& ending);
  [[nodiscard]] bool left_input_unread() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Makes an empty file of the user's own among the temporary ones. Throws `Error`.
[[nodiscard]] std::string new_temporary_file();
void remove_file(const std::string& path);

}  // namespace wend
