// LDtk projects, with cells of 10 pixels.
#include "editors/reading.hpp"

namespace wend::testing {
namespace {

std::string int_grid(int columns, int rows, const std::string& cells, int grid = 10,
                     const std::string& name = "Collisions") {
  return concat(R"({"__type": "IntGrid", "__identifier": ")", name, R"(", "__gridSize": )", grid,
                R"(, "__cWid": )", columns, R"(, "__cHei": )", rows, R"(, "intGridCsv": [)", cells,
                "]}");
}

std::string entity(const std::string& type, const std::string& id, Place pixel,
                   const std::string& more = "") {
  return concat(R"({"__identifier": ")", type, R"(", "iid": ")", id, R"(", "px": [)", pixel, ']',
                more.empty() ? "" : ", ", more, '}');
}

std::string field(const std::string& name, const std::string& value) {
  return concat(R"("fieldInstances": [{"__identifier": ")", name, R"(", "__value": )", value, "}]");
}

std::string entities(const std::vector<std::string>& all) {
  return concat(
      R"({"__type": "Entities", "__identifier": "Things", "__gridSize": 10, "entityInstances": [)",
      join(all, ","), "]}");
}

std::string level(const std::string& name, Place corner, Place size,
                  const std::vector<std::string>& layers) {
  return concat(R"({"identifier": ")", name, R"(", "worldX": )", corner.x, R"(, "worldY": )",
                corner.y, R"(, "pxWid": )", size.x, R"(, "pxHei": )", size.y,
                R"(, "layerInstances": [)", join(layers, ","), "]}");
}

std::string project(const std::vector<std::string>& levels) {
  return concat(R"({"defaultGridSize": 10, "worldLayout": "Free", "worlds": [], "defs": {
    "layers": [{"identifier": "Collisions", "intGridValuesGroups": [{"uid": 1, "identifier": "hazards"}],
      "intGridValues": [{"value": 1, "identifier": "stone"}, {"value": 2, "identifier": "lava", "groupUid": 1}]}],
    "tilesets": [{"uid": 5, "identifier": "Art", "enumTags": [{"enumValueId": "Solid", "tileIds": [3]}]}]},
    "levels": [)",
                join(levels, ","), "]}");
}

const std::string collisions = "goal = 'keys'\nwall = { layer = \"Collisions\", value = 1 }\n";
const std::string from_corner = collisions + "start = [0, 0]\n";

std::string room(const std::string& name, Place corner) {
  return level(name, corner, {20, 10}, {int_grid(2, 1, "0,1")});
}

const std::string two_levels = project(
    {level(
         "West", {-30, -10}, {30, 20},
         {entities({entity("Player", "p", {0, 0}),
                    entity("Item", "i", {10, 0}, field("type", "\"KeyA\"")),
                    entity("Button", "b", {20, 10}, field("targets", R"([{"entityIid": "d2"}])"))}),
          int_grid(3, 2, "0,0,0,1,1,1")}),
     level("East", {0, -10}, {40, 10},
           {entities({entity("Door", "d1", {10, 0}, field("lockedWith", "\"KeyA\"")),
                      entity("Door", "d2", {20, 0}, field("lockedWith", "null")),
                      entity("Door", "d3", {30, 0}, field("lockedWith", "null"))}),
            int_grid(4, 1, "0,0,0,0")})});

const std::string two_levels_legend = collisions + R"(
  start = "Player"
  floor = { class = "Door", with = { lockedWith = "" } }
  [keys]
  gold = { key = "Item", door = { class = "Door", with = { lockedWith = "KeyA" } } }
  button = { key = "Button", door = "Door", link = "targets", nearby = true })";

TEST(Ldtk, JoinsLevelsThatTouch) {
  const Maze maze = level_of(two_levels, two_levels_legend);
  EXPECT_EQ(sketch(maze), "@g..GB./##b####/");
  EXPECT_EQ(maze.starts, (std::vector<Place>{{-3, -1}}));
  EXPECT_EQ(maze.doors.at(1).id, "d2");
  EXPECT_EQ(sketch(two_levels, draft_legend({two_levels}), {.goal = Goal{}}), "@k..KB./##b####/");
}

TEST(Ldtk, ADraftTakesAnUnknownValueForFloorOnlyUnderTheStart) {
  const auto drafted = [](const std::string& cells) {
    const std::string things =
        entities({entity("Player", "p", {0, 0}), entity("Torch", "t", {10, 0}),
                  entity("Exit", "e", {30, 0})});
    const std::string map = project({level("A", {}, {40, 10}, {things, int_grid(4, 1, cells)})});
    return refusal(map, draft_legend({map}));
  };
  EXPECT_EQ(drafted("0,1,0,0"), "no error: @#.>/");
  EXPECT_EQ(drafted("0,0,1,1"), "no error: @.#>/");
  EXPECT_EQ(drafted("1,1,2,1"), "no error: @.#>/");
  EXPECT_THAT(drafted("1,1,1,1"), HasSubstr("could not tell"));
}

TEST(Ldtk, ADraftLeavesADoorShutWhoseReferenceIsNotSet) {
  const std::string things =
      entities({entity("Player", "p", {0, 0}), entity("Key", "k", {10, 0}),
                entity("Door", "d", {20, 0}, field("key", R"(null, "__type": "EntityRef")")),
                entity("Exit", "e", {30, 0})});
  EXPECT_THAT(draft_legend({project({level("A", {}, {40, 10}, {things})})}),
              HasSubstr("[keys.shut]"));
}

TEST(Ldtk, ADoorStaysLockedWhenItsButtonIsInAnotherLevel) {
  EXPECT_EQ(sketch(two_levels, two_levels_legend, {.level = "East", .start = Place{0, -1}}),
            "@GB./");
  EXPECT_EQ(sketch(two_levels, "level = 'W*'\n" + two_levels_legend), "@g./##b/");
}

TEST(Ldtk, PlacesAnEntityByItsPivotAndSize) {
  const std::string map = project({level(
      "A", {}, {40, 30},
      {entities(
          {entity("Player", "p", {5, 20}, R"("__pivot": [0.5, 1], "width": 10, "height": 20)"),
           entity("Gate", "g", {40, 30},
                  R"("__pivot": [1, 1], "width": 10, "height": 30, "__tags": ["shut"])"),
           entity("Lever", "l", {15, 25},
                  R"("__pivot": [0.5, 0.5], "width": 14, "height": 14, )" +
                      field("opens", R"({"cx": 3, "cy": 1})"))})})});
  const Maze maze = level_of(
      map, "start = 'Player'\nkeys.a = { key = 'Lever', door = { tag = 'shut' }, link = 'opens' }");
  EXPECT_EQ(sketch(maze), "...A/@..A/.a.A/");
  EXPECT_EQ(maze.doors.size(), 1);
}

TEST(Ldtk, TakesItsCellsFromTheFinestLayerOfWalls) {
  const std::string map = project({level(
      "A", {}, {20, 10}, {int_grid(2, 1, "0,1"), int_grid(4, 2, "0,0,0,0,0,1,0,0", 5, "Fine")})});
  EXPECT_EQ(sketch(map, from_corner + "ignore = 'Fine'"), "@#/");
  EXPECT_EQ(sketch(map, "goal = 'keys'\nstart = [0, 0]\nwall = ['Fine', 'Collisions']"),
            "@.##/.###/");
  EXPECT_EQ(sketch(map, from_corner + "ignore = 'Fine'\ncell = [5, 10]"), "@.##/");
}

TEST(Ldtk, SelectsValuesAndTiles) {
  const std::string tiles = R"({"__type": "Tiles", "__identifier": "Art", "__gridSize": 10,
    "__tilesetDefUid": 5, "__pxTotalOffsetX": 10, "gridTiles": [{"px": [20, 0], "t": 3}, {"px": [30, 0], "t": 4, "f": 1}]})";
  const std::string drawn = R"({"__type": "AutoLayer", "__identifier": "Shade", "__gridSize": 10,
    "autoLayerTiles": [{"px": [0, 0], "t": 9}]})";
  const std::string map =
      project({level("A", {}, {50, 10}, {int_grid(5, 1, "0,1,2,0,0"), tiles, drawn})});
  const std::string start = "goal = 'keys'\nstart = [0, 0]\n";
  EXPECT_EQ(
      sketch(
          map,
          start + "wall = ['stone', { tag = ['hazards', 'Solid'] }]\none_way.east = { tile = 4 }"),
      "@###←/");
  EXPECT_EQ(sketch(map, from_corner + "floor = [{ value = 'lava' }, 'Art']"), "@#.../");
  EXPECT_THAT(refusal(map, from_corner + "ignore = 'Art'"),
              HasSubstr("does not explain value 2 (\"lava\") on layer \"Collisions\" at 2,0"));
}

TEST(Ldtk, ReadsLevelsInFilesOfTheirOwn) {
  const std::string map = project({R"({"identifier": "Cellar", "worldX": 0, "worldY": 0,
    "layerInstances": null, "externalRelPath": "cellar.ldtkl"})",
                                   room("Next", {30, 0})});
  EXPECT_EQ(sketch(map, from_corner), "@#..#/");
  EXPECT_EQ(sketch(fixture("cellar.ldtkl"), from_corner), "@#./");
  EXPECT_THAT(refusal(replaced(map, "cellar", "loop"), from_corner),
              HasSubstr("cannot include each other"));
}

TEST(Ldtk, MovesALevelOffTheGridToTheNearestCell) {
  EXPECT_EQ(sketch(project({room("A", {-3, 4}), room("B", {17, 4})}), from_corner), "@#.#/");
}

TEST(Ldtk, AsksForALevelWhenTheyMakeNoOneMap) {
  const std::string touching = project({room("A", {}), room("B", {20, 0})});
  const std::string worlds =
      concat(R"({"levels": [], "worlds": [{"identifier": "Up", "levels": [)", room("A", {}),
             R"(]}, {"identifier": "Down", "levels": [)", room("B", {20, 0}), "]}]}");
  const std::vector<std::pair<std::string, std::string>> cases{
      {project({room("A", {}), room("B", {20, 10})}), "\"A\" and \"B\" do not touch"},
      {project({room("A", {}), room("B", {10, 0})}), "overlap"},
      {project({room("A", {}), room("B", {81910, 0})}), "8193 x 1 cells; the limit is 8192"},
      {replaced(touching, "Free", "LinearHorizontal"), "linear world"},
      {replaced(touching, "\"B\"", R"("B", "worldDepth": 1)"), "different depths"},
      {worlds, "\"Up/A\" and \"Down/B\" are in different worlds"},
  };
  for (const auto& [map, cause] : cases) {
    EXPECT_THAT(refusal(map, from_corner), AllOf(HasSubstr(cause), HasSubstr("--level")));
    EXPECT_EQ(sketch(map, from_corner, {.level = "A"}), "@#/");
    EXPECT_EQ(level_of(map, draft_legend({map}), {.start = Place{}, .goal = Goal{}}).width, 2);
  }
  EXPECT_EQ(sketch(worlds, from_corner, {.level = "Up"}), "@#/");
  EXPECT_THAT(refusal(touching, from_corner, {.level = "C"}),
              HasSubstr("no level \"C\"; the levels are \"A\" and \"B\""));
  EXPECT_THAT(refusal(fixture("csv.tmx"), from_corner, {.level = "A"}),
              HasSubstr("only an LDtk project"));
}

TEST(Ldtk, PortalsJoinLevelsThatLieApart) {
  const std::string map =
      project({level("A", {}, {20, 10}, {int_grid(2, 1, "0,0")}), room("B", {30, 0})});
  EXPECT_EQ(sketch(map, from_corner + "portals = [[1, 0], [3, 0]]"), "@1#1#/");
}

TEST(Ldtk, APortalToALevelThatWasNotPickedIsAWall) {
  const auto with_warp = [](const std::string& name, Place corner) {
    return level(name, corner, {20, 10}, {entities({entity("Warp", name, {10, 0})})});
  };
  const std::string map = project({with_warp("A", {}), with_warp("B", {30, 0})});
  const std::string legend = "goal = 'keys'\nstart = [0, 0]\nportals = 'Warp'";
  EXPECT_EQ(sketch(map, legend), "@1#.1/");
  std::string note;
  EXPECT_EQ(sketch(map, legend,
                   {.level = "A", .on_note = [&](const std::string& text) { note += text; }}),
            "@#/");
  EXPECT_THAT(note, HasSubstr("at 1,0 (id A) leads to a level that was not picked"));
}

TEST(Ldtk, RefusesWithPlaceAndCause) {
  const std::string map = project({room("A", {})});
  const std::vector<std::pair<std::string, std::string>> cases{
      {project({}), "has no levels"},
      {replaced(map, "[0,1]", "[0]"), "has data for 1 cell"},
      {replaced(map, "[0,1]", "[0,\"1\"]"), "must be whole numbers"},
      {replaced(map, "intGridCsv", "intGrid"), "before 0.8"},
      {replaced(map, "\"IntGrid\"", "\"Voxels\""), "\"Voxels\" are not supported"},
      {replaced(map, "\"pxWid\": 20", "\"pxWid\": 81930"), "the limit is 8192 x 8192"},
      {replaced(map, "\"__cWid\": 2", "\"__cWid\": 8193"), "the limit is 8192 x 8192"},
      {replaced(map, "\"__gridSize\": 10", "\"__gridSize\": 0"), "at least 1"},
      {replaced(two_levels, "[20,10]", "[20]"), "\"px\" must be two numbers"},
  };
  for (const auto& [text, cause] : cases) EXPECT_THAT(refusal(text, from_corner), HasSubstr(cause));
}

TEST(Ldtk, ReadsTileFieldsAndLineSeparatorsInStrings) {
  const auto icon = [](int x) {
    return field("icon", concat(R"({"tilesetUid": 5, "y": 0, "w": 8, "h": 8, "x": )", x, '}'));
  };
  const std::string map = project(
      {level("A", {}, {50, 10},
             {entities({entity("Key", "k", {10, 0}, icon(8)), entity("Door", "a", {20, 0}, icon(8)),
                        entity("Door", "b", {30, 0}, icon(16)),
                        entity("Sign", "s", {40, 0}, field("text", "\"one\u2028two\""))})})});
  const std::string legend = "goal = 'keys'\nstart = [0, 0]\nignore = '*'\n";
  EXPECT_EQ(sketch(map, legend + "keys.k = { key = 'Key', door = 'Door', match = 'icon' }"),
            "@aAB./");
  EXPECT_EQ(sketch(map, legend + "wall.with.icon = 'Art:16:0:*'"), "@..#./");
  EXPECT_EQ(sketch(map, legend + R"(wall.with.text = "one\u2028two")"), "@...#/");
}

TEST(Ldtk, AnOldEntityHasItsTagsAndSizeFromItsDefinition) {
  const std::string map = replaced(
      project({level("A", {}, {40, 10}, {entities({entity("Crate", "", {30, 0})})})}),
      R"("defs": {)",
      R"("defs": {"entities": [{"identifier": "Crate", "tags": ["solid"], "width": 20, "pivotX": 1}],)");
  EXPECT_EQ(sketch(map, "goal = 'keys'\nstart = [0, 0]\nwall.tag = 'solid'"), "@##./");
}

TEST(Ldtk, TheOnlyWorldMayBeNamed) {
  const std::string rooms = room("West", {}) + ',' + room("East", {20, 0});
  const std::string map =
      replaced(project({}), R"("worlds": [])",
               R"("worlds": [{"identifier": "Wood", "levels": [)" + rooms + "]}]");
  EXPECT_EQ(sketch(map, from_corner, {.level = "Wood/West"}), "@#/");
  EXPECT_EQ(sketch(map, from_corner, {.level = "Wood"}), "@#.#/");
  EXPECT_EQ(sketch(map, from_corner, {.level = "W*"}), "@#/");
}

}  // namespace
}  // namespace wend::testing
