#include "formats/legend/draft/plain_locks.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace wend::editors {
namespace {

void ask_whether_it_opens(const Sort& key, Sort& door) {
  door.give_up(concat("a door below, but does ", key.selector(), " open it?"));
}

/// A plain key fits an "IronDoor", if that is the only sort of door. Any other door with no key
/// of its own stays shut; but only the user knows whether a locked chest uses the key up.
void offer_plain_keys(DraftLock& plain, LocksByColour& colours) {
  const bool has_one_sort_of_door = std::ranges::count_if(colours, [](auto& colour) {
                                      return !colour.second.doors.empty();
                                    }) == 1;
  for (auto& [name, colour] : colours) {
    if (!colour.keys.empty() || colour.doors.empty()) continue;
    const std::string& called = colour.doors.front()->name;
    if (has_word(called, rank_words)) continue;
    const auto is_its_colour = [&colour = name](auto /*field*/, std::string_view value) {
      return colour_by_name(value) == colour;
    };
    if (has_one_sort_of_door &&
        (is_ordinary(called) || !field_where(*plain.keys.front(), is_its_colour).empty())) {
      plain.doors = std::exchange(colour.doors, {});
    } else if (plain.doors.empty() || !has_word(called, colour_words)) {
      for (Sort* door : colour.doors) ask_whether_it_opens(*plain.keys.front(), *door);
    }
  }
}

/// The same the other way round, if only one sort of key has no door of its own.
void offer_plain_doors(DraftLock& plain, LocksByColour& colours) {
  const auto is_spare = [](const auto& colour) {
    return colour.second.doors.empty() && colour.second.keys.size() == 1 &&
           colour.second.keys.front()->role == Role::key;
  };
  if (std::ranges::count_if(colours, is_spare) != 1) return;
  Sorts& keys = std::ranges::find_if(colours, is_spare)->second.keys;
  if (is_ordinary(keys.front()->name)) {
    plain.keys = std::exchange(keys, {});
  } else {
    for (Sort* door : plain.doors) ask_whether_it_opens(*keys.front(), *door);
  }
}

}  // namespace

void pair_plain_locks(LocksByColour& colours) {
  const auto plain = colours.find("");
  if (plain == colours.end()) return;
  if (plain->second.keys.empty()) {
    offer_plain_doors(plain->second, colours);
  } else {
    offer_plain_keys(plain->second, colours);
  }
}

}  // namespace wend::editors
