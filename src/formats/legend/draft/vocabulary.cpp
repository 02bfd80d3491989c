#include "formats/legend/draft/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view door_words = " door gate lock locked doorway ";
constexpr std::string_view key_words = " key keycard ";

/// The first that fits decides: an "enemy_spawn" is no start, and a "wall_button" no wall.
constexpr std::array<std::pair<Role, std::string_view>, 10> vocabulary{{
    {Role::ignore,
     " enemy enemies monster mob npc camera light torch decor decoration deco shadow "},
    {Role::key, key_words},
    {Role::door, door_words},
    {Role::button, " button switch switches lever plate "},
    {Role::exit, " exit goal finish end win "},
    {Role::portal, " portal teleport teleporter warp "},
    {Role::start, " player start spawn spawnpoint hero entrance "},
    {Role::one_way, " conveyor conveyer arrow oneway way ledge "},
    {Role::wall,
     " wall collision collider collide collidable solid block blocked blocker blocking obstacle "
     "impassable unwalkable water lava pit hole rock tree fence pillar column statue table chair "
     "barrel crate podium furniture "},
    {Role::floor, " floor ground path grass walkable road bridge ladder background "},
}};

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

bool is_among(std::string_view word, std::string_view list) {
  const auto has = [&](std::string_view form) {
    return list.find(concat(' ', form, ' ')) != std::string_view::npos;
  };
  return has(word) || (word.ends_with('s') && has(word.substr(0, word.size() - 1)));
}

bool any_among(const Words& words, std::string_view list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, list); });
}

}  // namespace

Role role_by_name(std::string_view name) {
  const Words words = words_in(name);
  for (const auto& [role, list] : vocabulary) {
    if (!any_among(words, list)) continue;
    // A "KeyDoor" is a door, and a "DoorKey" a key.
    const bool ends_as_door = is_among(words.back(), door_words);
    return role == Role::key && ends_as_door ? Role::door : role;
  }
  return Role::unknown;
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
           is_among(word, " button switch lever top bottom horizontal vertical closed item ");
  });
  return join(words, "_");
}

bool sounds_locked(std::string_view name) { return any_among(words_in(name), " lock locked key "); }

bool sounds_solid(std::string_view field, std::string_view value) {
  const Words words = words_in(field);
  const bool denied = is_among(lower_case(value), " false 0 no none ");
  if (any_among(words, " walkable passable ")) return denied;
  return !denied && any_among(words, " solid collide collision collidable blocked blocking wall ");
}

}  // namespace wend::editors
