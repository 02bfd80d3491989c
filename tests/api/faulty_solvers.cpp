#include "api/faulty_solvers.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <deque>
#include <map>
#include <set>
#include <tuple>
#include <vector>

namespace wend::testing {
namespace {

class Day18 {
 public:
  Day18(const std::string& input, bool split, Shortcut shortcut)
      : map_(input), row_(static_cast<int>(input.find('\n')) + 1), shortcut_(shortcut) {
    const int centre = static_cast<int>(map_.find('@'));
    if (split) {
      map_.replace(centre - row_ - 1, 3, "@#@").replace(centre - 1, 3, "###");
      map_.replace(centre + row_ - 1, 3, "@#@");
    }
    for (int cell = 0; cell < static_cast<int>(map_.size()); ++cell) {
      if (map_[cell] == '@') starts_.push_back(cell);
      if (std::islower(map_[cell]) != 0) keys_.push_back(cell);
    }
    if (is(Shortcut::ways_in_one_tree)) {
      for (const int start : starts_) flood(start, ~0U, &tree_);
    }
  }

  std::optional<int> solve() {
    if (is(Shortcut::sixteen_keys_at_most) && keys_.size() > 16) return std::nullopt;
    if (!is(Shortcut::quadrants_apart)) return search(starts_, 0);
    int total = 0;
    for (const int start : starts_) {
      unsigned foreign = 0;
      const std::vector<Way> ways = flood(start, ~0U);
      for (const int key : keys_) foreign |= ways[key].steps < 0 ? bit(key) : 0;
      total += search({start}, foreign).value();
    }
    return total;
  }

 private:
  struct Way {
    int steps = -1;
    unsigned doors = 0;
    unsigned keys = 0;
  };
  using Edges = std::set<std::pair<int, int>>;

  [[nodiscard]] bool is(Shortcut shortcut) const { return shortcut_ == shortcut; }
  [[nodiscard]] unsigned bit(int cell) const { return 1U << (std::tolower(map_[cell]) - 'a'); }

  [[nodiscard]] bool is_open_centre(int cell) const {
    const auto row = [&](int middle) { return map_.substr(middle - 1, 3); };
    return row(cell - row_) + row(cell) + row(cell + row_) == "....@....";
  }

  [[nodiscard]] std::pair<bool, bool> quadrant(int cell) const {
    return {cell % row_ < starts_[0] % row_, cell < starts_[0]};
  }

  [[nodiscard]] bool may_step(int from, int to, unsigned open, bool in_tree) const {
    if (map_[to] == '#' || (std::isupper(map_[to]) != 0 && (open & bit(to)) == 0)) return false;
    return !in_tree || tree_.contains(std::minmax({from, to}));
  }

  std::vector<Way> flood(int from, unsigned open, Edges* tree = nullptr) const {
    std::vector<Way> ways(map_.size());
    ways[from].steps = 0;
    for (std::deque<int> queue{from}; !queue.empty();) {
      const int cell = queue.front();
      queue.pop_front();
      if (is(Shortcut::keys_block_the_way) && cell != from && std::islower(map_[cell]) != 0)
        continue;
      for (const int next : {cell - row_, cell + 1, cell + row_, cell - 1}) {
        const bool in_tree = tree == nullptr && !tree_.empty();
        if (ways[next].steps >= 0 || !may_step(cell, next, open, in_tree)) continue;
        const bool door = std::isupper(map_[next]) != 0;
        ways[next] = {ways[cell].steps + 1, ways[cell].doors | (door ? bit(next) : 0),
                      ways[cell].keys | (std::islower(map_[next]) != 0 ? bit(next) : 0)};
        if (tree != nullptr) tree->insert(std::minmax({cell, next}));
        is(Shortcut::depth_first_ways) ? queue.push_front(next) : queue.push_back(next);
      }
    }
    return ways;
  }

  Way way(int from, int to, unsigned held) {
    const auto with = [&](unsigned open) {
      std::vector<Way>& ways = floods_[{from, open}];
      if (ways.empty()) ways = flood(from, open);
      return ways[to];
    };
    if (is(Shortcut::always_through_the_start) && is_open_centre(starts_[0]) &&
        from != starts_[0] && quadrant(from) != quadrant(to)) {
      const Way back = way(starts_[0], from, held);
      const Way on = way(starts_[0], to, held);
      return on.steps < 0 ? on : Way{back.steps + on.steps, 0, on.keys};
    }
    if (is(Shortcut::ignores_doors)) return with(~0U);
    if (is(Shortcut::way_with_fewest_doors) && with(0).steps >= 0) return with(0);
    if (!is(Shortcut::one_way_for_each_pair)) return with(held);
    return (with(~0U).doors & ~held) == 0 ? with(~0U) : Way{};
  }

  [[nodiscard]] bool is_dead_end(int cell) const {
    const std::array sides{cell - row_, cell + 1, cell + row_, cell - 1};
    return std::ranges::count_if(sides, [&](int side) { return map_[side] != '#'; }) == 1;
  }

  using State = std::tuple<int, unsigned, std::vector<int>>;

  std::vector<State> after(const State& state) {
    const auto& [steps, held, walkers] = state;
    std::vector<State> next;
    for (std::size_t walker = 0; walker < walkers.size(); ++walker) {
      for (const int key : keys_) {
        const Way found = (held & bit(key)) == 0 ? way(walkers[walker], key, held) : Way{};
        if (found.steps < 0 || (is(Shortcut::only_dead_end_keys) && !is_dead_end(key))) continue;
        std::get<2>(next.emplace_back(steps + found.steps, held | found.keys, walkers))[walker] =
            key;
      }
    }
    if (is(Shortcut::nearest_key_first) && !next.empty()) next = {std::ranges::min(next)};
    return next;
  }

  std::optional<int> search(const std::vector<int>& starts, unsigned given) {
    unsigned all = 0;
    for (const int key : keys_) all |= bit(key);
    std::set<std::pair<unsigned, std::vector<int>>> seen;
    for (std::set<State> open{{is(Shortcut::counts_the_start) ? 1 : 0, given, starts}};
         !open.empty();) {
      const State state = open.extract(open.begin()).value();
      const auto& [steps, held, walkers] = state;
      if (held == all) return steps;
      if (!seen.emplace(held, is(Shortcut::forgets_where_it_stands) ? starts : walkers).second) {
        continue;
      }
      for (State& next : after(state)) open.insert(std::move(next));
    }
    return std::nullopt;
  }

  std::string map_;
  int row_;
  Shortcut shortcut_;
  std::vector<int> starts_;
  std::vector<int> keys_;
  Edges tree_;
  std::map<std::pair<int, unsigned>, std::vector<Way>> floods_;
};

}  // namespace

std::optional<int> day18(const std::string& input, bool split, Shortcut shortcut) {
  return Day18(input, split, shortcut).solve();
}

}  // namespace wend::testing
