// Each frame holds only the rectangle in which something changed, and within it only the pixels
// that did. The others are transparent, which packs to almost nothing.
#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <memory>

#include "render/files/files.hpp"
#include "render/files/gif_palette.hpp"

namespace wend::render {
namespace {

constexpr int shortest_delay = 5;  // hundredths of a second, as are all times here
constexpr int most_frames = 400;
constexpr int fewest_frames = 12;

struct Shot {
  Moment moment;
  int delay = 0;
};

double pause_after(Act act) { return act == Act::walk ? 2.5 : 1.2; }
double natural_seconds(const ActLength& act) {
  return std::min(act.seconds(), act.act == Act::walk ? 16.0 : 7.0);
}

/// Spreads about so many frames over the acts. Their delays add up to the length that was asked
/// for.
std::vector<Shot> schedule(const Film& film, std::optional<double> seconds, int frames) {
  double natural = 0;
  for (const ActLength& act : film.acts) natural += natural_seconds(act) + pause_after(act.act);
  const double stretch = 100 * seconds.value_or(natural) / natural;
  const double interval = std::max<double>(shortest_delay, natural * stretch / frames);
  std::vector<Shot> shots;
  double clock = 0;
  const auto add = [&](Moment moment, double delay) {
    shots.push_back({moment, static_cast<int>(std::round(clock + delay) - std::round(clock))});
    clock += delay;
  };
  for (const ActLength& act : film.acts) {
    const auto steps = static_cast<double>(act.steps);
    const double pause = pause_after(act.act) * std::min(stretch, 100.0);
    const double moving = (natural_seconds(act) + pause_after(act.act)) * stretch - pause;
    const int count = std::max(1, static_cast<int>(moving / interval));
    for (int shot = 0; shot < count; ++shot) {
      add({act.act, act.time_at(static_cast<double>(shot) / count)}, moving / count);
    }
    add({act.act, steps}, pause);
  }
  return shots;
}

/// The part of a frame that differs from the one before.
struct Patch {
  int left = 0;
  int top = 0;
  int width = 1;
  int height = 1;
  std::vector<GifPixelType> indices{GifPalette::transparent};
};

Patch patch_between(const std::vector<Colour>& before, const Raster& after, GifPalette& palette) {
  const auto changed = [&](int x, int y) {
    const std::size_t pixel = static_cast<std::size_t>(y) * after.width + x;
    return before.empty() || before[pixel] != after.pixels[pixel];
  };
  Place first{after.width, after.height};
  Place last{-1, -1};
  for (int y = 0; y < after.height; ++y) {
    const std::size_t row = static_cast<std::size_t>(y) * after.width;
    const std::size_t bytes = after.width * sizeof(Colour);
    if (!before.empty() && std::memcmp(&before[row], &after.pixels[row], bytes) == 0) continue;
    int left = 0;
    int right = after.width - 1;
    while (!changed(left, y)) ++left;
    while (!changed(right, y)) --right;
    first = {std::min(first.x, left), std::min(first.y, y)};
    last = {std::max(last.x, right), y};
  }
  if (last.y < 0) return {};
  Patch patch{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1, {}};
  patch.indices.assign(static_cast<std::size_t>(patch.width) * patch.height,
                       GifPalette::transparent);
  auto index = patch.indices.begin();
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x, ++index) {
      if (changed(x, y)) *index = palette.nearest(after.pixels[y * after.width + x]);
    }
  }
  return patch;
}

class GifWriter {
 public:
  GifWriter(const Raster& size, const GifPalette& palette)
      : file_(EGifOpen(&bytes_, append, nullptr),
              [](GifFileType* file) { EGifCloseFile(file, nullptr); }) {
    require(file_ ? GIF_OK : GIF_ERROR);
    std::array<GifColorType, 256> colours{};
    std::ranges::transform(palette.colours(), colours.begin(), [](Colour colour) {
      return GifColorType{colour.red, colour.green, colour.blue};
    });
    const ColorMapObject map{static_cast<int>(colours.size()), 8, false, colours.data()};
    EGifSetGifVersion(file_.get(), true);
    require(EGifPutScreenDesc(file_.get(), size.width, size.height, 8, 0, &map));
    loop_for_ever();
  }

  void add(Patch patch, int delay) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, GifPalette::transparent};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    require(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, 4, extension.data()));
    require(EGifPutImageDesc(file_.get(), patch.left, patch.top, patch.width, patch.height, false,
                             nullptr));
    require(EGifPutLine(file_.get(), patch.indices.data(), patch.width * patch.height));
  }

  [[nodiscard]] std::string finish() {
    file_.reset();
    return std::move(bytes_);
  }

 private:
  static int append(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
    return count;
  }

  static void require(int result) {
    if (result != GIF_OK) throw Error("cannot encode the animation");
  }

  void loop_for_ever() {
    constexpr std::string_view name = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> no_end{1, 0, 0};
    require(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(file_.get(), name.size(), name.data()));
    require(EGifPutExtensionBlock(file_.get(), no_end.size(), no_end.data()));
    require(EGifPutExtensionTrailer(file_.get()));
  }

  std::string bytes_;
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
};

class Camera {
 public:
  Camera(const Film& film, const GifOptions& options)
      : film_(film),
        options_(options),
        backdrop_(film.backdrop, options.theme, options.checkpoint),
        palette_(samples()) {}

  std::string record(const std::vector<Shot>& shots) {
    GifWriter writer(backdrop_, palette_);
    std::vector<Colour> before;
    Raster frame = backdrop_;
    const double seconds_at_first = options_.seconds_left ? options_.seconds_left() : 0;
    for (std::size_t shot = 0, made = 1; shot < shots.size(); ++made) {
      if (options_.on_progress) {
        options_.on_progress(static_cast<double>(shot) / static_cast<double>(shots.size()));
      }
      frame.pixels = backdrop_.pixels;
      frame.paint(film_.frame(shots[shot].moment));
      int delay = 0;
      const std::size_t next =
          options_.seconds_left ? next_in_time(shots, shot, made, seconds_at_first) : shot + 1;
      for (; shot < next; ++shot) delay += shots[shot].delay;
      writer.add(patch_between(before, frame, palette_), delay);
      std::swap(before, frame.pixels);
    }
    return writer.finish();
  }

 private:
  /// Skips as many shots as the pace so far demands, but never the end of an act.
  [[nodiscard]] std::size_t next_in_time(const std::vector<Shot>& shots, std::size_t shot,
                                         std::size_t made, double seconds_at_first) const {
    constexpr double safe_share = 0.6;
    const double left = options_.seconds_left();
    const double needed = (seconds_at_first - left) / static_cast<double>(made) *
                          static_cast<double>(shots.size() - shot);
    const auto ends_act = [&](std::size_t at) {
      return at + 1 == shots.size() || shots[at + 1].moment.act != shots[at].moment.act;
    };
    std::size_t next = shot + 1;
    while (!ends_act(shot) && !ends_act(next) &&
           needed > safe_share * left * static_cast<double>(next - shot)) {
      ++next;
    }
    if (next > shot + 1 && options_.on_hurry) options_.on_hurry();
    return next;
  }

  [[nodiscard]] std::vector<Raster> samples() const {
    std::vector<Raster> frames;
    for (const ActLength& act : film_.acts) {
      for (const double share : {0.2, 1.0}) {
        frames.push_back(backdrop_);
        frames.back().paint(film_.frame({act.act, static_cast<double>(act.steps) * share}));
      }
    }
    return frames;
  }

  const Film& film_;
  const GifOptions& options_;
  Raster backdrop_;
  GifPalette palette_;
};

}  // namespace

std::string to_gif(const Film& film, const GifOptions& options) {
  Camera camera(film, options);
  for (int frames = most_frames;;) {
    const std::vector<Shot> shots = schedule(film, options.seconds, frames);
    std::string bytes = camera.record(shots);
    if (bytes.size() <= options.most_bytes || frames <= fewest_frames) return bytes;
    // Fewer frames each hold more change, so aim lower than the plain proportion.
    const std::size_t fewer =
        std::min<std::size_t>(frames, shots.size()) * options.most_bytes / bytes.size() * 3 / 4;
    frames = std::max(fewest_frames, static_cast<int>(fewer));
  }
}

}  // namespace wend::render
