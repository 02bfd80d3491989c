// Fleury's algorithm for an Euler trail: take any pass that leaves the others in reach of some
// walker. Only a locked door makes it go back on a choice.
#include "maze/landmarks/schedule.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>
#include <utility>
#include <vector>

#include "core/random.hpp"

namespace wend::landmarks {
namespace {

class Scheduler {
 public:
  Scheduler(const Rules& rules, const tours::Network& network, std::span<const NodeId> nodes,
            const tours::Tour& tour)
      : rules_(rules),
        network_(network),
        nodes_(nodes),
        left_(tour.passes),
        passes_from_(network.stops.size()),
        marks_(network.stops.size()) {
    for (std::uint32_t corridor = 0; corridor < left_.size(); ++corridor) {
      if (left_[corridor] == std::array{0, 0}) continue;
      for (const std::uint32_t side : {0U, 1U}) {
        passes_from_[network.corridors[corridor].ends[side]].push_back({corridor, side});
        count_left_ += left_[corridor][side];
      }
    }
    for (const NodeId node : StateView(rules.start()).first(rules.walkers())) {
      places_.push_back(static_cast<tours::Vertex>(std::ranges::find(nodes, node) - nodes.begin()));
    }
  }

  std::optional<Route> run() {
    constexpr std::size_t most_dead_ends = 2000;
    line_.push_back({rules_.start(), options()});
    while (!line_.empty() && dead_ends_.size() < most_dead_ends) {
      Frame& frame = line_.back();
      if (rules_.goal_met(frame.state)) return route();
      if (!frame.options.empty()) {
        try_option();
        continue;
      }
      dead_ends_.insert(position_);
      line_.pop_back();
      if (line_.empty()) break;
      take_back(line_.back().options.back());
      line_.back().options.pop_back();
    }
    return std::nullopt;
  }

 private:
  struct Pass {
    std::uint32_t corridor;
    std::uint32_t side;  // from which it is walked
  };
  struct Option {
    Pass pass;
    std::uint8_t walker;
  };
  struct Frame {
    State state;
    std::vector<Option> options;  // the last is the one being tried
  };

  [[nodiscard]] tours::Vertex target(Pass pass) const {
    return network_.corridors[pass.corridor].ends[1 - pass.side];
  }
  [[nodiscard]] bool is_door(tours::Vertex vertex) const {
    return vertex < nodes_.size() && rules_.graph()[nodes_[vertex]].door != none;
  }

  [[nodiscard]] std::vector<Option> options() const {
    std::vector<Option> list;
    for (std::size_t walker = 0; walker < places_.size(); ++walker) {
      for (const Pass pass : passes_from_[places_[walker]]) {
        if (left_[pass.corridor][pass.side] == 0) continue;
        list.insert(is_door(target(pass)) ? list.begin() : list.end(),
                    {pass, static_cast<std::uint8_t>(walker)});
      }
    }
    return list;
  }

  void try_option() {
    const Option option = line_.back().options.back();
    const tours::Vertex to = target(option.pass);
    State state = line_.back().state;
    const bool locked = is_door(to) && rules_.entry(state, nodes_[to]) == Entry::locked;
    change_passes(option.pass, -1);
    places_[option.walker] = to;
    if (locked || dead_ends_.contains(position_) || !rest_is_in_reach()) {
      take_back(option);
      line_.back().options.pop_back();
      return;
    }
    if (to < nodes_.size()) rules_.enter(state, option.walker, nodes_[to]);
    line_.push_back({std::move(state), options()});
  }

  void take_back(Option option) {
    change_passes(option.pass, 1);
    places_[option.walker] = network_.corridors[option.pass.corridor].ends[option.pass.side];
  }

  void change_passes(Pass pass, int change) {
    left_[pass.corridor][pass.side] += change;
    count_left_ += change;
    position_ += static_cast<std::uint64_t>(change) * scramble(2 * pass.corridor + pass.side + 1);
  }

  bool rest_is_in_reach() {
    ++mark_;
    int found = 0;
    for (std::vector<tours::Vertex> stack = places_; !stack.empty();) {
      const tours::Vertex vertex = stack.back();
      stack.pop_back();
      if (std::exchange(marks_[vertex], mark_) == mark_) continue;
      for (const Pass pass : passes_from_[vertex]) {
        found += left_[pass.corridor][pass.side];
        if (left_[pass.corridor][pass.side] > 0) stack.push_back(target(pass));
      }
    }
    return found == count_left_;
  }

  [[nodiscard]] Route route() const {
    Route route;
    for (const Frame& frame : std::span(line_).first(line_.size() - 1)) {
      const auto [pass, walker] = frame.options.back();
      const std::vector<Direction>& way = network_.corridors[pass.corridor].way;
      for (std::size_t step = 0; step < way.size(); ++step) {
        route.push_back(
            {pass.side == 0 ? way[step] : opposite(way[way.size() - 1 - step]), walker});
      }
    }
    return route;
  }

  const Rules& rules_;
  const tours::Network& network_;
  std::span<const NodeId> nodes_;
  std::vector<std::array<int, 2>> left_;
  int count_left_ = 0;
  std::vector<std::vector<Pass>> passes_from_;  // by vertex
  std::vector<tours::Vertex> places_;           // by walker
  std::uint64_t position_ = 0;                  // a hash of the passes taken
  std::unordered_set<std::uint64_t> dead_ends_;
  std::vector<Frame> line_;
  std::vector<std::uint32_t> marks_;
  std::uint32_t mark_ = 0;
};

}  // namespace

std::optional<Route> schedule(const Rules& rules, const tours::Network& network,
                              std::span<const NodeId> nodes, const tours::Tour& tour) {
  return Scheduler(rules, network, nodes, tour).run();
}

}  // namespace wend::landmarks
