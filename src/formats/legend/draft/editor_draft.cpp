// Names give each sort a first role. What else is on the map then confirms it, or leaves it open.
#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "core/enum_set.hpp"
#include "core/text.hpp"
#include "formats/legend/draft/drafts.hpp"
#include "formats/legend/draft/locks.hpp"
#include "formats/legend/draft/portals.hpp"
#include "formats/legend/draft/survey.hpp"
#include "formats/toml_writing.hpp"

namespace wend::editors {
namespace {

/// A field in which the exits of one puzzle differ, and which may say where they lead.
std::string_view differing_destination(const Sort& exit) {
  constexpr std::string_view words =
      " name target next to destination dest map level scene room leads type kind ";
  if (exit.count < 2) return {};
  for (const auto& [field, values] : tally_of(exit, false)) {
    const bool differ = exit.puzzles == 1
                            ? std::cmp_less(values.begin()->second, exit.members.size())
                            : values.size() > exit.in_puzzle.size();
    if (differ && has_word(field, words)) return field;
  }
  return {};
}

class EditorDrafter {
 public:
  explicit EditorDrafter(const EditorMap& map) : map_(map), sorts_(sorts_on(map)) {}

  std::string write() {
    const bool may_have_bridges = has(Role::water) || has(Role::pit);
    settle_crates();
    doubt_floors();
    doubt_disguises();
    doubt_one_sided();
    doubt_conditions();
    doubt_second_exits();
    spare_floor(map_, sorts_);
    const std::optional<DraftEntry> unpainted = survey_walls(map_, sorts_);
    for (Sort* crate : in_role(Role::crate)) {
      if (crate->in_wall) crate->give_up("one is in a wall; can they be pushed?");
    }
    const PortalGuess portals = guess_portals(sorts_, !map_.unless_joined.empty());
    const bool had_doors = has(Role::door);
    const LockGuess locks = guess_locks(sorts_);
    DraftEntries floor = entries_for(Role::floor);
    std::ranges::copy(locks.floor, std::back_inserter(floor));
    DraftEntries undecided = doubts();
    if (unpainted) undecided.push_back(*unpainted);
    const std::string ignore = line("ignore", Role::ignore);
    return concat(
        line("wall", Role::wall), assignment("floor", floor), openings(may_have_bridges), start(),
        line("exit", Role::exit), goal(had_doors || has(Role::door)), line("crates", Role::crate),
        line("targets", Role::target), line("pits", Role::pit), line("fragile", Role::fragile),
        line("ice", Role::ice), line("resets", Role::reset), by_direction("one_way", Role::one_way),
        by_direction("belts", Role::belt), assignment("portals", portals.portals),
        assignment("warps", portals.warps), assignment("stairs", portals.stairs),
        ignore.empty()
            ? ""
            : "\n# A player walks through all of these. Move up any that block the way.\n",
        ignore, undecided_lines(undecided), locks.tables);
  }

 private:
  [[nodiscard]] Sorts in_role(Role role) { return sorts_in_role(sorts_, role); }
  [[nodiscard]] bool has(Role role) { return !in_role(role).empty(); }

  [[nodiscard]] DraftEntries entries_for(Role role, std::optional<Direction> way = {}) const {
    DraftEntries entries;
    for (const Sort& sort : sorts_) {
      if (sort.role == role && (!way || sort.way == way)) entries.push_back(sort.entry());
    }
    return entries;
  }

  [[nodiscard]] std::string line(std::string_view key, Role role) const {
    return assignment(key, entries_for(role));
  }

  [[nodiscard]] std::string by_direction(std::string_view key, Role role) const {
    std::string text;
    for (const Direction way : directions)
      text += assignment(concat(key, '.', way), entries_for(role, way));
    return text;
  }

  /// Crates may fill water, and a "goal" may be theirs.
  void settle_crates() {
    const std::size_t crates = count_of(in_role(Role::crate));
    for (Sort& sort : sorts_) {
      if (sort.role == Role::water) sort.role = crates > 0 ? Role::pit : Role::wall;
      if (sort.role == Role::target && crates == 0) sort.give_up("there is no crate for it");
    }
    if (crates == 0 || has(Role::target)) return;
    const Sorts exits = in_role(Role::exit);
    for (Sort* exit : exits) {
      if (!has_word(exit->name, " goal ")) continue;
      if (exits.size() > 1 || (exit->count > 1 && exit->count <= crates)) {
        exit->role = Role::target;
      } else if (exit->count <= crates && !has(Role::plate) && !has(Role::pit) && !has(Role::key)) {
        exit->give_up("an `exit` for the player, or one of the `targets` for a crate?");
      }
    }
  }

  /// A layer called "Ground" may hold the walls too, or lava.
  void doubt_floors() {
    constexpr EnumSet<Role> in_the_way{Role::hazard, Role::wall, Role::water, Role::pit, Role::ice};
    const bool has_walls = has(Role::wall) || has(Role::pit);
    for (Sort* floor : in_role(Role::floor)) {
      const auto differs = [&](const Traits* member) {
        return member->tile != floor->members.front()->tile ||
               member->value != floor->members.front()->value;
      };
      if (!has_walls && floor->tests.front().starts_with("layer") &&
          std::ranges::any_of(floor->members, differs)) {
        floor->give_up("no wall was found: are some of these tiles walls?");
      }
      floor->doubt_field(field_where(*floor, [&](std::string_view name, std::string_view value) {
        return (role_by_name(name) == Role::hazard && !is_denial(value)) ||
               in_the_way.has(role_by_name(value)) || sounds_shut(name, value);
      }));
    }
  }

  /// A class such as "Item" leaves it to a name or a field to say what each is. A chest with a
  /// lock may use up a key, or hold one, wherever it stands.
  void doubt_disguises() {
    for (Sort& sort : sorts_) {
      if (sort.role != Role::floor && sort.role != Role::ignore) continue;
      if (has_word(sort.name, " torch light sign shadow camera sound label note comment "))
        continue;
      if (!is_intangible(sort.name)) sort.doubt_field(field_where(sort, sounds_locked));
      for (const std::string_view name : names_given(sort)) {
        if (names_obstacle(name)) sort.give_up("one is called " + toml_string(name));
      }
    }
  }

  /// A field may make a door, or a stretch of floor, passable from one side only.
  void doubt_one_sided() {
    for (Sort& sort : sorts_) {
      if (sort.role != Role::door && sort.role != Role::floor) continue;
      sort.doubt_field(field_where(sort, [](std::string_view name, std::string_view value) {
        const bool says_one_way = has_word(name, " one ") && has_word(name, " way sided ");
        return (says_one_way || has_word(name, " oneway ")) && !is_denial(value);
      }));
    }
  }

  /// A key may have a price or appear later, and a door may shut again after a time.
  void doubt_conditions() {
    constexpr EnumSet<Role> works{Role::key, Role::button, Role::toggle, Role::plate, Role::door};
    for (Sort& sort : sorts_) {
      if (!works.has(sort.role)) continue;
      sort.doubt_field(field_where(sort, [&](std::string_view name, std::string_view value) {
        if (has_word(name, " timed timer timeout duration "))
          return !is_denial(value) && !has_word(name, " anim animation fade sound ");
        if (sort.role != Role::key) return false;
        return has_word(name,
                        is_denial(value) ? " active enabled visible " : " hidden price cost ");
      }));
    }
  }

  /// Any exit ends a level, so a "Goal" that is none, a secret exit or the way back would hide an
  /// "Exit" that is walled off.
  void doubt_second_exits() {
    const Sorts exits = in_role(Role::exit);
    const auto rank = [](const Sort* exit) {
      const std::string rest = colour_by_name(exit->name);
      return rest == "exit" || rest == "level_exit" ? 2 : int{has_word(exit->name, " exit ")};
    };
    for (Sort* exit : exits) {
      const auto is_rival = [&](const Sort* other) {
        const auto is_there_too = [&](const auto& puzzle) {
          return other->in_puzzle.contains(puzzle.first);
        };
        return other->first != exit->first && rank(other) >= rank(exit) &&
               std::ranges::any_of(exit->in_puzzle, is_there_too);
      };
      if (std::ranges::any_of(exits, is_rival))
        exit->give_up("any exit ends the level: is this one?");
      if (const std::string_view field = differing_destination(*exit); !field.empty())
        exit->give_up("any exit ends the level, but they differ in " + toml_string(field));
    }
  }

  [[nodiscard]] DraftEntries doubts() {
    DraftEntries entries;
    for (const Sort* sort : in_role(Role::unknown)) entries.push_back(sort->entry());
    for (const Sort* exit : in_role(Role::exit)) {
      if (!field_where(*exit, sounds_shut).empty())
        entries.push_back({exit->selector(), "the exit seems locked; it can be a `door` too"});
    }
    return entries;
  }

  [[nodiscard]] std::string openings(bool may_have_bridges) const {
    constexpr EnumSet<Role> ways_through{Role::door, Role::portal, Role::stairs, Role::start,
                                         Role::exit};
    DraftEntries entries;
    for (const Sort& sort : sorts_) {
      if (sort.in_wall && ways_through.has(sort.role))
        entries.push_back({sort.selector(), "drawn on a wall"});
      if (may_have_bridges && sort.role == Role::floor && has_word(sort.name, " bridge "))
        entries.push_back({sort.selector(), "a way across what lies under it"});
    }
    return assignment("open", entries);
  }

  [[nodiscard]] std::string start() {
    const Sorts starts = in_role(Role::start);
    if (starts.empty()) return concat(no_start_lines, line("start", Role::start));
    std::map<std::size_t, std::size_t> in_puzzle;
    std::size_t most = 0;
    for (const Sort* sort : starts) {
      for (const auto& [puzzle, count] : sort->in_puzzle)
        most = std::max(most, in_puzzle[puzzle] += count);
    }
    if (most == 1) return line("start", Role::start);
    return concat("# FILL IN: pick one start by adding `at = [", starts.front()->first.x, ", ",
                  starts.front()->first.y,
                  "]` and list the rest under `floor`, or say `walkers = ", most, "`.\n",
                  line("start", Role::start));
  }

  [[nodiscard]] std::string goal(bool has_doors) {
    std::vector<std::string> goals;
    // A key that opens no door is likely what the exit asks for.
    if (has(Role::exit) && has(Role::key) && !has_doors) goals.emplace_back("keys");
    if (has(Role::exit)) goals.emplace_back("exit");
    if (has(Role::target)) goals.emplace_back("targets");
    return goals.empty() ? std::string(no_exit_lines) : goal_line(goals);
  }

  const EditorMap& map_;
  std::vector<Sort> sorts_;
};

}  // namespace

std::string draft_for_editor(const EditorMap& map) { return EditorDrafter(map).write(); }

bool has_stairs(const EditorMap& map) {
  std::vector<Sort> sorts = sorts_on(map);
  return !sorts_in_role(sorts, Role::stairs).empty();
}

}  // namespace wend::editors
