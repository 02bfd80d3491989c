// What the goal can do without: each thing is taken off the map in turn, and the rest is solved.
#include <algorithm>
#include <functional>

#include "core/text.hpp"
#include "maze/analysis/board/questions.hpp"

namespace wend::analysis::board {
namespace {

class SpareFinder {
 public:
  SpareFinder(const Maze& maze, const std::optional<Route>& route, Budget& budget,
              std::vector<Finding>& findings)
      : maze_(maze), route_(route), budget_(budget), findings_(findings) {}

  void try_all() {
    try_each("crate", "crates", maze_.crates,
             [](Maze& changed, Place crate) { std::erase(changed.crates, crate); });
    for (std::size_t index = 0; index < maze_.gates.size(); ++index) {
      const GateGroup& group = maze_.gates[index];
      std::vector<Place> triggers = group.switches;
      triggers.insert(triggers.end(), group.sets.begin(), group.sets.end());
      triggers.insert(triggers.end(), group.clears.begin(), group.clears.end());
      try_each("switch", "switches", triggers, [&](Maze& changed, Place trigger) {
        GateGroup& gates = changed.gates[index];
        for (auto* list : {&gates.switches, &gates.sets, &gates.clears}) std::erase(*list, trigger);
      });
      // The gates still want as many plates, or taking one away would only make them easier.
      try_each("plate", "plates", group.plates, [&](Maze& changed, Place plate) {
        changed.gates[index].needs = group.needs.value_or(group.plates.size());
        std::erase(changed.gates[index].plates, plate);
      });
    }
    if (in_doubt_) throw Stopped(too_many_positions);
  }

 private:
  void try_each(std::string_view one, std::string_view several, const std::vector<Place>& places,
                const std::function<void(Maze&, Place)>& take_off) {
    Finding finding{concat("unneeded-", one)};
    std::vector<std::string> names;
    for (const Place place : places) {
      budget_.check();
      Maze changed = maze_;
      take_off(changed, place);
      const std::optional<bool> spare = still_solvable(changed, route_, budget_);
      in_doubt_ = in_doubt_ || !spare;
      if (spare != true) continue;
      finding.places.push_back(place);
      names.push_back(to_string(place));
    }
    if (names.empty()) return;
    finding.message =
        names.size() == 1
            ? concat("the ", one, " at ", names.front(), " is not needed for the goal")
            : concat("the ", several, " at ", listed(names, 4),
                     " are not all needed: the goal can do without any one");
    findings_.push_back(std::move(finding));
  }

  const Maze& maze_;
  const std::optional<Route>& route_;
  Budget& budget_;
  std::vector<Finding>& findings_;
  bool in_doubt_ = false;
};

}  // namespace

void report_spares(const Maze& maze, const std::optional<Route>& route, Budget& budget,
                   std::vector<Finding>& findings) {
  SpareFinder(maze, route, budget, findings).try_all();
}

}  // namespace wend::analysis::board
