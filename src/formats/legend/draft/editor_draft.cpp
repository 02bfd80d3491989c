// The walls are guessed first and put on the map, to see what stands in them and where the floor
// is.
#include <algorithm>
#include <map>
#include <optional>

#include "core/text.hpp"
#include "formats/legend/apply.hpp"
#include "formats/legend/draft/drafts.hpp"
#include "formats/legend/draft/locks.hpp"
#include "formats/legend/pieces.hpp"
#include "formats/toml_writing.hpp"

namespace wend::editors {
namespace {

using DraftEntries = std::vector<DraftEntry>;

std::string assignment(std::string_view key, const DraftEntries& entries) {
  if (entries.empty()) return "";
  if (entries.size() == 1) {
    return concat(key, " = ", entries.front().selector, "  # ", entries.front().comment, '\n');
  }
  std::string text = concat(key, " = [\n");
  for (const auto& [selector, comment] : entries)
    text += concat("  ", selector, ",  # ", comment, '\n');
  return text + "]\n";
}

bool is_landmark(Role role) {
  return role != Role::ignore && role != Role::wall && role != Role::floor && role != Role::one_way;
}

class EditorDrafter {
 public:
  explicit EditorDrafter(const EditorMap& map) : map_(map), sorts_(sorts_on(map)) {}

  std::string write() {
    try_walls();
    LockGuess locks = guess_locks(sorts_);
    DraftEntries floor = entries_for(Role::floor);
    floor.insert(floor.end(), locks.floor.begin(), locks.floor.end());
    const DraftEntries start = start_entries(floor);
    for (const Sort& sort : sorts_) {
      if (sort.in_wall && (sort.role == Role::start || sort.role == Role::exit)) {
        locks.open.push_back({sort.selector(), "drawn on a wall"});
      }
    }
    const DraftEntries exit = exit_entries();
    DraftEntries ignore = entries_for(Role::unknown);
    std::ranges::move(entries_for(Role::ignore), std::back_inserter(ignore));
    return concat(
        assignment("wall", entries_for(Role::wall)), assignment("floor", floor),
        assignment("open", locks.open), assignment("start", start),
        exit.empty() ? "# No exit was found, so the goal is every key. Name one as `exit`.\n" : "",
        assignment("exit", exit), has(Role::exit) ? exit_goal_line : "",
        assignment("portals", locks.portals), one_way(),
        ignore.empty()
            ? ""
            : "\n# A player walks through all of these. Move up any that block the way.\n",
        assignment("ignore", ignore), locks.tables);
  }

 private:
  [[nodiscard]] DraftEntries entries_for(Role role) const {
    DraftEntries entries;
    for (const Sort& sort : sorts_) {
      if (sort.role == role) entries.push_back({sort.selector(), sort.census()});
    }
    return entries;
  }

  [[nodiscard]] bool has(Role role) const {
    return std::ranges::any_of(
        sorts_, [&](const Sort& sort) { return sort.role == role && sort.count > 0; });
  }

  void try_walls() {
    DraftEntries landmarks;
    std::map<const Traits*, Sort*> sort_of;
    for (Sort& sort : sorts_) {
      const bool is_object = !map_.layers[sort.members.front()->layer].has_cells();
      if (!is_landmark(sort.role) || (sort.role == Role::unknown && !is_object)) continue;
      landmarks.push_back({sort.selector(), ""});
      for (const Traits* member : sort.members) sort_of[member] = &sort;
    }
    const std::string text =
        assignment("wall", entries_for(Role::wall)) + assignment("start", landmarks);
    Legend legend = parse_legend({text, "the draft"});
    bind_words(legend, map_);
    Ground ground(map_, grid_for(legend, map_));
    Inventory inventory(legend, map_, ground);
    std::set<Place> taken;
    for (const Piece& piece : inventory.pieces()) {
      const auto sort = sort_of.find(piece.traits);
      if (piece.left_out() || sort == sort_of.end()) continue;
      const auto walled = [&](Block block) {
        block = block.within(ground.bounds());
        bool all = true;
        block.each([&](Place place) { all = all && ground.is_wall(place); });
        return all;
      };
      const bool stands = sort->second->role != Role::door && sort->second->role != Role::exit;
      sort->second->in_wall |=
          stands ? ground.is_wall(piece.place) : std::ranges::all_of(piece.blocks, walled);
      if (sort->second->role == Role::start) starts_.try_emplace(piece.place, sort->second);
      taken.insert(piece.place);
    }
    ground.bounds().each([&](Place place) {
      if (ground.is_wall(place) || taken.contains(place)) return;
      if (!first_free_) first_free_ = place;
      last_free_ = place;
    });
  }

  [[nodiscard]] DraftEntries start_entries(DraftEntries& floor) const {
    if (starts_.size() == 1) return entries_for(Role::start);
    std::ranges::move(entries_for(Role::start), std::back_inserter(floor));
    if (starts_.empty()) {
      return {{toml_place(first_free_.value_or(Place{})),
               "CHANGE THIS: no start was found, so it is the first free cell"}};
    }
    const auto& [place, sort] = *starts_.begin();
    return {{sort->selector({"at = " + toml_place(place)}),
             concat("CHECK THIS: it is the first of ", starts_.size(), " starts")}};
  }

  [[nodiscard]] DraftEntries exit_entries() const {
    DraftEntries exits = entries_for(Role::exit);
    if (!has(Role::exit) && !has(Role::key) && !has(Role::button)) {
      exits.push_back({toml_place(last_free_.value_or(Place{})),
                       "CHANGE THIS: no exit was found, so it is the last free cell"});
    }
    return exits;
  }

  [[nodiscard]] std::string one_way() const {
    std::string text;
    for (const Direction way : directions) {
      DraftEntries entries;
      for (const Sort& sort : sorts_) {
        if (sort.role != Role::one_way || direction_by_name(sort.name) != way) continue;
        entries.push_back({sort.selector(), sort.census()});
      }
      text += assignment(concat("one_way.", way), entries);
    }
    return text;
  }

  const EditorMap& map_;
  std::vector<Sort> sorts_;
  std::map<Place, const Sort*> starts_;
  std::optional<Place> first_free_;
  std::optional<Place> last_free_;
};

}  // namespace

std::string draft_for_editor(const EditorMap& map) { return EditorDrafter(map).write(); }

}  // namespace wend::editors
