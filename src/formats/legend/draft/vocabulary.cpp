#include "formats/legend/draft/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/enum_set.hpp"
#include "core/text.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view door_words = " door gate lock locked doorway bars portcullis shutter ";
constexpr std::string_view key_words = " key keycard ";
constexpr std::string_view portal_words = " portal teleport teleporter warp ";
constexpr std::string_view crate_words = " crate box boulder ";
constexpr std::string_view blocking_words =
    " solid collide collision collider collidable block blocked blocker blocking obstacle barrier "
    "impassable unwalkable ";
constexpr std::string_view hazard_words =
    " spike trap trapdoor laser fire acid poison hazard damage deadly kill death bomb moving "
    "elevator lift timer timed trigger ";
/// Most games do not let a player walk through these, though they are seldom meant as walls.
constexpr std::string_view body_words = " npc chest boss ";
constexpr std::string_view intangible_words =
    " light lighting torch torches candle shadow camera label note comment sound music audio "
    "particle pickup coin gem potion heart ammo powerup ";
/// They say how a floor or a door looks, and not what it does.
constexpr std::string_view look_words =
    " plain normal regular default basic simple old iron metal steel oak brick marble cobble "
    "cobblestone gravel plank paved tiled checkered moss mossy grassy sandy dusty white black grey "
    "gray brown cave dungeon castle forest temple house town room hall corridor indoor outdoor "
    "interior exterior inner outer edge corner centre center middle over under behind alt variant "
    "custom extra auto "
    "misc ";

/// They do not change what a thing is: a "GroundLayer" is ground, and a "StartPoint" a start.
constexpr std::string_view filler_words =
    " layer tile tileset map level main base object entity sprite point pos position location "
    "marker zone area pad patch flag top bottom upper lower above below small big large "
    "dark stone wood wooden spot square cell region ";

/// The first that fits decides: an "enemy_spawn" is no start, and a "wall_button" no wall.
constexpr auto vocabulary = std::to_array<std::pair<Role, std::string_view>>({
    {Role::ignore,
     " enemy enemies monster mob npc camera light torch torches decor decoration deco shadow "},
    {Role::hazard, hazard_words},
    {Role::key, key_words},
    {Role::plate, " plate pressure "},
    {Role::door, door_words},
    {Role::toggle, " switch switches lever toggle "},
    {Role::button, " button "},
    {Role::exit, " exit goal finish win "},
    {Role::portal, portal_words},
    {Role::stairs, " stair staircase stairway upstairs downstairs "},
    {Role::start, " player start spawn spawnpoint hero entrance "},
    {Role::belt, " conveyor conveyer belt "},
    {Role::one_way, " arrow oneway way ledge "},
    {Role::crate, " push pushable pushblock movable moveable "},
    {Role::wall, " wall collision collider collide collidable solid impassable unwalkable "},
    {Role::target, " target "},
    {Role::crate, " crate boulder "},
    {Role::wall,
     " block blocked blocker blocking obstacle barrier lava rock tree fence pillar column statue "
     "table chair barrel podium furniture void "},
    {Role::fragile, " fragile crumble crumbling crumbly cracked collapsing brittle breakable "},
    {Role::ice, " ice icy slippery "},
    {Role::reset, " reset "},
    {Role::pit, " pit hole chasm abyss "},
    {Role::water, " water "},
    {Role::floor,
     " floor ground path grass walkable road bridge ladder background sand dirt carpet rug "},
    {Role::exit, " end "},
    {Role::ignore,
     " item pickup loot coin gold gem treasure chest pouch potion heart health ammo food flower "
     "bone bones sign label note comment sound music audio particle effect detail details overlay "
     "roof cloud bat rat slime goblin skeleton zombie ghost spider orc wolf snake archer candle "
     "lantern lamp lighting powerup weapon sword checkpoint savepoint waypoint overhead "},
});

constexpr std::array<std::string_view, 4> direction_words{" north up ", " east right ",
                                                          " south down ", " west left "};

/// "doorRed_2" is door, red and 2.
Words words_in(std::string_view name) {
  const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  Words words;
  char last = ' ';
  for (const char letter : name) {
    const bool goes_on = is_digit(letter)
                             ? is_digit(last)
                             : is_letter(last) && (is_capital(last) || !is_capital(letter));
    if (is_letter(letter) || is_digit(letter)) {
      if (!goes_on) words.emplace_back();
      words.back() += lower_case({&letter, 1});
    }
    last = letter;
  }
  return words;
}

Words words_but_numbers(std::string_view name) {
  Words words = words_in(name);
  std::erase_if(words, [](const std::string& word) { return is_digit(word.front()); });
  return words;
}

bool is_among(std::string_view word, std::string_view list) {
  const auto has = [&](std::string_view form) {
    return list.find(concat(' ', form, ' ')) != std::string_view::npos;
  };
  return has(word) || (word.ends_with('s') && has(word.substr(0, word.size() - 1)));
}

bool any_among(const Words& words, std::string_view list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, list); });
}

bool all_among(const Words& words, std::string_view list) {
  return std::ranges::all_of(words, [&](const std::string& word) { return is_among(word, list); });
}

bool says_little(const std::string& word) {
  return word != "no" &&
         (word.size() < 3 || is_among(word, filler_words) || direction_by_name(word));
}

Role first_fit(const Words& words) {
  for (const auto& [role, list] : vocabulary) {
    if (any_among(words, list)) return role;
  }
  return Role::unknown;
}

/// A "DrawBridge" or a "HiddenPath" is not always there to be walked on.
bool may_come_and_go(const Words& words) {
  const auto is_floor = [](const std::string& word) { return first_fit({word}) == Role::floor; };
  return any_among(
             words,
             " hidden secret invisible magic electric toxic falling vanishing quick sinking ") ||
         (any_among(words, " bridge ladder ") && !std::ranges::all_of(words, is_floor));
}

/// An "ExitLadder" is a way out, but a "GoalKeeper" is not, and many things have an end.
bool is_way_out(const Words& words) {
  constexpr EnumSet<Role> ways{Role::exit,  Role::portal, Role::stairs,
                               Role::floor, Role::pit,    Role::target};
  constexpr std::string_view marks = " line post pole hatch star ring circle room ";
  if (!any_among(words, " exit goal finish win ")) {
    return all_among(words, concat(marks, "end game stage maze dungeon "));
  }
  return ways.has(first_fit({words.back()})) || is_among(words.back(), marks) ||
         is_among(words.back(), colour_words);
}

/// A "PlayerCharacter" is the player, but a "PlayerHouse" is not.
bool is_way_in(const Words& words) {
  const auto is_start = [](const std::string& word) { return first_fit({word}) == Role::start; };
  if (!any_among(words, " player hero ")) return std::ranges::all_of(words, is_start);
  return is_start(words.back()) || is_among(words.back(), colour_words) ||
         is_among(words.back(),
                  " character char avatar actor pawn unit token body controller prefab instance "
                  "one two starting initial init origin spawner ");
}

/// A name that lets a walker through, or says where it starts or ends, must mean just that: a
/// "DirtPile" is no dirt, a "BossSpawn" no start, and an "ExitSign" no exit.
bool is_doubtful(Role role, Words words) {
  if (role == Role::exit) words.erase(std::ranges::find(words, "to"), words.end());
  std::erase_if(words, says_little);
  if (words.empty()) return false;
  const Role last = first_fit({words.back()});
  const bool denied = any_among(words, " no not non fake false broken dead ");
  switch (role) {
    case Role::floor:
      return denied || last == Role::unknown || may_come_and_go(words);
    case Role::ice:
      return denied || last == Role::unknown;
    case Role::ignore:  // an enemy's spawn or target is harmless, but a "LightBridge" is no light
      return denied || any_among(words, concat(blocking_words, "laser ")) ||
             (last != Role::ignore && last != Role::start && last != Role::target);
    case Role::stairs:
      return denied || last != Role::stairs;
    case Role::fragile:
      return last == Role::unknown && words.back() != "platform";
    case Role::start:
      return !is_way_in(words);
    case Role::exit:
      return denied || any_among(words, " patrol waypoint ") || !is_way_out(words);
    case Role::key:
      return denied || last == Role::wall;
    default:
      return false;
  }
}

}  // namespace

Role role_by_name(std::string_view name) {
  const Words words = words_but_numbers(name);
  if (words.empty()) return Role::unknown;
  // Layers are often named for where they are drawn.
  if (words.size() == 2 && words.back() == "player") {
    if (is_among(words.front(), " above over ")) return Role::ignore;
    if (is_among(words.front(), " below under behind ")) return Role::floor;
  }
  const Role role = first_fit(words);
  // The last word says what a thing is: a "KeyDoor" is a door, and a "TorchSwitch" a switch.
  const Role last = first_fit({words.back()});
  const bool works = last == Role::door || last == Role::key || last == Role::button ||
                     last == Role::toggle || last == Role::plate;
  if ((role == Role::ignore && (works || last == Role::wall || last == Role::hazard)) ||
      ((role == Role::key || role == Role::door) && works && !is_among(words.back(), " locked "))) {
    return last;
  }
  if ((role == Role::portal && any_among(words, " destination dest target to out end landing ")) ||
      (role == Role::exit && words.back() == "exit" && any_among(words, portal_words))) {
    return Role::warp_end;
  }
  if (role == Role::exit && any_among(words, crate_words)) return Role::target;
  if (is_doubtful(role, words) || words == Words{"breakable"}) return Role::unknown;
  // Most boxes in an editor are only rectangles.
  const auto is_box = [](const std::string& word) {
    return is_among(word, " box boxes wood wooden ");
  };
  return std::ranges::all_of(words, is_box) && words.back().starts_with("box") ? Role::crate : role;
}

std::optional<Direction> direction_by_name(std::string_view name) {
  const Words words = words_in(name);
  for (const Direction way : directions) {
    if (any_among(words, direction_words[static_cast<std::size_t>(way)])) return way;
  }
  return std::nullopt;
}

std::string colour_by_name(std::string_view name) {
  Words words = words_in(name);
  std::erase_if(words, [](const std::string& word) {
    return is_among(word, door_words) || is_among(word, key_words) || direction_by_name(word) ||
           is_among(
               word,
               " button switch lever toggle plate pressure floor top bottom horizontal vertical h "
               "v "
               " open closed shut on off item small pickup collectible object obj entity prefab ");
  });
  return join(words, "_");
}

std::vector<std::string> words_among(std::string_view name, std::string_view list) {
  Words words = words_in(name);
  std::erase_if(words, [&](const std::string& word) { return !is_among(word, list); });
  return words;
}

bool has_word(std::string_view name, std::string_view list) {
  return any_among(words_in(name), list);
}

bool is_denial(std::string_view value) { return is_among(lower_case(value), " false 0 no none "); }

bool sounds_solid(std::string_view field, std::string_view value) {
  Words words = words_in(field);
  const bool denied = is_denial(value);
  if (any_among(words, " walkable passable traversable ")) return denied;
  if (any_among(words, " solid collide collision collidable blocked blocking wall "))
    return !denied;
  // Other words must be all that it says: "blocksLight" and "walkSpeed" stop nobody.
  std::erase_if(words, [](const std::string& word) {
    return is_among(word, " is has can on through player move movement path way ");
  });
  if (words.size() != 1) return false;
  return denied ? any_among(words, " walk pass cross enter ") : any_among(words, blocking_words);
}

bool sounds_passable(std::string_view field, std::string_view value) {
  return sounds_solid(field, is_denial(value) ? "true" : "false");
}

bool sounds_locked(std::string_view field, std::string_view value) {
  if (has_word(field, " unlocked ")) return is_denial(value);
  // A "spriteKey" only looks something up.
  if (has_word(field, " sprite texture image atlas anim animation dialog dialogue text sound "))
    return false;
  return !is_denial(value) &&
         has_word(field, " lock locked key need needed require required condition ");
}

bool sounds_shut(std::string_view field, std::string_view value) {
  if (has_word(field, " open opened unlocked active activated enabled powered lowered extended "))
    return is_denial(value);
  if (is_denial(value)) return false;
  return sounds_locked(field, value) ||
         (value == "true" && has_word(field,
                                      " closed shut sealed inactive disabled raised broken hidden "
                                      "all collect kill defeat ")) ||
         (is_digit(value.empty() ? ' ' : value.front()) &&
          has_word(field, concat(price_words, "min minimum kill ")));
}

bool names_obstacle(std::string_view name) {
  const Words words = words_but_numbers(name);
  return any_among(words, " locked ") ||
         (!words.empty() &&
          is_among(words.back(), concat(blocking_words, "wall door gate boulder ")));
}

bool hints_at_obstacle(std::string_view name) {
  constexpr EnumSet<Role> obstacles{Role::wall,  Role::door, Role::hazard,
                                    Role::crate, Role::pit,  Role::water};
  return obstacles.has(role_by_name(name)) ||
         has_word(name, concat(body_words, "guard guardian sentry keeper gatekeeper bouncer "));
}

bool is_intangible(std::string_view name) {
  Words words = words_but_numbers(name);
  std::erase_if(words,
                [](const std::string& word) { return is_among(word, " zone area point layer "); });
  return !words.empty() && !any_among(words, hazard_words) &&
         is_among(words.back(), intangible_words);
}

bool is_plainly_passable(std::string_view name) {
  constexpr EnumSet<Role> passable{Role::floor, Role::ignore, Role::start, Role::target};
  return std::ranges::all_of(words_but_numbers(name), [&](const std::string& word) {
    return !is_among(word, body_words) && (passable.has(first_fit({word})) || says_little(word) ||
                                           is_among(word, concat(colour_words, look_words)));
  });
}

bool is_ordinary(std::string_view name) {
  return all_among(words_in(colour_by_name(name)),
                   concat(look_words, filler_words,
                          "exit front back cell prison rusty brass sliding double security "));
}

}  // namespace wend::editors
