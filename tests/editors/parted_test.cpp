// Legends and drafts on maps whose cells are parted, or are pixels.
#include <zlib.h>

#include "editors/reading.hpp"

namespace wend::testing {
namespace {

using ::testing::StartsWith;

const std::string digit_legend = "wall = '1'\nfloor = '0'\nstart = '2'\nexit = '3'\n";

TEST(PartedCells, ReadsNumbersHoweverTheyArePrinted) {
  for (const std::string map :
       {"2,0,3\n0,1,0\n", "2 3\n203\n010\n", "2 3\n2 0 3\n0 1 0\n", "[[2 0 3]\n [0 1 0]]",
        "[[2. 0. 3.]\n [0. 1. 0.]]", "int m[2][3] = {\n  2, 0, 3,\n  0, 1, 0\n};",
        "int m[2][3] = {{2,0,3},{0,1,0}};", "2.0e+00 0.0e+00 3.0e+00\n0.0e+00 1.0e+00 0.0e+00\n",
        "2E+00;0E+00;0.3E+01\n0;1;0\n", "0x02 0x00 0x03\n0x00 0x01 0x00\n",
        "Input: maze = [[2,0,3],[0,1,0]], start = [0,0]"}) {
    EXPECT_EQ(refusal(map, digit_legend), "no error: @.>/.#./") << map;
  }
}

TEST(PartedCells, ALegendNamesCellsOfSeveralCharacters) {
  const std::string legend =
      "wall = ['0x1F', '-1', 'rock']\nfloor = 0\nstart = 'P1'\nexit = 0x0a\n";
  EXPECT_EQ(sketch("0x1f rock -1\nP1     0 10\n", legend), "###/@.>/");
  const Maze maze =
      level_of("2,k1,D1,3", digit_legend + "keys.a = { key = 'k1', door = { symbol = 'D1' } }");
  EXPECT_EQ(maze.keys.at(0).name + maze.doors.at(0).name, "k1D1");
  EXPECT_THAT(refusal("2,10,3", digit_legend), HasSubstr("map:1:3: unknown symbol \"10\""));
  EXPECT_THAT(refusal("2,,3", digit_legend), HasSubstr("map:1:3: unknown symbol space, or empty"));
}

TEST(PartedCells, ANumberThatTheMapLacksDoesNotFallIntoDigits) {
  const std::string legend = "wall = ['1', '10', '45']\nfloor = '0'\nstart = '2'\nexit = '3'\n";
  EXPECT_EQ(sketch("2,0,1,3", legend), "@.#>/");
  EXPECT_THAT(refusal("2,0,4,3", legend), HasSubstr("unknown symbol \"4\""));
  EXPECT_EQ(sketch("2 4 1 4 3", digit_legend + "portals = '45'"), "@1#1>/");
}

TEST(PartedCells, ASeparatorThatALegendNamesStaysASymbol) {
  const std::string legend = "wall = '#'\nfloor = '., '\nstart = '@'\nexit = '>'\n";
  for (const std::string map : {"@,.,>", "@ . >"}) {
    std::string notes;
    const ReadOptions options{.on_note = [&](const std::string& note) { notes += note; }};
    EXPECT_EQ(sketch(map, legend, options), "@...>/");
    EXPECT_THAT(notes, HasSubstr("since the legend names it"));
  }
  EXPECT_EQ(sketch("@,.,>", legend + "separator = 'comma'"), "@.>/");
  EXPECT_EQ(sketch("@,.,>", legend + "separator = 'comma'", {.separator = Separator::none}),
            "@...>/");
  EXPECT_EQ(sketch("0 . 1", "extends = 'plain'\nstart = '0'\nexit = '1'"), "@.>/");
  EXPECT_THAT(refusal("@>", legend + "separator = '|'"), StartsWith("legend:5:13: expected none"));
}

TEST(PartedCells, ALegendMayComeWithWordsRoundItsFence) {
  EXPECT_EQ(sketch("203", "My legend:\n```toml\n" + digit_legend + "```\nIs it right?\n"), "@.>/");
}

TEST(PartedCells, ADraftKeepsTheSeparator) {
  for (const std::string map :
       {"# # # # #\n# S   E #\n# # # # #\n", "#;#;#;#;#\n#;S;.;E;#\n#;#;#;#;#\n"}) {
    EXPECT_EQ(sketch(map, draft_legend({map})), "#####/#@.>#/#####/");
  }
  EXPECT_THAT(refusal("S,17,E", draft_legend({"S,17,E"})), HasSubstr("the meaning of \"17\""));
}

std::string four_bytes(std::size_t value) {
  return {char(value >> 24U), char(value >> 16U), char(value >> 8U), char(value)};
}

std::string png_chunk(const std::string& body) {
  const auto* bytes = reinterpret_cast<const Bytef*>(body.data());
  return four_bytes(body.size() - 4) + body + four_bytes(crc32_z(0, bytes, body.size()));
}

/// `type` is PNG's: 6 for four bytes a pixel, 3 for an index into the palette.
std::string png_of(std::size_t width, const std::vector<std::string>& rows, char type = 6,
                   const std::string& palette = "") {
  std::string raw;
  for (const std::string& row : rows) raw += '\0' + row;
  uLongf size = compressBound(raw.size());
  std::string packed(size, '\0');
  compress(reinterpret_cast<Bytef*>(packed.data()), &size,
           reinterpret_cast<const Bytef*>(raw.data()), raw.size());
  return concat("\x89PNG\r\n\x1A\n",
                png_chunk(concat("IHDR", four_bytes(width), four_bytes(rows.size()), '\x08', type,
                                 std::string(3, '\0'))),
                palette.empty() ? "" : png_chunk("PLTE" + palette),
                png_chunk("IDAT" + packed.substr(0, size)), png_chunk("IEND"));
}

std::string pixels_of(const std::vector<std::uint32_t>& colours) {
  std::string bytes;
  for (const std::uint32_t colour : colours) bytes += four_bytes(colour);
  return bytes;
}

const std::string colour_legend =
    "wall = '#000'\nfloor = ['#FFFFFF', 'transparent']\nstart = '#00ff00'\nexit = '#ff000080'\n";
const std::string small_png = png_of(3, {pixels_of({0x00FF00FF, 0xFFFFFFFF, 0xFF000080}),
                                         pixels_of({0x000000FF, 0x12345600, 0x000000FF})});

TEST(PngMap, ALegendNamesColours) {
  EXPECT_EQ(sketch(small_png, colour_legend), "@.>/#.#/");
  const std::string palette("\0\0\0\0\xFF\0\xFF\xFF\xFF", 9);
  EXPECT_EQ(sketch(png_of(3, {std::string("\1\2\0", 3)}, 3, palette), colour_legend), "@.#/");
  EXPECT_THAT(draft_legend({small_png}),
              AllOf(HasSubstr("wall = \"#000000\""), HasSubstr("\"#ff000080\"")));
}

TEST(PngMap, RefusesWithTheCause) {
  EXPECT_THAT(refusal(png_of(2, {pixels_of({0x00FF00FF, 0x010101FF})}), colour_legend),
              HasSubstr("map:1:2: unknown symbol \"#010101\""));
  EXPECT_THAT(refusal(png_of(8193, {""}), colour_legend), HasSubstr("the limit is 8192 x 8192"));
  EXPECT_THAT(refusal(png_of(2, {"x"}), colour_legend), HasSubstr("damaged"));
  for (std::size_t at = 8; at < small_png.size(); ++at) {
    std::string damaged = small_png;
    damaged[at] ^= 1;
    EXPECT_THAT(refusal(damaged, colour_legend), HasSubstr("damaged or cut short")) << at;
    EXPECT_THAT(refusal(small_png.substr(0, at), colour_legend), HasSubstr("damaged or cut short"));
  }
  std::vector<std::uint32_t> many;
  for (std::uint32_t colour = 0; colour <= 4096; ++colour) many.push_back(colour << 8U | 0xFFU);
  EXPECT_THAT(refusal(png_of(many.size(), {pixels_of(many)}), colour_legend),
              HasSubstr("limit is 4096"));
  try {
    (void)read_maze({small_png});
    ADD_FAILURE();
  } catch (const Error& error) {
    EXPECT_THAT(error.what(), HasSubstr("a picture needs a legend"));
  }
}

}  // namespace
}  // namespace wend::testing
