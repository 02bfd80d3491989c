#include "api/midway.hpp"

#include <algorithm>
#include <map>

#include "api/key_names.hpp"
#include "core/text.hpp"
#include "maze/names.hpp"

namespace wend::api {
namespace {

/// Where --holding is new, so is this: each --start adds walkers, and none is silently dropped.
std::vector<Place> starts_from(const Arguments& arguments) {
  if (!arguments.has("--holding")) return arguments.places("--start");
  std::vector<Place> starts;
  for (const Setting& option : arguments.options) {
    for (const Place place : Arguments{{}, {option}}.places("--start")) starts.push_back(place);
  }
  return starts;
}

void put_in_hand(Maze& maze, std::size_t kind) {
  const std::string& slot = maze.kinds[kind].slot;
  for (KeyKind& other : maze.kinds) {
    if (slot.empty() || other.slot != slot || &other == &maze.kinds[kind]) continue;
    other.in_hand = 0;
  }
  ++maze.kinds[kind].in_hand;
}

void take_off_map(Maze& maze, std::vector<Key>::iterator key) {
  put_in_hand(maze, key->kind);
  maze.keys.erase(key);
}

/// Takes the keys that are given as "k@3,1", and returns the rest of the text.
std::string take_keys_by_place(Maze& maze, std::string text) {
  for (auto key = maze.keys.begin(); key != maze.keys.end();) {
    const std::string words = concat(key->name, '@', key->place);
    std::size_t at = text.find(words);
    const auto digit_follows = [&] { return text.find_first_of("0123456789", at + words.size()); };
    while (at != std::string::npos && digit_follows() == at + words.size()) {
      at = text.find(words, at + 1);
    }
    if (at == std::string::npos) {
      ++key;
      continue;
    }
    text.replace(at, words.size(), " ");
    take_off_map(maze, key);
    key = maze.keys.begin();
  }
  return text;
}

void take_keys(Maze& maze, const std::string& text) {
  const Maze whole = maze.goal.kinds && !maze.goal.keys ? maze : Maze();
  const std::vector<std::string> names = key_names(maze, take_keys_by_place(maze, text));
  std::map<std::string, std::ptrdiff_t> uses;
  for (const std::string& name : names) ++uses[name];
  for (const std::string& name : names) {
    const auto is_named = [&](const Key& key) {
      return key.name == name || maze.kinds[key.kind].name == name;
    };
    const auto key = std::ranges::find_if(maze.keys, is_named);
    const auto kind = std::ranges::find(maze.kinds, name, &KeyKind::name);
    if (const auto alike = std::ranges::count_if(maze.keys, is_named); alike > uses[name]--) {
      throw Error(concat("--holding: ", alike, " keys are called ", name,
                         "; name each, or say which, as in ", key->name, '@', key->place));
    }
    if (key != maze.keys.end()) {
      take_off_map(maze, key);
    } else if (kind != maze.kinds.end()) {
      if (!kind->spent && kind->in_hand >= kind->needs && std::ranges::count(names, name) > 1) {
        throw Error(concat("--holding: ", name, " is named more often than the maze has it"));
      }
      put_in_hand(maze, static_cast<std::size_t>(kind - maze.kinds.begin()));
    } else {
      throw Error(concat("--holding: the maze has no key '", name, '\''));
    }
  }
  for (const Key& key : maze.keys) {
    const auto count = [&](const Maze& of) {
      return std::ranges::count(of.keys, key.kind, &Key::kind);
    };
    if (count(whole) > count(maze)) {
      throw Error(concat("--holding: the goal kinds would still ask for ", describe(key),
                         "; name every key of its kind"));
    }
  }
}

/// A door that the keys in hand keep open for good is floor to a walker who stands in it.
void clear_doorways(Maze& maze) {
  std::erase_if(maze.doors, [&](const Door& door) {
    const KeyKind& kind = maze.kinds[door.kind];
    return !kind.spent && kind.slot.empty() && kind.in_hand >= kind.needs &&
           std::ranges::find_first_of(door.cells, maze.starts) != door.cells.end();
  });
}

}  // namespace

Option holding_option() {
  return {"--holding", "KEYS",
          "begin with these keys, such as a,c, in hand and gone from the map; see --start"};
}

Midway::Midway(const Arguments& arguments)
    : keys_(arguments.text("--holding")),
      starts_(starts_from(arguments)),
      splits_(arguments.has("--split")) {}

// A maze is split round a lone start, but several walkers are put into the maze as it splits.
std::optional<Place> Midway::start_for_reader() const {
  if (starts_.empty() || (starts_.size() > 1 && splits_)) return std::nullopt;
  return starts_.front();
}

Puzzle Midway::read(ReadOptions& options, const std::function<Puzzle()>& reader) const {
  try {
    return reader();
  } catch (const Error& first) {
    if (!keys_ || !options.start || splits_) throw;
    options.start.reset();
    options.on_note = nullptr;
    try {
      return reader();
    } catch (const Error&) {
      throw first;
    }
  }
}

void Midway::apply(Maze& maze) const {
  if (!keys_ && starts_.size() < 2) return;
  if (starts_.size() > (splits_ ? 1 : 0)) maze.starts = starts_;
  if (keys_ && *keys_ != "none") take_keys(maze, *keys_);
  clear_doorways(maze);
  validate(maze);
}

void Midway::refuse_for_town() const {
  if (keys_) throw Error("--holding does not apply to a town");
  if (starts_.size() > 1) throw Error("--start: a town has one walker");
}

}  // namespace wend::api
