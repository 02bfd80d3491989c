// Drafted legends: what they guess, and what they leave to the user.
#include "editors/facts.hpp"
#include "editors/reading.hpp"

namespace wend::testing {
namespace {

TEST(TextDraft, KeepsThePlainMeaningOfAPlainMaze) {
  for (const Example& example : examples()) {
    if (example.text.find('$') != std::string::npos ||
        example.text.find("legend") != std::string::npos)
      continue;
    const Puzzle puzzle = read_puzzle({example.text});
    if (const auto* maze = std::get_if<Maze>(&puzzle)) {
      EXPECT_EQ(facts_of(level_of(std::string(example.text), draft_legend({example.text}))),
                facts_of(*maze));
    } else {
      EXPECT_THROW((void)draft_legend({example.text}), Error);
    }
  }
}

std::string drafted(const std::string& map) { return refusal(map, draft_legend({map})); }

std::string guessed(const std::string& map) { return sketch(map, draft_legend({map})); }

TEST(TextDraft, GuessesOtherSymbols) {
  EXPECT_EQ(guessed("wwwwwww\nwA+..gw\nwwwwwww"), "#######/#@a..>#/#######/");
  EXPECT_EQ(guessed("@1#1<^kD$"), "@1#1←↑kD>/");
  EXPECT_EQ(guessed("#####\n#@$.#\n#*###"), "#####/#@$x#/#*###/");
  EXPECT_EQ(guessed("  ###\n###S#\n#E..#\n#####"), "..###/###@#/#>..#/#####/");
}

TEST(TextDraft, ALetterWhoseOtherCaseIsThereStaysAKeyOrDoor) {
  EXPECT_THAT(draft_legend({"0aAeE.1"}), AllOf(HasSubstr(R"(a = { key = "a", door = "A" })"),
                                               HasSubstr(R"(e = { key = "e", door = "E" })")));
  EXPECT_THAT(draft_legend({"*.gG.X"}),
              AllOf(HasSubstr(R"(g = { key = "g", door = "G" })"), HasSubstr("exit = \"X\"")));
}

TEST(TextDraft, DoesNotLoadUntilItIsUnderstood) {
  const std::vector<std::array<std::string, 2>> cases{
      {"#..>#", "has no start"},
      {"#S..#", "the goal is an exit"},
      {"@.?.>", "could not tell the meaning of \"?\""},
      {"@.ww.>", "could not tell the meaning of \"w\""},
      {"@.+.k>", "could not tell the meaning of \"+\""},
      {"@.x.>", "could not tell the meaning of \"x\""},
      {"@.^.E", "could not tell the meaning of \"^\""},
      {"#####\n#S..#\n# #.#\n# E.#\n#####", "could not tell the meaning of \" \""},
      {"--WWWWW--\n--WFSFW--\n--WWWWW--", "could not tell"}};
  for (const auto& [map, cause] : cases) EXPECT_THAT(drafted(map), HasSubstr(cause)) << map;
}

using Things = std::vector<std::vector<std::string>>;

/// A corridor from a player past the things to an exit.
std::string from_player(Things things) {
  things.insert(things.begin(), {"Player"});
  return corridor(things);
}

std::optional<std::size_t> drafted_steps(const Things& things) {
  const std::string map = from_player(things);
  const Solution solution = solve(level_of(map, draft_legend({map})));
  return solution.route ? std::optional(solution.route->size()) : std::nullopt;
}

TEST(EditorDraft, DoesNotLoadUntilItIsUnderstood) {
  EXPECT_THAT(drafted(corridor({})), HasSubstr("has no start"));
  EXPECT_THAT(drafted(from_player({{"Player"}})), HasSubstr("2 starts"));
  EXPECT_THAT(drafted(replaced(from_player({{"Key"}}), "Exit", "Coin")),
              HasSubstr("the goal is an exit"));
  for (const std::vector<std::string>& thing : Things{{"Gizmo"},
                                                      {"SpikeFloor"},
                                                      {"Lever"},
                                                      {"Warp"},
                                                      {"Conveyor"},
                                                      {"Target"},
                                                      {"Exit", "requires", "crown"},
                                                      {"Door", "keysNeeded", "3"}}) {
    EXPECT_THAT(drafted(from_player({thing})), HasSubstr("could not tell")) << thing.front();
  }
  const std::string gap = replaced(from_player({{"Coin"}}), "<objectgroup",
                                   csv_layer("Floor", "1,1,0,1") + "<objectgroup");
  EXPECT_THAT(draft_legend({gap}), HasSubstr("undecided = { layer = \"Floor\", value = 0 }"));
  EXPECT_EQ(guessed(replaced(gap, "1,1,0,1", "1,1,1,1")), ".@.>/");
}

TEST(EditorDraft, ADoorStaysShutUnlessSomethingOpensIt) {
  EXPECT_EQ(drafted_steps({{"Button", "to", "3"}, {"Door"}}), 3);
  EXPECT_EQ(drafted_steps({{"Button", "to", "3"}, {"Door"}, {"Door", "locked", "false"}}), 4);
  EXPECT_EQ(drafted_steps({{"Switch", "opens", "7,8"}, {"Door", "id", "7"}, {"Door", "id", "8"}}),
            4);
  for (const Things& things :
       std::vector<Things>{{{"Button", "to", "3"}, {"Door"}, {"Door", "locked", "true"}},
                           {{"Button", "to", "3"}, {"Door"}, {"Door"}},
                           {{"Key", "colour", "red"}, {"Door", "colour", "blue"}},
                           {{"Switch", "opens", "7", "room", "1"},
                            {"Door", "id", "7", "room", "1"},
                            {"Door", "id", "7", "room", "2"}},
                           {{"Key"}, {"BossDoor"}},
                           {{"MonsterDoor"}},
                           {{"Grass", "solid", "true"}}}) {
    EXPECT_EQ(drafted_steps(things), std::nullopt) << draft_legend({from_player(things)});
  }
}

TEST(EditorDraft, AHarmlessWordDoesNotMakeANameHarmless) {
  for (const char* name :
       {"DirtPile", "LightBeam", "GemSocket", "NotWalkable", "BrokenBridge", "Ice_Cube",
        "Breakable", "KeyBlock", "ExitSign", "DeadEnd", "LevelEnd", "CloudPlatform", "BossSpawn"}) {
    EXPECT_THAT(drafted(from_player({{name}})), HasSubstr("could not tell")) << name;
  }
  EXPECT_THAT(drafted(from_player({{"Floor", "damage", "5"}})), HasSubstr("could not tell"));
  EXPECT_THAT(drafted(from_player({{"Floor", "terrain", "lava"}})), HasSubstr("could not tell"));
  EXPECT_EQ(guessed(corridor({{"SpawnPoint"}, {"FloorTile"}, {"EnemySpawn"}})), ".@..>/");
}

TEST(EditorDraft, DoubtsALayerOfFloorThatMayHoldTheWalls) {
  const std::string map = replaced(from_player({{"Coin"}}), "<objectgroup",
                                   csv_layer("Ground", "1,1,2,1") + "<objectgroup");
  EXPECT_THAT(draft_legend({map}), HasSubstr("no wall was found"));
}

TEST(EditorDraft, ALinkThatLeadsNowhereOpensNothing) {
  for (const Things& things :
       std::vector<Things>{{{"Button", "target", "d9"}, {"Door"}},
                           {{"Button", "target", ""}, {"Door"}},
                           {{"Switch", "opens", "7"}, {"Door", "id", "8"}},
                           {{"Portal", "map", "cave"}, {"Portal", "map", "town"}}}) {
    EXPECT_THAT(drafted(from_player(things)), HasSubstr("could not tell")) << things[0][0];
  }
  for (const Things& things : std::vector<Things>{{{"Key"}, {"Door", "requires", "crowbar"}},
                                                  {{"Key", "type", "tin"}, {"Door", "type", "oak"}},
                                                  {{"Key"}, {"Door"}, {"BlueDoor"}}}) {
    EXPECT_EQ(drafted_steps(things), std::nullopt) << draft_legend({from_player(things)});
  }
  EXPECT_EQ(drafted_steps({{"SmallKey"}, {"Door", "requires", "key"}}), 3);
  EXPECT_EQ(drafted_steps({{"Door", "locked", "false"}}), 2);
  EXPECT_EQ(drafted_steps({{"Switch", "opens", "7 8"}, {"Door", "id", "7"}, {"Door", "id", "8"}}),
            4);
  EXPECT_EQ(
      drafted_steps({{"Switch", "opens", "[7, 8]"}, {"Door", "id", "7"}, {"Door", "id", "8"}}), 4);
}

bool passes(const std::string& map) {
  try {
    return solve(level_of(map, draft_legend({map}))).route.has_value();
  } catch (const Error&) {
    return false;
  }
}

void expect_passing(bool wanted, const std::vector<Things>& levels) {
  for (const Things& things : levels) {
    const std::string map = from_player(things);
    EXPECT_EQ(passes(map), wanted) << map << draft_legend({map});
  }
}

TEST(EditorDraft, ALockedDoorIsNotOpenedByWhatMerelyLiesThere) {
  expect_passing(false, {{{"Button"}, {"Door", "locked", "true"}},
                         {{"Button", "to", "3"}, {"Gate"}, {"Lever"}, {"Door"}},
                         {{"Key"}, {"Door", "lockId", "1"}}});
  EXPECT_FALSE(passes(replaced(from_player({{"Key"}, {"Door", "to", "0"}}), "\"to\"", "\"by\"")));
  expect_passing(true, {{{"Button"}, {"Door"}},
                        {{"Key"}, {"Door", "locked", "true"}},
                        {{"RedButton"}, {"RedDoor", "locked", "true"}},
                        {{"Button", "to", "3"}, {"Gate"}, {"Key"}, {"Door"}}});
}

TEST(EditorDraft, DoesNotPairWhatDisagrees) {
  expect_passing(false,
                 {{{"Key", "id", "2"}, {"Door", "keyId", "1"}},
                  {{"Key", "id", "2"}, {"Door", "requires", "1"}},
                  {{"Key", "shape", "star"}, {"Door", "shape", "moon"}},
                  {{"Key", "colour", "red", "tier", "1"}, {"Door", "colour", "red", "tier", "3"}},
                  {{"Key", "size", "1"}, {"Door", "needs", "boss", "size", "1"}},
                  {{"Key", "floor", "1", "opens", "cellar"}, {"Door", "floor", "1"}},
                  {{"Key", "colour", "red"}, {"BlueDoor"}},
                  {{"Key"}, {"Door", "name", "red door"}},
                  {{"Key", "name", "key1"}, {"Door", "name", "door2"}}});
  expect_passing(true, {{{"Key", "id", "2"}, {"Door", "keyId", "2"}},
                        {{"Key", "id", "2"}, {"Door", "keysNeeded", "1"}},
                        {{"Key", "shape", "star"}, {"Door", "shape", "star"}},
                        {{"Key", "sprite", "k.png"}, {"Door", "sprite", "d.png"}},
                        {{"Key", "colour", "red"}, {"RedDoor"}},
                        {{"Key", "name", "rusty key"}, {"Door", "name", "front door"}},
                        {{"Key", "name", "key1"}, {"Door", "name", "door1"}},
                        {{"Key"}, {"Door", "name", "door2"}}});
}

TEST(EditorDraft, DoesNotWalkThroughWhatSaysThatItBlocks) {
  expect_passing(false, {{{"NPC", "blocks", "true"}},
                         {{"Sign", "canPass", "false"}},
                         {{"SolidDecor"}},
                         {{"LaserLight"}},
                         {{"QuickSand"}},
                         {{"Bridge", "lowered", "false"}},
                         {{"Exit", "closed", "true"}},
                         {{"Exit", "coins", "3"}},
                         {{"Item", "type", "wall"}},
                         {{"Key"}, {"Door", "oneWay", "west"}},
                         {{"Key"}, {"LockedDoor"}, {"Door", "open", "false"}}});
  expect_passing(true, {{{"Enemy", "blocksLight", "true", "walkSpeed", "0"}},
                        {{"NPC", "obstacle", "false"}},
                        {{"WallTorch", "type", "wall", "active", "false"}},
                        {{"Bridge", "lowered", "true"}},
                        {{"Key"}, {"Door", "oneWay", "false"}},
                        {{"Exit", "music", "2", "closed", "false"}},
                        {{"Door", "locked", "false", "open", "false"}}});
}

TEST(EditorDraft, DoubtsWhatMayBeSolidOnlyIfItIsInTheWay) {
  // A room of 5 x 2 cells, with the player and the exit at the ends of its first row.
  const auto room = [](const std::string& things) {
    return tmx(5, 2, objects(object(1, "Player", {0, 0}) + object(2, "Exit", {4, 0}) + things));
  };
  for (const char* name : {"GuardNPC", "NPC", "BossEnemy", "Chest", "RockDecor", "CursedFloor"}) {
    const std::string one = object(3, name, {2, 0});
    EXPECT_TRUE(passes(room(one))) << name;
    EXPECT_THAT(draft_legend({room(one + object(4, name, {2, 1}))}),
                HasSubstr("in the way at 2,0"));
    EXPECT_FALSE(passes(room(one + object(4, "Sign", {2, 1}, {"name", "guard"})))) << name;
    EXPECT_FALSE(passes(room(one + object(4, "RedDoor", {2, 1})))) << name;
    EXPECT_FALSE(passes(room(one + object(4, "Key", {2, 0})))) << name;
    EXPECT_FALSE(passes(from_player({{name}, {name}}))) << name;
  }
  expect_passing(false, {{{"Enemy", "name", "gate guardian"}},
                         {{"Decor", "type", "statue"}},
                         {{"Enemy", "invincible", "true"}}});
  expect_passing(true, {{{"Goblin"}, {"ManaPotion"}, {"AmbientLight"}, {"MossyFloor"}},
                        {{"Item", "type", "sword"}},
                        {{"GuardNPC", "solid", "false"}}});
  const std::string map = from_player({{"Coin"}});
  const auto on_tiles = [&](const std::string& cells) {
    return replaced(
        map, "<objectgroup",
        csv_layer("Floor", "1,1,1,1") + csv_layer("SwampGround", cells) + "<objectgroup");
  };
  EXPECT_FALSE(passes(on_tiles("0,0,1,0")));
  EXPECT_TRUE(passes(on_tiles("0,1,1,0"))) << "the player stands on it";
}

TEST(EditorDraft, DoubtsALockedChestWhereverItStands) {
  const auto beside = [](const std::string& name, const std::vector<std::string>& properties) {
    return tmx(
        5, 2,
        objects(object(1, "Player", {0, 0}) + object(2, "Key", {1, 0}) + object(3, "Door", {3, 0}) +
                object(4, "Exit", {4, 0}) + object(5, name, {0, 1}, properties)));
  };
  EXPECT_TRUE(passes(beside("Chest", {})));
  EXPECT_TRUE(passes(beside("Chest", {"locked", "false"})));
  EXPECT_FALSE(passes(beside("Chest", {"locked", "true"})));
  EXPECT_FALSE(passes(beside("Chest", {"requires", "key"})));
  EXPECT_FALSE(passes(beside("Item", {"type", "locked chest"})));
  EXPECT_FALSE(passes(beside("LockedChest", {})));
}

TEST(EditorDraft, APlainKeyFitsOnlyAnOrdinaryDoor) {
  for (const char* door : {"RedDoor", "GoldDoor", "Door2", "DoorB", "MagicDoor", "CrystalGate"}) {
    EXPECT_THAT(draft_legend({from_player({{"Key"}, {door}})}), HasSubstr("does \"Key\" open it?"));
    expect_passing(false, {{{"Key"}, {door}}, {{"Lever"}, {door}}});
  }
  expect_passing(false, {{{"Key"}, {"Key"}, {"WoodenDoor"}, {"IronDoor"}}});
  expect_passing(true, {{{"Key"}, {"IronDoor"}}, {{"SmallKey"}, {"DungeonDoor"}}});
}

/// A corridor from a player to an exit, past objects that each have a class and a name.
std::string with_names(const std::vector<std::array<std::string, 2>>& things) {
  Things classes;
  for (const auto& [type, name] : things) classes.push_back({concat(type, "\" name=\"", name)});
  return from_player(classes);
}

TEST(EditorDraft, PairsByWhatObjectsAreCalled) {
  EXPECT_TRUE(passes(with_names({{"Key", "Red Key"}, {"Door", "Red Door"}})));
  EXPECT_TRUE(passes(
      with_names({{"Key", "key_1"}, {"Door", "door_1"}, {"Key", "key_2"}, {"Door", "door_2"}})));
  EXPECT_TRUE(passes(
      with_names({{"Key", "cellar key"}, {"Door", "cellar door"}, {"Key", ""}, {"Door", ""}})));
  EXPECT_TRUE(passes(with_names({{"Item", "Key"}, {"Item", "Apple"}, {"Door", ""}})));
  EXPECT_FALSE(passes(with_names({{"Key", "cellar key"}, {"Door", "vault door"}})));
  EXPECT_FALSE(passes(with_names({{"Key", "cellar_key"},
                                  {"Door", "vault_door"},
                                  {"Key", "vault_key"},
                                  {"Door", "cellar_door"}})));
  expect_passing(
      true,
      {{{"KeyPickup"}, {"Door"}}, {{"IronKey"}, {"Door"}}, {{"Item", "type", "Key"}, {"Door"}}});
  expect_passing(false, {{{"GoldKey"}, {"Door"}},
                         {{"Item", "type", "Gold"}, {"Door"}, {"Item", "type", "Key"}}});
}

TEST(EditorDraft, DoubtsAPropertyThatItHasNotUsed) {
  expect_passing(false, {{{"Key"}, {"Key"}, {"Door", "type", "normal"}, {"Door", "type", "boss"}},
                         {{"Key"}, {"Door", "isBossDoor", "true"}},
                         {{"Key"}, {"Door", "code", "1234"}},
                         {{"Key", "level", "1"}, {"Door", "securityLevel", "3"}},
                         {{"Key", "keyType", "chest"}, {"Door"}},
                         {{"Key", "price", "50"}, {"Door"}},
                         {{"Key", "active", "false"}, {"Door"}},
                         {{"Key", "colour", "red"}, {"Door", "requiredKeys", "red,blue"}},
                         {{"Button", "to", "3", "duration", "1"}, {"Door"}},
                         {{"Door", "requiresKey", "false", "locked", "true"}},
                         {{"Door", "needsKey", "false", "switchId", "3"}},
                         {{"Exit", "collectAll", "true"}},
                         {{"Exit", "minScore", "100"}}});
}

TEST(EditorDraft, LetsHarmlessNamesAndPropertiesBe) {
  expect_passing(true, {{{"Enemy", "spriteKey", "bat"}},
                        {{"AmbientSoundZone"}},
                        {{"Key", "points", "100"}, {"SlidingDoor"}},
                        {{"Key"}, {"Key"}, {"DoorH"}, {"DoorV"}},
                        {{"Door", "locked", "false", "triggerRadius", "2"}}});
  EXPECT_TRUE(passes(tmx(3, 2,
                         objects(object(1, "Player", {0, 0}) + object(2, "Exit", {2, 0}) +
                                 object(3, "Chest", {2, 1})))));
}

TEST(EditorDraft, AnItemIsAKeyWhereThereAreDoors) {
  expect_passing(true, {{{"Item", "type", "Key", "colour", "red"},
                         {"Item", "type", "Gold"},
                         {"Door", "colour", "red"}},
                        {{"Item", "type", "Key"}, {"Door", "lockedWith", "Key"}}});
  expect_passing(false, {{{"Item", "type", "Key", "colour", "red"}, {"Door", "colour", "blue"}},
                         {{"ShopItem", "type", "Key"}, {"Door"}}});
  EXPECT_THAT(draft_legend({from_player({{"Item", "type", "Key"}})}),
              HasSubstr("ignore = \"Item\""));
}

TEST(EditorDraft, DoubtsExitsThatDiffer) {
  expect_passing(false, {{{"Exit", "target", "level1.tmx"}, {"Door"}}, {{"SecretExit"}, {"Door"}}});
  expect_passing(true, {{{"Exit"}}});
}

TEST(EditorDraft, KnowsTheUsualLayers) {
  const auto with_layers = [](const std::string& layers) {
    return replaced(from_player({{"Coin"}}), "<objectgroup", R"(<tileset firstgid="1" name="all">
      <tile id="1"><properties><property name="collides" value="true"/></properties></tile>
      <tile id="2"><properties><property name="collides" value="false"/></properties></tile>
      </tileset>)" + layers + "<objectgroup");
  };
  EXPECT_EQ(
      guessed(with_layers(csv_layer("Below Player", "1,1,1,1") + csv_layer("World", "2,0,0,0") +
                          csv_layer("Above Player", "0,0,4,0"))),
      "#@.>/");
  EXPECT_EQ(guessed(with_layers(csv_layer("Tile Layer 1", "2,1,1,1"))), "#@.>/");
  EXPECT_THAT(drafted(with_layers(csv_layer("Tile Layer 1", "2,1,4,1"))),
              HasSubstr("could not tell"));
  EXPECT_THAT(drafted(with_layers(csv_layer("Walls", "2,0,3,0"))), HasSubstr("could not tell"));
}

TEST(EditorDraft, AStartOrAnExitMustBeJustThat) {
  const std::string map = from_player({});
  for (const char* name : {"ExitArrow", "PatrolEnd", "GoalKeeper"})
    EXPECT_FALSE(passes(replaced(map, "Exit", name))) << name;
  for (const char* name : {"End", "LevelEnd", "FinishLine", "ExitLadder", "ExitToCave", "GoalFlag"})
    EXPECT_TRUE(passes(replaced(map, "Exit", name))) << name;
  EXPECT_FALSE(passes(replaced(map, "Player", "PlayerHouse")));
  EXPECT_TRUE(passes(replaced(map, "Player", "PlayerCharacter")));
}

TEST(EditorDraft, ABridgeCrossesWater) {
  const std::string map = replaced(from_player({{"Bridge"}}), "<objectgroup",
                                   csv_layer("Water", "1,0,1,0") + "<objectgroup");
  EXPECT_EQ(guessed(map), "#@.>/");
}

TEST(EditorDraft, AWallDoesNotSwallowWhatIsFloor) {
  const std::string tiles =
      R"(<tileset firstgid="1"><tile id="1" type="Grass"/><tile id="2" type="Torch"/></tileset>)";
  const std::string map = replaced(from_player({{"Coin"}, {"Coin"}}), "<objectgroup",
                                   tiles + csv_layer("Walls", "1,0,2,3,0") + "<objectgroup");
  EXPECT_EQ(guessed(map), "#@.#>/");
}

TEST(EditorDraft, KnowsTheUsualNamesOfEachRule) {
  EXPECT_EQ(guessed(from_player({{"Box"},
                                 {"Hole"},
                                 {"Water"},
                                 {"Ice"},
                                 {"CrumblingFloor"},
                                 {"Reset"},
                                 {"ConveyorLeft"},
                                 {"Belt", "direction", "up"},
                                 {"CrateGoal"}})),
            ".@$OO~%!⇐⇑x>/");
  EXPECT_EQ(drafted_steps({{"Crate"}, {"Pit"}}), 3);
  EXPECT_EQ(drafted_steps({{"Statue", "pushable", "true"}, {"Pit"}}), 3);
  EXPECT_EQ(drafted_steps({{"Crate", "pushable", "false"}, {"Pit"}}), std::nullopt);
  EXPECT_EQ(drafted_steps({{"PressurePlate"}, {"Gate"}}), 3);
  EXPECT_EQ(drafted_steps({{"PressurePlate"}, {"Coin"}, {"Door"}}), std::nullopt);
  EXPECT_EQ(drafted_steps({{"RedLever"}, {"RedGate"}}), 3);
  EXPECT_EQ(drafted_steps({{"Lever"}, {"Gate"}, {"Gate", "open", "true"}}), std::nullopt);
  EXPECT_EQ(drafted_steps({{"Warp", "to", "4"}, {"Wall"}, {"Marker"}}), 2);
  EXPECT_EQ(drafted_steps({{"Teleporter", "to", "4"}, {"Wall"}, {"Teleporter"}}), 2);
  EXPECT_EQ(drafted_steps({{"Warp"}, {"Wall"}, {"WarpTarget"}}), 2);
  EXPECT_EQ(drafted_steps({{"WarpEntrance"}, {"Wall"}, {"WarpExit"}}), 2);
  EXPECT_EQ(drafted_steps({{"Conveyor", "dir", "E"}}), 1);
}

}  // namespace
}  // namespace wend::testing
