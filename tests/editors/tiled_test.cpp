// Tiled files, and the selectors. The maps in maps/ were saved by Tiled 1.8.2.
#include <map>

#include "editors/reading.hpp"

namespace wend::testing {
namespace {

const std::string keep_legend = R"(
  wall = { with = { solid = true } }
  start = "Player"
  exit = "Exit"
  one_way.east = "Arrow"
  keys.key = { key = "Key", door = "Door", match = "colour" })";
const std::string keep_sketch = "#########/#@.b#..>#/#...R.←>#/#.r.#..>#/#########/";
const std::string anywhere = "goal = 'keys'\nstart = [0, 0]\n";

TEST(Tiled, ReadsEveryEncodingAlike) {
  for (const char* name : {"xml.tmx", "csv.tmx", "base64.tmx", "zlib.tmx", "gzip.tmx", "zstd.tmx",
                           "csv.tmj", "zlib.tmj", "zstd.tmj", "infinite.tmx", "infinite.tmj"}) {
    const Maze maze = level_of(fixture(name), keep_legend);
    EXPECT_EQ(sketch(maze), keep_sketch) << name;
    EXPECT_EQ(maze.origin, name[0] == 'i' ? (Place{-4, -2}) : Place{}) << name;
    EXPECT_EQ(maze.doors.at(0).id, "4");
    const std::string draft = draft_legend({fixture(name), map_name});
    EXPECT_EQ(sketch(fixture(name), replaced(draft, "undecided =", "one_way.east =")), keep_sketch);
  }
}

TEST(Tiled, ReadsFilesAsTheyAreSaved) {
  const std::string map = fixture("csv.tmx");
  std::string wide = "\xff\xfe";
  for (const char letter : map) wide += {letter, '\0'};
  for (const std::string& saved :
       {"\xef\xbb\xbf" + map, wide, replaced(map, "\n", "\r\n"), replaced(map, " type=", " class="),
        replaced(map, "keep.tsx", "..\\maps\\keep.tsj")}) {
    EXPECT_EQ(sketch(saved, keep_legend), keep_sketch);
  }
}

TEST(Tiled, ReadsTheOlderAndTheNestedPropertiesOfJson) {
  const std::string map = R"({"orientation": "orthogonal", "width": 4, "height": 1,
    "tilewidth": 10, "tileheight": 10,
    "tilesets": [{"firstgid": 1, "tiles": {"1": {"type": "Pit"}}, "tileproperties": {"0": {"hard": 2}}}],
    "layers": [{"type": "tilelayer", "name": "A", "data": [0, 1, 2, 0]},
      {"type": "objectgroup", "name": "B", "objects": [{"id": 1, "x": 35, "y": 5, "point": true,
        "properties": [{"name": "body", "type": "class", "value": {"mass": 1.5}}]}]}]})";
  EXPECT_EQ(sketch(map, anywhere + "wall = [{ with = { hard = 2.0 } }, 'Pit']\n"
                                   "exit = { with = { body.mass = 1.5 } }"),
            "@##>/");
}

std::string walls_of(const std::string& shape, const std::string& tileset = "") {
  return sketch(tmx(4, 4, tileset + objects(shape)),
                "goal = 'keys'\nstart = [3, 3]\nwall = 'Things'");
}

TEST(Tiled, CoversCellsByShape) {
  EXPECT_EQ(walls_of(R"(<object x="8" y="-2" width="24" height="14"/>)"), ".##./..../..../...@/");
  EXPECT_EQ(walls_of(R"(<object x="11" width="2" height="30"/>)"), ".#../.#../.#../...@/");
  EXPECT_EQ(walls_of(R"(<object width="40" height="40"><ellipse/></object>)"),
            ".##./####/####/.##@/");
  EXPECT_EQ(walls_of(R"(<object><polygon points="0,0 32,0 0,32"/></object>)"),
            "###./##../#.../...@/");
  EXPECT_EQ(walls_of(R"(<object><polyline points="0,12 22,12 22,40"/></object>)"),
            "..../###./..#./..#@/");
  EXPECT_EQ(walls_of(R"(<object x="31" y="0" width="44" height="1" rotation="135"/>)"),
            "..#./.#../#.../...@/");
}

TEST(Tiled, HangsATileObjectByItsAlignment) {
  const std::string tile = R"(<object gid="1" x="10" y="20"/>)";
  const std::string tileset = R"(<tileset firstgid="1" tilewidth="10" tileheight="20" %/>)";
  EXPECT_EQ(walls_of(tile, replaced(tileset, "%", "")), ".#../.#../..../...@/");
  EXPECT_EQ(walls_of(tile, replaced(tileset, "%", "objectalignment='topright'")),
            "..../..../#.../#..@/");
  EXPECT_EQ(sketch(tmx(2, 2, replaced(tileset, "%", "") + objects(tile)),
                   "goal = 'keys'\nstart = 'Things'"),
            "../.@/");
}

TEST(Tiled, TurnsAnArrowWithItsTile) {
  const std::string map =
      tmx(6, 1, csv_layer("A", "0,1,2147483649,536870913,1610612737,268435457"));
  EXPECT_EQ(sketch(map, anywhere + "one_way.east = { value = 1 }"), "@→←↓↑→/");
}

const std::string two_tilesets = R"(<tileset firstgid="1" name="one"><tile id="2"><objectgroup>
  <object/></objectgroup></tile></tileset><tileset firstgid="11" name="two"/>)";

TEST(Selectors, FindTilesByEveryTest) {
  const std::string map =
      tmx(6, 1,
          two_tilesets + "<group name='Level'>" + csv_layer("Walls 1", "0,1,2,3,11,0") +
              "</group>" + csv_layer("Walls 2", "0,0,0,0,0,4"));
  const std::vector<std::pair<std::string, std::string>> cases{
      {"'Walls ?'", "@#####/"},
      {"{ layer = 'Level' }", "@####./"},
      {"{ layer = 'Level/W*1' }", "@####./"},
      {"{ tile = '1-2' }", "@.##../"},
      {"{ tile = 0, tileset = 'two' }", "@...#./"},
      {"{ value = [1, 4] }", "@#...#/"},
      {"{ tag = 'collision' }", "@..#../"},
      {"{ layer = 'Level', except = [{ tile = 1 }, [4, 0]] }", "@#.#../"},
      {"{ layer = 'Walls 1', value = 0, except = [0, 0] }", "@....#/"},
      {"{ layer = '*', at = [2, 0] }", "@.#.../"},
      {"[[1, 0], { class = 'Lava', optional = true }]", "@#..../"},
      {"'Level'\nopen = { tile = 1 }", "@#.##./"},
  };
  for (const auto& [wall, expected] : cases) {
    EXPECT_EQ(sketch(map, anywhere + "floor = { layer = '*' }\nwall = " + wall), expected) << wall;
  }
  EXPECT_THAT(refusal(map, anywhere + "floor = '*'\nwall = { tile = 0 }"),
              HasSubstr("say which `tileset`"));
}

TEST(Selectors, NothingIsLostInSilence) {
  const std::string map = fixture("csv.tmx");
  EXPECT_THAT(refusal(replaced(map, "\"Exit\"", "\"Way out\""), keep_legend),
              AllOf(HasSubstr("legend:4:10: exit: "), HasSubstr("has no class \"Exit\""),
                    HasSubstr("class \"Way out\" at 7,2 (id 5)")));
  EXPECT_THAT(
      refusal(map, replaced(keep_legend, "exit = \"Exit\"", "")),
      AllOf(HasSubstr("map:26:5: legend does not explain class \"Exit\""), HasSubstr("(id 5)")));
  EXPECT_THAT(refusal(map, replaced(keep_legend, "one_way.east = \"Arrow\"", "")),
              HasSubstr("does not explain tile 1 (\"Arrow\") on layer \"Ground\" at 6,2"));
  EXPECT_THAT(refusal(tmx(2, 1, two_tilesets + csv_layer("New", "0,1")), anywhere),
              HasSubstr("does not explain tiles on layer \"New\""));
  EXPECT_THAT(refusal(map, keep_legend + "\nfloor = { layer = 'Grass' }"),
              HasSubstr("has no layer \"Grass\""));
  EXPECT_THAT(
      refusal(map, keep_legend + "\nfloor = { class = 'Door', with = { colour = 'pink' } }"),
      HasSubstr("finds nothing"));
  EXPECT_THAT(refusal(map, keep_legend + "\nfloor = { class = 'Door', at = [1, 1] }"),
              HasSubstr("has no such thing at 1,1"));
  EXPECT_THAT(refusal(map, replaced(keep_legend, "colour", "color") + "\nignore = '*'"),
              HasSubstr("has no field \"color\""));
  EXPECT_THAT(refusal(map, keep_legend + "\nkeys.other = { door = 'Door' }"),
              HasSubstr("(id 4) is both a door of \"key\" and a door of \"other\""));
  EXPECT_THAT(refusal(tmx(1, 1, ""), "start = [0, 0]"), HasSubstr("nothing to check"));
  EXPECT_EQ(sketch(map, keep_legend + "\nignore = 'Gone'"), keep_sketch);
}

TEST(Selectors, SeveralStartsAreWalkersOnlyIfTheLegendSaysSo) {
  const std::string map = tmx(2, 1, objects(object(1, "P", {0, 0}) + object(2, "P", {1, 0})));
  const std::string legend = "goal = 'keys'\nstart = 'P'\n";
  EXPECT_THAT(refusal(map, legend), HasSubstr("2 starts"));
  EXPECT_EQ(sketch(map, legend + "walkers = 2"), "@@/");
  EXPECT_EQ(sketch(map, legend, {.start = Place{1, 0}}), ".@/");
  const std::string players = replaced(map, "\"P\"", "\"Player\"");
  EXPECT_THAT(draft_legend({players}), HasSubstr("FILL IN: pick one start"));
}

TEST(Selectors, ADoorInAWallNeedsOpen) {
  const std::string map = tmx(2, 1, csv_layer("Walls", "0,1") + objects(object(7, "Door", {1, 0})));
  const std::string legend = anywhere + "wall = 'Walls'\nkeys.a = { door = 'Door' }\n";
  EXPECT_THAT(refusal(map, legend), HasSubstr("class \"Door\" at 1,0 (id 7) is in a wall"));
  EXPECT_EQ(sketch(map, legend + "open = 'Door'"), "@A/");
  EXPECT_THAT(draft_legend({map}), HasSubstr("open = \"Door\""));
}

std::string row_of(const std::vector<std::pair<std::string, std::string>>& things) {
  std::string body;
  int id = 0;
  for (const auto& [type, link] : things) {
    ++id;
    body +=
        object(id, type, {id, 0},
               link.empty() ? std::vector<std::string>{} : std::vector<std::string>{"to", link});
  }
  return tmx(id + 1, 1, objects(body));
}

TEST(Pairing, LinksKeysAndDoorsFromEitherSideAndByPlace) {
  const std::string legend =
      anywhere + "floor = 'Door'\nkeys.k = { key = 'Key', door = 'Door', link = 'to' }";
  EXPECT_EQ(sketch(row_of({{"Key", "4"}, {"Key", "3"}, {"Door", ""}, {"Door", ""}, {"Door", "0"}}),
                   legend),
            "@kaAK./");
  EXPECT_EQ(sketch(row_of({{"Key", ""}, {"Key", "4,0"}, {"Door", "1"}, {"Door", ""}}), legend),
            "@kaKA/");
  const std::string shared = row_of({{"Key", "3"}, {"Key", "3"}, {"Door", ""}});
  EXPECT_EQ(level_of(shared, legend).kinds.at(0).needs, 1);
  EXPECT_EQ(level_of(shared, replaced(legend, "link", "needs = 'all', link")).kinds.at(0).needs, 2);
  EXPECT_THAT(refusal(row_of({{"Key", "9"}, {"Door", ""}}), legend),
              HasSubstr("links in \"to\" to \"9\", which is no door"));
  const std::string partly = row_of({{"Key", "3"}, {"Key", "3"}, {"Door", ""}, {"Door", "1"}});
  EXPECT_EQ(level_of(partly, legend).kinds.at(2).any_of, (std::vector<std::size_t>{0, 1}));
}

TEST(Pairing, FollowsALinkThroughWhatIsIgnored) {
  const std::string map =
      row_of({{"Button", "2"}, {"Timer", "3"}, {"Timer", "4"}, {"Door", ""}, {"Door", ""}});
  const std::string legend =
      anywhere +
      "floor = 'Door'\nignore = 'Timer'\nkeys.b = { key = 'Button', door = 'Door', link = 'to' }";
  EXPECT_EQ(sketch(map, legend), "@b..B./");
  EXPECT_THAT(draft_legend({map}), HasSubstr("under `ignore` it passes a link on"));
  EXPECT_EQ(sketch(row_of({{"Button", "2"}, {"Timer", "2"}, {"Door", ""}}), legend), "@b../");
}

TEST(Draft, NamesObjectsThatHaveNoClass) {
  const std::string map =
      tmx(4, 1,
          R"(<objectgroup name="Collision"><object x="10" width="10" height="10"/></objectgroup>)" +
              objects(R"(<object name="spawn" x="25" y="5"/><object name="coin" x="5" y="5"/>)" +
                      object(3, "", {3, 0}, {"type", "goal"})));
  EXPECT_EQ(sketch(map, draft_legend({map})), ".#@>/");
}

TEST(Draft, PairsKeysAndDoorsByTheirNames) {
  const std::string map =
      row_of({{"RedKey", ""}, {"key_blue", ""}, {"BlueGate", ""}, {"door-red-left", ""}});
  EXPECT_EQ(sketch(map, draft_legend({map}), {.start = Place{}, .goal = Goal{}}), "@rbBR/");
}

TEST(Pairing, RefusesLinksFromEverythingToEverything) {
  std::string body;
  for (int i = 0; i < 520; ++i) body += object(1, "Key", {}, {"to", "2"}) + object(2, "Door", {});
  EXPECT_THAT(
      refusal(tmx(1, 1, objects(body)), "keys.k = { key = 'Key', door = 'Door', link = 'to' }"),
      HasSubstr("too many links to follow; the limit is 262144"));
}

TEST(Pairing, JoinsPortals) {
  const std::string linked = anywhere + "portals = { class = 'Warp', link = 'to' }";
  const std::string mutual = row_of({{"Warp", "3"}, {"Warp", "4"}, {"Warp", "1"}, {"Warp", "2"}});
  EXPECT_EQ(sketch(mutual, linked), "@1212/");
  EXPECT_THAT(draft_legend({mutual}), HasSubstr("portals = { class = \"Warp\", link = \"to\" }"));
  EXPECT_THAT(refusal(mutual, anywhere + "portals = 'Warp'"), HasSubstr("a portal with 4 ends"));
  const std::string one_way = row_of({{"Warp", "2"}, {"Warp", ""}});
  EXPECT_THAT(refusal(one_way, linked), HasSubstr("list it under `warps`"));
  EXPECT_EQ(sketch(one_way, replaced(linked, "link", "two_way = true, link")), "@11/");
  EXPECT_EQ(sketch(row_of({{"Warp", "7"}, {"Warp", "8"}, {"Warp", "8"}, {"Warp", "7"}}),
                   replaced(linked, "link", "match")),
            "@1221/");
}

std::string packed_layer(const std::string& compression, const std::string& data) {
  return concat(R"(<layer><data encoding="base64" compression=")", compression, "\">", data,
                "</data></layer>");
}

std::string times(int count, const std::string& text) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

TEST(Tiled, RefusesWithPlaceAndCause) {
  const std::string map = fixture("csv.tmx");
  const std::string kilobyte_of_zeros = "eJxjYBgFo2AUjFQAAAQAAAE=";
  const std::string far_chunks = R"(<layer><data encoding="csv"><chunk x="-8192" y="0" width="1"
    height="1">1</chunk><chunk x="0" y="0" width="1" height="1">1</chunk></data></layer>)";
  const std::vector<std::pair<std::string, std::string>> cases{
      {replaced(map, "orthogonal", "isometric"), "map:2:1: \"isometric\" maps are not supported"},
      {replaced(fixture("csv.tmj"), "orthogonal", "hexagonal"), "\"hexagonal\" maps are not"},
      {map.substr(0, 400), "not valid XML"},
      {"{\"type\": \"map\",\n  \"width\": }", "map:2:12: this is not valid JSON"},
      {"{\"a\": 1}", "neither a Tiled map nor an LDtk project"},
      {fixture("keep.tsx"), "this is a Tiled tileset, not a map"},
      {R"({"type": "world", "maps": []})", "the world has no maps"},
      {replaced(map, "keep.tsx", "gone.tsx"), "gone.tsx"},
      {replaced(map, "keep.tsx", "."), "folder"},
      {replaced(map, "keep.tsx", "/dev/null"), "/dev/null"},
      {replaced(map, "keep.tsx", "csv.tmx"), "is not a tileset"},
      {replaced(map, "keep.tsx", "loop.tsx"), "files cannot include each other"},
      {replaced(map, "key.tx", "loop.tx"), "files cannot include each other"},
      {replaced(map, "tilewidth=\"16\"", "tilewidth=\"0\""), "at least 1"},
      {replaced(map, "x=\"56\"", "x=\"nan\""), "\"x\" must be a number"},
      {tmx(2, 1, csv_layer("A", "1")), "has data for 1 cell, but its size calls for 2"},
      {tmx(2, 1, csv_layer("A", "1,-1")), "cell 2 of the layer is \"-1\""},
      {tmx(2, 1, packed_layer("", "!")), "not valid base64"},
      {tmx(2, 1, packed_layer("lzma", "AAAA")), "\"lzma\" is not supported"},
      {tmx(2, 1, packed_layer("zstd", "AAAA")), "damaged or cut short"},
      {tmx(256, 1, packed_layer("zlib", kilobyte_of_zeros.substr(0, 16))), "damaged or cut short"},
      {tmx(2, 1, packed_layer("zlib", kilobyte_of_zeros)), "swells past the 8 bytes"},
      {tmx(8192, 4097, times(2, packed_layer("zlib", ""))), "decompressed; the limit is 256 MiB"},
      {tmx(8193, 1, ""), "8193 x 1 cells; the limit is 8192 x 8192"},
      {replaced(tmx(1, 1, far_chunks), "<map", "<map infinite='1'"), "8193 x 1 cells; the limit"},
      {tmx(1, 1, times(64, "<group>") + times(64, "</group>")), "64"},
      {"<map>" + times(100'000, "<group>"), "64"},
      {"{\"a\":" + times(100'000, "["), "64"},
  };
  for (const auto& [text, cause] : cases) {
    EXPECT_THAT(refusal(text, anywhere),
                AllOf(HasSubstr(cause), ::testing::Not(HasSubstr("no error"))));
  }
  EXPECT_EQ(sketch(tmx(1, 1, times(63, "<group>") + times(63, "</group>")), anywhere), "@/");
}

TEST(Tiled, WithNoLegendPointsToTheDraft) {
  for (const std::string& map : {fixture("csv.tmx"), fixture("csv.tmj"), tmx(8193, 1, "")}) {
    EXPECT_THAT([&] { (void)read_puzzle({map, map_name}); },
                ::testing::ThrowsMessage<Error>(HasSubstr("`wend legend ")));
  }
}

TEST(Tiled, LinkedFilesComeThroughTheCallback) {
  const std::string map =
      tmx(3, 1, R"(<tileset firstgid="1" source="art/set.tsx"/>)" + csv_layer("Ground", "1,0,2"));
  const ReadOptions options{.read_linked = [](const std::string& path) -> std::string {
    if (path != WEND_EDITOR_MAPS "/art/set.tsx") throw Error(path + " was not sent");
    return R"(<tileset name="set"><tile id="0" type="Start"/><tile id="1" type="Exit"/></tileset>)";
  }};
  const std::string draft = draft_legend({map, map_name}, options);
  EXPECT_THAT(draft, ::testing::Not(HasSubstr("needs a change")));
  EXPECT_EQ(level_of(map, draft, options).exits, (std::vector<Place>{{2, 0}}));
  EXPECT_THAT(refusal(replaced(map, "set.tsx", "other.tsx"), draft, options),
              HasSubstr("other.tsx was not sent"));
}

TEST(Tiled, RoundsTheCornersOfACapsule) {
  EXPECT_EQ(walls_of(R"(<object width="40" height="40"><capsule/></object>)"),
            ".##./####/####/.##@/");
  // An ellipse of this size would leave out more of the first and the last row.
  const std::string wide = R"(<object width="120" height="40"><capsule/></object>)";
  EXPECT_EQ(sketch(tmx(12, 4, objects(wide)), anywhere + "wall = 'Things'"),
            "@##########./############/############/.##########./");
}

TEST(Tiled, NeverTakesWhatItDoesNotKnowForSomethingElse) {
  const std::string star = tmx(2, 1, objects(R"(<object x="10" width="10"><star/></object>)"));
  const std::string json = R"({"orientation": "orthogonal", "width": 2, "height": 1,
    "tilewidth": 10, "tileheight": 10, "layers": [{"type": "objectgroup", "name": "Things",
    "objects": [{"x": 10, "name": "true", "visible": true, "ellipse": false, "star": true}]}]})";
  for (const std::string& map : {star, json}) {
    EXPECT_THAT(refusal(map, anywhere + "wall = 'Things'"), HasSubstr("the shape \"star\""));
    EXPECT_EQ(sketch(map, anywhere + "ignore = 'Things'"), "@./");
  }
  for (
      const std::string& body :
      {objects(R"(<spline x="5"/>)"), "<folder>" + objects("") + "</folder>",
       objects(
           R"(<object><properties><property name="to"><pair/></property></properties></object>)")}) {
    EXPECT_THAT(refusal(tmx(1, 1, body), anywhere), HasSubstr("not supported")) << body;
  }
}

/// Options that supply these files, by the last part of their paths.
ReadOptions with_files(const std::map<std::string, std::string>& files) {
  return {.read_linked = [=](const std::string& path) {
    return files.at(path.substr(path.rfind('/') + 1));
  }};
}

TEST(Tiled, AnObjectReplacesItsTemplatesShapeAndPropertiesWhole) {
  const ReadOptions options = with_files({{"door.tx", R"(<template><object name="n" width="10"
    height="10"><polygon points="0,0 30,0 30,10 0,10"/><properties><property name="lock" type="class">
    <properties><property name="colour" value="red"/></properties></property></properties>
    </object></template>)"}});
  const auto walls = [&](const std::string& own) {
    return sketch(
        tmx(4, 1, objects(R"(<object template="door.tx" name="" x="10">)" + own + "</object>")),
        anywhere + "floor = 'n'\nwall = { with.lock.colour = 'red', optional = true }", options);
  };
  EXPECT_EQ(walls(""), "@###/");
  EXPECT_EQ(walls("<ellipse/>"), "@#../");
  EXPECT_EQ(walls(R"(<properties><property name="lock" type="class"/></properties>)"), "@.../");
}

TEST(Tiled, FollowsLinksInListsOfListsAndOfClasses) {
  const std::string legend =
      anywhere + "floor = 'Gate'\nkeys.b = { key = 'Button', door = 'Gate', link = 'wires' }";
  const std::string gates = object(2, "Gate", {2, 0}) + object(3, "Gate", {3, 0});
  const auto in_xml = [&](const std::string& item) {
    return tmx(
        4, 1,
        objects(R"(<object type="Button" x="15"><properties><property name="wires" type="list">)" +
                replaced(item, "%", "2") + replaced(item, "%", "3") +
                "</property></properties></object>" + gates));
  };
  const auto in_json = [](const std::string& item) {
    return R"({"orientation": "orthogonal", "width": 4, "height": 1, "tilewidth": 10,
      "tileheight": 10, "layers": [{"type": "objectgroup", "objects": [
      {"id": 2, "type": "Gate", "x": 25}, {"id": 3, "type": "Gate", "x": 35},
      {"type": "Button", "x": 15, "properties": [{"name": "wires", "type": "list", "value": [)" +
           replaced(item, "%", "2") + ',' + replaced(item, "%", "3") + "]}]}]}]}";
  };
  for (const std::string& map :
       {in_xml(R"(<item type="list"><item type="object" value="%"/></item>)"),
        in_xml(R"(<item type="class"><properties><property name="to" type="object" value="%"/>
                  <property name="delay" value="9"/></properties></item>)"),
        in_json(R"({"type": "list", "value": [{"type": "object", "value": %}]})"),
        in_json(R"({"type": "class", "value": {"to": %}})")}) {
    EXPECT_EQ(sketch(map, legend), "@bBB/") << map;
  }
  const std::string untyped = in_json(R"({"type": "class", "value": {"to": %, "delay": 9}})");
  EXPECT_THAT(refusal(untyped, legend), HasSubstr("\"wires.delay\" and \"wires.to\""));
  EXPECT_EQ(sketch(untyped, replaced(legend, "wires", "wires.to")), "@bBB/");
}

TEST(Tiled, TakesTheDefaultsOfAProjectsClasses) {
  const ReadOptions options = with_files(
      {{"game", R"({"objectTypesFile": "types.xml", "propertyTypes": [
         {"type": "class", "name": "Body", "useAs": ["property"], "members": [
           {"name": "solid", "type": "bool", "value": true}]},
         {"type": "class", "name": "Rock", "useAs": ["object", "tile"], "members": [
           {"name": "body", "type": "class", "propertyType": "Body", "value": {}}]},
         {"type": "class", "name": "Mist", "useAs": ["object"], "members": [
           {"name": "body", "type": "class", "propertyType": "Body", "value": {"solid": false}}]}]})"},
       {"types.xml", R"(<objecttypes><objecttype name="Old">
          <property name="body.solid" type="bool" default="true"/></objecttype></objecttypes>)"},
       {"loop", R"({"propertyTypes": [{"type": "class", "name": "Rock", "useAs": ["tile"],
          "members": [{"name": "a", "type": "class", "propertyType": "Rock", "value": {}}]}]})"}});
  const std::string map = tmx(
      7, 1,
      R"(<tileset firstgid="1"><tile id="0" type="Rock"/></tileset>)" +
          csv_layer("A", "0,1,0,0,0,0,0") +
          objects(object(1, "Rock", {2, 0}) + object(2, "Rock", {3, 0}, {"body.solid", "false"}) +
                  object(3, "Mist", {4, 0}) + object(4, "Old", {5, 0}) +
                  object(5, "Body", {6, 0})));
  const std::string legend =
      anywhere + "floor = '*'\nwall = { with.body.solid = true, optional = true }\n";
  EXPECT_EQ(sketch(map, legend + "project = 'game'", options), "@##..#./");
  EXPECT_EQ(sketch(map, legend, options), "@....../");
  EXPECT_THAT(refusal(map, legend + "project = 'loop'", options), HasSubstr("the limit is"));
}

TEST(Selectors, InvisibleCharactersInNamesAreData) {
  const std::string map =
      tmx(3, 1, objects(object(1, "A B", {1, 0}) + object(2, "A\u00A0B", {2, 0})));
  EXPECT_EQ(sketch(map, anywhere + "floor = 'A B'\nwall\u00A0= 'A\u00A0B'"), "@.#/");
  // A name that is not there as written is found by how it looks.
  const std::string warned = tmx(2, 1, csv_layer("Walls ⚠\uFE0F", "0,1"));
  for (const std::string name : {"Walls ⚠", "Walls ⚠\uFE0F", "Walls\u00A0⚠\u200B"}) {
    EXPECT_EQ(sketch(warned, concat(anywhere, "wall = { layer = '", name, "' }")), "@#/");
  }
  const std::string linked = tmx(1, 1, "<tileset firstgid='1' source='a\u00A0b.tsx'/>");
  EXPECT_EQ(sketch(linked, anywhere, with_files({{"a\u00A0b.tsx", "<tileset/>"}})), "@/");
}

}  // namespace
}  // namespace wend::testing
