// A request while it runs.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "api/arguments.hpp"
#include "core/printable.hpp"
#include "wend/api.hpp"

namespace wend::api {

/// The bytes of "example:NAME", if that is what the file is.
[[nodiscard]] std::optional<std::string_view> example_text(std::string_view file);

struct Call {
  /// The request and the result must outlive the call.
  Call(const Request& request, Host given, Result& outcome);

  /// The bytes of a file or of "example:NAME". Throws `Error`.
  [[nodiscard]] std::string read(const std::string& file) const;
  void note(std::string_view text) const { host.note(printable(text)); }
  [[nodiscard]] bool cancelled() const { return host.cancel != nullptr && *host.cancel; }

  Arguments arguments;
  Host host;  ///< with a default for every callback but `on_progress`, `open_terminal` and `pause`
  Result& result;
};

}  // namespace wend::api
