#include "render/files/files.hpp"

#include <gif_lib.h>
#include <gtest/gtest.h>
#include <png.h>

#include <cmath>

#include "render/files/raster.hpp"
#include "render/picture/font.hpp"
#include "render/puzzles.hpp"
#include "render/terminal/view.hpp"

namespace wend::render {
namespace {

class Files : public ::testing::Test {
 protected:
  Files() { scene.search = release_bots(maze, distances(maze)); }

  Maze maze = testing::maze_of({"b.A.@.a", ".#####."});
  MazeScene scene{maze, testing::route_of("eewwwwww")};
};

/// An animation as a viewer's program reads it.
struct Decoded {
  explicit Decoded(std::string_view bytes) {
    const auto read = [](GifFileType* gif, GifByteType* into, int wanted) {
      auto& left = *static_cast<std::string_view*>(gif->UserData);
      const std::size_t count = left.copy(reinterpret_cast<char*>(into), wanted);
      left.remove_prefix(count);
      return static_cast<int>(count);
    };
    GifFileType* gif = DGifOpen(&bytes, read, nullptr);
    EXPECT_EQ(DGifSlurp(gif), GIF_OK);
    last.resize(static_cast<std::size_t>(gif->SWidth) * gif->SHeight);
    for (frames = 0; frames < gif->ImageCount; ++frames) add_frame(gif);
    DGifCloseFile(gif, nullptr);
  }

  void add_frame(GifFileType* gif) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, frames, &control);
    hundredths += control.DelayTime;
    shortest_delay = std::min(shortest_delay, control.DelayTime);
    const SavedImage& image = gif->SavedImages[frames];
    const GifImageDesc& patch = image.ImageDesc;
    for (int pixel = 0; pixel < patch.Width * patch.Height; ++pixel) {
      if (image.RasterBits[pixel] == control.TransparentColor) continue;
      const GifColorType colour = gif->SColorMap->Colors[image.RasterBits[pixel]];
      last[(patch.Top + pixel / patch.Width) * gif->SWidth + patch.Left + pixel % patch.Width] = {
          colour.Red, colour.Green, colour.Blue};
    }
  }

  int frames = 0;
  int hundredths = 0;
  int shortest_delay = 1000;
  std::vector<Colour> last;
};

TEST_F(Files, EveryMediumStopsAtALimit) {
  const Limits limits{.seconds = 0};
  const Budget spent(limits);
  const Picture picture = still_of(scene, font_has);
  EXPECT_THROW(std::ignore = to_svg(picture, Theme::light, {&spent}), Stopped);
  EXPECT_THROW(std::ignore = to_png(picture, Theme::light, {&spent}), Stopped);
  EXPECT_THROW(std::ignore = to_gif(film_of(scene), {.checkpoint = {&spent}}), Stopped);
  scene.checkpoint = {&spent};
  EXPECT_THROW(std::ignore = to_html(scene, {}), Stopped);
  EXPECT_THROW(std::ignore = plain_picture(scene), Stopped);
}

TEST_F(Files, AGifInAHurryKeepsItsLengthAndItsEnd) {
  const Film film = film_of(scene);
  const Decoded whole(to_gif(film, {.seconds = 2}));
  double left = 12;
  const Decoded hurried(to_gif(film, {.seconds = 2, .seconds_left = [&] { return --left; }}));
  EXPECT_GT(left, 0);
  EXPECT_LT(hurried.frames, whole.frames);
  EXPECT_EQ(hurried.hundredths, whole.hundredths);
  EXPECT_EQ(hurried.last, whole.last);
}

TEST_F(Files, AGifLastsAsLongAsAskedAndEndsOnTheLastPicture) {
  const Film film = film_of(scene);
  Raster wanted(film.backdrop, Theme::light);
  wanted.paint(film.frame({Act::walk, 8}));
  for (const double seconds : {0.2, 1.37}) {
    const Decoded gif(to_gif(film, {.seconds = seconds}));
    EXPECT_EQ(gif.hundredths, std::lround(seconds * 100));
    EXPECT_GE(gif.shortest_delay, 2);  // browsers slow down anything quicker
    ASSERT_EQ(gif.last.size(), wanted.pixels.size());
    int worst = 0;
    for (std::size_t pixel = 0; pixel < gif.last.size(); ++pixel) {
      worst = std::max(worst, unlikeness(gif.last[pixel], wanted.pixels[pixel]));
    }
    EXPECT_LT(worst, unlikeness({}, {30, 30, 30}));
  }
}

TEST_F(Files, AGifThatIsTooLargeLosesFramesButNoTime) {
  const Film film = film_of(scene);
  const std::string full = to_gif(film, {.seconds = 4});
  const std::string small = to_gif(film, {.seconds = 4, .most_bytes = full.size() - 1});
  EXPECT_LT(small.size(), full.size());
  EXPECT_LT(Decoded(small).frames, Decoded(full).frames);
  EXPECT_EQ(Decoded(small).hundredths, 400);
}

TEST_F(Files, APngHoldsThePictureInItsTheme) {
  const Picture picture = still_of(scene, font_has);
  const std::string bytes = to_png(picture, Theme::dark);
  png_image image{.version = PNG_IMAGE_VERSION};
  ASSERT_TRUE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
  std::vector<Colour> pixels(PNG_IMAGE_SIZE(image) / sizeof(Colour));
  ASSERT_TRUE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr));
  EXPECT_TRUE(pixels == Raster(picture, Theme::dark).pixels);
  for (const Ink ink :
       {Ink::paper, Ink::wall, Ink::walker, ramp_ink(7, 8), Badges(maze, font_has).key(1).fill}) {
    EXPECT_GT(std::ranges::count(pixels, colour_of(ink, Theme::dark)), 50);
  }
}

TEST_F(Files, UsersTextStaysText) {
  const std::string hostile = "</title><script>\x1b[2J{{data}}\"&\xff";
  scene.title = scene.history.ending.words = maze.kinds[0].name = hostile;
  for (const std::string& file :
       {to_svg(still_of(scene, any_character), Theme::light), to_html(scene, {})}) {
    EXPECT_EQ(file.find("<script>"), std::string::npos);
    EXPECT_EQ(file.find_first_of("\x1b\xff"), std::string::npos);
    EXPECT_NE(file.find("&#60;script&#62;\\x1b[2J{{data}}&#34;&#38;\\xff"), std::string::npos);
  }
}

TEST_F(Files, LookTheSameAtANegativeOrigin) {
  Maze moved = maze;
  const auto shift = [](Place& place) { place = {place.x - 40, place.y - 1}; };
  shift(moved.origin);
  shift(moved.starts[0]);
  shift(moved.doors[0].cells[0]);
  for (Key& key : moved.keys) shift(key.place);
  MazeScene other(moved, testing::route_of("eewwwwww"));
  other.search = release_bots(moved, distances(moved));
  const auto looks = [](const MazeScene& shown, Moment moment) {
    Screen screen(8, 9, false);
    Viewpoint viewpoint;
    draw(screen, shown, moment, viewpoint);
    const Picture frame{.drawing = film_of(shown).frame(moment)};
    return screen.text() + plain_picture(shown) + to_svg(frame, Theme::light);
  };
  for (const Moment moment : {Moment{Act::search, 1.5}, Moment{Act::walk, 4.5}}) {
    EXPECT_EQ(looks(other, moment), looks(scene, moment));
  }
}

TEST(Pictures, AreScaledAndThenRefused) {
  const auto corridor = [](std::size_t cells) {
    return testing::maze_of({"@" + std::string(cells - 2, '.') + "a"});
  };
  const Maze longest = corridor(max_still_side);
  EXPECT_LT(still_of(MazeScene(longest, {}), font_has).width, 4200);
  EXPECT_THROW(std::ignore = film_of(MazeScene(longest, {})), Error);
  const Maze too_long = corridor(max_still_side + 1);
  EXPECT_THROW(std::ignore = still_of(MazeScene(too_long, {}), font_has), Error);
}

TEST(Pictures, PlotCostsBeyondTheRangeOfADouble) {
  Town town = pilgrim_town();
  town.initial = 1;
  town.tolls.fill({.times = Number::parse("-1" + std::string(90, '0'))});
  const std::string svg = to_svg(
      still_of(TownScene(town, {testing::route_of("eeeessss")}), any_character), Theme::light);
  EXPECT_EQ(svg.find("nan "), std::string::npos);
  EXPECT_EQ(svg.find("inf"), std::string::npos);
  EXPECT_NE(svg.find("highest &#62; 1e308"), std::string::npos);
}

}  // namespace
}  // namespace wend::render
