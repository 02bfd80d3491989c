#include "maze/tours/pattern_tables.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "search/state_store.hpp"

namespace wend::tours {

// A walker that moves at all, and does not finish, ends on something that it alone has come for.
bool serves(const Pattern& pattern, Stop stop) {
  if (pattern.starts != stop.starts || (pattern.finishes > 0 && !stop.finish)) return false;
  if (pattern == Pattern{}) return !stop.required;
  const bool wanted = stop.required || stop.coin;
  if (!wanted && pattern.starts + pattern.finishes == 0) return false;
  return pattern.free_ends <= stop.starts + (wanted ? 1 : 0);
}

PatternTables::PatternTables(const Network& network, const Decomposition& parts, Starts starts,
                             Budget& budget)
    : network_(network),
      parts_(parts),
      budget_(budget),
      anywhere_(starts == Starts::anywhere),
      sealing_(anywhere_ && network.finish_is_new),
      walkers_(static_cast<std::uint8_t>(network.walkers())),
      finishes_(network.has_finish() ? 1 : 0) {
  tables_.reserve(parts.size());
  for (PartId part = 0; part < parts.size(); ++part) {
    Table table(budget.memory());
    if (part < network.landmarks.size()) {
      list_landmark_patterns(network.stops[part], table);
    } else if (parts[part].is_leaf()) {
      list_corridor_patterns(network.corridors[part - network.landmarks.size()], table);
    } else if (!match_halves(part, table)) {
      return;
    }
    tables_.push_back(std::move(table));
  }
}

void PatternTables::list_landmark_patterns(Stop stop, Table& table) const {
  if (anywhere_ || serves({}, stop)) table.patterns.emplace_back();
  for (std::uint8_t starts = 0; starts <= walkers_; ++starts) {
    if (anywhere_) stop.starts = starts;
    for (std::uint8_t ends = 0; ends <= walkers_ - finishes_; ++ends) {
      for (std::uint8_t finishes = 0; finishes <= finishes_; ++finishes) {
        Pattern pattern{.links = Pattern{}.links | Pattern::link(0, starts > 0 ? start_slot : 0),
                        .odd = static_cast<std::uint8_t>((starts + ends + finishes) % 2),
                        .starts = starts,
                        .free_ends = ends,
                        .finishes = finishes,
                        .roamer = has_roamer() && starts > 0};
        if (sealing_ && finishes > 0 && starts == 0) pattern.links = Pattern{}.links;
        if (serves(pattern, stop)) table.patterns.push_back(pattern);
      }
    }
  }
}

void PatternTables::list_corridor_patterns(const Corridor& corridor, Table& table) const {
  const std::uint64_t links = Pattern{}.links | Pattern::link(0, 1);
  table.patterns = {{}, {.links = links, .odd = 3}, {.links = links}};
  for (const unsigned from : {0U, 1U}) {
    if (!sealing_ || !network_.stops[corridor.ends[1 - from]].finish) continue;
    table.patterns.push_back({.links = Pattern{}.links | Pattern::link(from, from), .odd = 3});
  }
}

/// It has no links if the two do not go together.
Pattern PatternTables::joined(const Pattern& first, const Pattern& second, const Part& part) const {
  Pattern both{.links = 0,
               .odd = static_cast<std::uint8_t>(first.odd ^ second.odd),
               .free_ends = static_cast<std::uint8_t>(first.free_ends + second.free_ends),
               .finishes = static_cast<std::uint8_t>(first.finishes + second.finishes),
               .roamer = first.roamer || second.roamer};
  if (sealing_ && ((first.sealed() & second.linked()) | (second.sealed() & first.linked())) != 0)
    return both;
  const int free_ends = walkers_ - finishes_;
  const bool may_lack_ends = part.whole != no_part || anywhere_;
  const bool fits =
      (may_lack_ends ? both.free_ends <= free_ends : both.free_ends == free_ends) &&
      (part.whole != no_part ? both.finishes <= finishes_ : both.finishes == finishes_);
  if (fits && !(first.roamer && second.roamer))
    both.links = join_links(first.links, second.links, part);
  return both;
}

bool PatternTables::match_halves(PartId whole, Table& table) {
  constexpr std::size_t most_matches = 40'000'000;
  const Part& part = parts_[whole];
  const auto [first_half, second_half] = part.halves;
  const SlotMap first_slots(parts_[first_half], part);
  const SlotMap second_slots(parts_[second_half], part);
  // Two rows match only if they are odd at the same vertices, apart from the border.
  std::vector<std::array<std::vector<std::pair<Pattern, Row>>, 2>> seconds(
      std::size_t{1} << (part.slots.size() - part.border));
  for (Row row = 0; const Pattern& pattern : patterns(second_half)) {
    const Pattern moved = second_slots.move(pattern);
    seconds[moved.odd >> part.border][moved.roamer ? 1 : 0].emplace_back(moved, row++);
  }
  search::StateStore<Pattern> rows(budget_);
  for (const Pattern& pattern : patterns(first_half)) {
    if (table.first_match.size() % 128 == 1) budget_.check();
    const Pattern first = first_slots.move(pattern);
    for (const auto& group : seconds[first.odd >> part.border]) {
      for (const auto& [second, row] : group) {
        const Pattern both = joined(first, second, part);
        if (both.links == 0) continue;
        const auto [id, fresh] = rows.insert(both);
        if (fresh) table.patterns.push_back(both);
        table.matches.push_back({row, static_cast<Row>(id)});
      }
      table.first_match.push_back(static_cast<std::uint32_t>(table.matches.size()));
    }
    if (rows.size() > std::numeric_limits<Row>::max()) return false;
    if (match_count_ + table.matches.size() > most_matches) return false;
  }
  match_count_ += table.matches.size();
  return true;
}

}  // namespace wend::tours
