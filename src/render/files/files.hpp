// The bytes of each kind of file.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "render/picture/film.hpp"
#include "render/picture/sheet.hpp"

namespace wend::render {

[[nodiscard]] std::string to_svg(const Picture& picture, Theme theme, Checkpoint checkpoint = {});
[[nodiscard]] std::string to_png(const Picture& picture, Theme theme, Checkpoint checkpoint = {});

struct GifOptions {
  Theme theme = Theme::light;
  std::optional<double> seconds;       ///< of the whole, with the pause at the end of each act
  std::size_t most_bytes = 4'900'000;  ///< frames are left out until the file is no larger
  std::function<void(double fraction_done)> on_progress;  ///< may throw, to end the work
  Checkpoint checkpoint{};
  /// If given, frames are left out as needed to end in time, and `on_hurry` is then called.
  std::function<double()> seconds_left{};
  std::function<void()> on_hurry{};
};

[[nodiscard]] std::string to_gif(const Film& film, const GifOptions& options);

/// What the player in web/src is given, as JSON.
[[nodiscard]] std::string to_data(const MazeScene& scene);
[[nodiscard]] std::string to_data(const TownScene& scene);
[[nodiscard]] std::string to_data(const Drawing& drawing);

/// Without a theme, the page follows the viewer's system.
[[nodiscard]] std::string to_html(const MazeScene& scene, std::optional<Theme> theme);
[[nodiscard]] std::string to_html(const TownScene& scene, std::optional<Theme> theme);
[[nodiscard]] std::string to_html(Sheet sheet, Theme theme, Checkpoint checkpoint = {});

}  // namespace wend::render
