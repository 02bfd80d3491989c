// Waiting for memory would take most of the time. So positions are expanded in batches, and each
// slot of the table is asked for a stage before it is used.
#include "maze/sokoban/search.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "maze/sokoban/bucket_queue.hpp"
#include "maze/sokoban/position_table.hpp"
#include "maze/sokoban/route.hpp"

namespace wend::sokoban {
namespace {

// A greedy search follows the bound, but also likes crates in place and, a little, short routes.
constexpr std::uint32_t greedy_cost_of_crate = 6;
constexpr std::uint32_t greedy_steps_for_one = 8;

template <std::size_t Words>
class TwoWaySearch final : public Search {
 public:
  TwoWaySearch(Level& level, Search::Aim aim, Budget& budget)
      : level_(level),
        board_(level.board),
        flood_(level.flood),
        greedy_(aim == Aim::any_route),
        pulls_(board_.spare_crates() == 0),
        first_{Layout<Words>(board_.crates), Layout<Words>(board_.targets)},
        table_(budget),
        open_{Queue(budget), Queue(budget)},
        crates_(board_.crates.size()) {
    lower_bound_ = level.potentials.bounds(board_.crates, board_.start)[forward];
    children_.reserve(4 * batch_size);
    for (const Way way : ways) {
      if (way == backward && !pulls_) continue;
      children_.push_back({{first_[way], {way, board_.first_walker(way), 0}}});
    }
    store_children();
  }

  bool advance(std::size_t positions) override {
    for (const std::uint64_t end = expanded_ + positions; !is_finished();) {
      if (expanded_ >= end) return false;
      expand_batch(next_way());
    }
    return true;
  }

  std::optional<Route> best_route() override {
    if (best_steps_ == no_route) return std::nullopt;
    return Tracer(board_, level_.symmetries, table_, flood_).trace(meeting_);
  }

 private:
  static constexpr std::size_t batch_size = 32;
  static constexpr std::size_t greedy_batch_size = 4;

  struct Position {
    Layout<Words> layout;
    Visit visit;
    std::uint8_t pattern_size = 1;  // it is free of deadlocks with up to so many crates
  };
  struct Child {
    Position position;
    std::uint32_t priority = 0;
  };
  using Queue = BucketQueue<Position>;

  bool is_finished() {
    const bool dry = open_[forward].empty() || (pulls_ && open_[backward].empty());
    if (greedy_) return dry || best_steps_ != no_route;
    std::uint32_t bound = dry ? no_route : open_[forward].least_priority();
    if (!dry && pulls_) bound = (bound + open_[backward].least_priority() + 1) / 2;
    lower_bound_ = std::max(lower_bound_, std::min(bound, best_steps_));
    return lower_bound_ == best_steps_;
  }

  /// The way with less left open raises the bound for less work. A greedy search takes turns.
  Way next_way() {
    if (!pulls_) return forward;
    if (greedy_) return last_way_ = reverse(last_way_);
    return open_[backward].size() < open_[forward].size() ? backward : forward;
  }

  void expand_batch(Way way) {
    Queue& open = open_[way];
    const std::size_t most = greedy_ ? greedy_batch_size : batch_size;
    const std::uint32_t priority = open.least_priority();
    std::size_t count = 0;
    for (; count < most && !open.empty() && open.least_priority() == priority; ++count) {
      batch_[count] = open.pop();
      table_.prefetch(batch_[count].layout);
    }
    children_.clear();
    for (std::size_t i = 0; i < count; ++i) expand(batch_[i]);
    store_children();
  }

  void expand(const Position& position) {
    const Visit visit = position.visit;
    rivals_.clear();
    const auto supersedes = [&](Visit& other) {
      if (other.repeats(visit)) return other != visit;
      if (other.way() == visit.way()) rivals_.push_back(&other);
      return false;
    };
    if (table_.any_of(position.layout, supersedes)) return;

    ++expanded_;
    position.layout.unpack(crates_);
    flood_.run(crates_, visit.walker());
    if (!survives_rivals(visit)) return;
    if (position.pattern_size < level_.deadlocks.pattern_size() && has_deadlock(visit.way()))
      return;
    make_children(position);
  }

  /// Of two visits to a layout, one is needless if the walker gets there as soon from the other.
  /// A greedy search does not mind how far the walk is.
  bool survives_rivals(Visit visit) {
    for (Visit* const rival : rivals_) {
      if (rival->walker() == Board::anywhere) return false;
      if (visit.walker() == Board::anywhere || !flood_.reaches(rival->walker())) continue;
      const std::uint32_t walk = greedy_ ? 1 : flood_.steps_to(rival->walker());
      if (rival->steps() + walk <= visit.steps()) return false;
      if (!greedy_ && visit.steps() + walk <= rival->steps()) {
        *rival = Visit(visit.way(), rival->walker(), visit.steps() + walk).needless();
      }
    }
    return true;
  }

  [[nodiscard]] bool has_deadlock(Way way) const {
    for (const Cell crate : crates_) {
      for (unsigned side = 0; side < sides; ++side) {
        if (flood_.reaches(board_.next[crate][side]) && is_dead(way, contact_of(crate, side))) {
          return true;
        }
      }
    }
    return false;
  }

  [[nodiscard]] bool is_dead(Way way, Contact contact) const {
    if (pulls_) return level_.deadlocks.is_dead(way, contact, crates_);
    const auto is_lost = [&](Cell crate) { return crate >= board_.live_cells; };
    return std::cmp_greater(std::ranges::count_if(crates_, is_lost), board_.spare_crates());
  }

  void make_children(const Position& parent) {
    const Way way = parent.visit.way();
    const Potentials::Values potential = level_.potentials.sum(crates_);
    const auto pattern_size = static_cast<std::uint8_t>(level_.deadlocks.pattern_size());
    for (std::size_t i = 1; i < level_.symmetries.size(); ++i) {
      images_[i] = {crates_, level_.symmetries[i]};
    }
    for (const auto [index, contact] : flood_.options(way, crates_)) {
      const Move move = board_.moves[way][contact];
      const Cell from = std::exchange(crates_[index], move.crate);
      const bool dead = is_dead(way, contact_of(move.crate, side_of(contact)));
      crates_[index] = from;
      if (dead) continue;

      const std::uint32_t steps = parent.visit.steps() + flood_.steps_to(move.stand) + 1;
      const auto bounds = level_.potentials.bounds_after(potential, way, contact);
      if (steps + bounds[way] >= best_steps_) continue;
      if (steps > Visit::most_steps) throw Stopped("the route has more steps than can be counted");
      const Position child{
          parent.layout.moved(from, move.crate), {way, move.walker, steps}, pattern_size};
      children_.push_back({child, priority_of(child, bounds)});
      if (level_.symmetries.size() > 1) take_least_image(from, move.crate);
      table_.prefetch(children_.back().position.layout);
    }
  }

  [[nodiscard]] std::uint32_t priority_of(const Position& position,
                                          Potentials::Bounds bounds) const {
    const Way way = position.visit.way();
    const std::uint32_t steps = position.visit.steps();
    if (greedy_) {
      const unsigned misplaced = first_[reverse(way)].count_missing_from(position.layout);
      return bounds[way] + greedy_cost_of_crate * misplaced + steps / greedy_steps_for_one;
    }
    return steps + bounds[way] + (pulls_ ? steps - bounds[reverse(way)] : 0);
  }

  /// Replaces the last child by its image with the least layout. If several symmetries give that,
  /// it adds each, so that the other way meets the walker wherever it can be.
  void take_least_image(Cell from, Cell to) {
    const std::size_t first = children_.size() - 1;
    Child child = children_.back();
    const Visit visit = child.position.visit;
    for (std::size_t i = 1; i < level_.symmetries.size(); ++i) {
      const Symmetry& image = level_.symmetries[i];
      child.position.layout = images_[i].moved(image[from], image[to]);
      const auto order = child.position.layout <=> children_.back().position.layout;
      if (order > 0) continue;
      if (order < 0) children_.resize(first);
      child.position.visit = {visit.way(), image[visit.walker()], visit.steps()};
      children_.push_back(child);
    }
  }

  void store_children() {
    table_.make_room(children_.size());
    auto end = children_.begin();
    for (const Child& child : children_) {
      const auto [kept, met] = table_.improve(child.position.layout, child.position.visit);
      if (met && kept) meet(child.position.layout, child.position.visit);
      *end = child;
      end += kept ? 1 : 0;
    }
    for (const auto& [position, priority] : std::span(children_.begin(), end)) {
      open_[position.visit.way()].push(priority, position);
      if (!pulls_ && position.layout.contains(first_[backward])) {
        position.layout.unpack(crates_);
        note_route(position.visit, 0);
      }
    }
  }

  void meet(const Layout<Words>& layout, Visit visit) {
    bool flooded = false;
    table_.any_of(layout, [&](Visit other) {
      if (other.way() == visit.way() || visit.steps() + other.steps() >= best_steps_) return false;
      if (!std::exchange(flooded, true)) {
        layout.unpack(crates_);
        flood_.run(crates_, visit.walker());
      }
      if (other.walker() == Board::anywhere) {
        note_route(visit, 0);
      } else if (flood_.reaches(other.walker())) {
        note_route(visit, flood_.steps_to(other.walker()) + other.steps());
      }
      return false;
    });
  }

  void note_route(Visit visit, std::uint32_t other_steps) {
    if (visit.steps() + other_steps >= best_steps_) return;
    best_steps_ = visit.steps() + other_steps;
    meeting_ = {crates_, visit.walker(), {other_steps, other_steps}};
    meeting_.steps[visit.way()] = visit.steps();
  }

  Level& level_;
  const Board& board_;
  Flood& flood_;
  bool greedy_;
  bool pulls_;
  Way last_way_ = backward;
  std::array<Layout<Words>, 2> first_;  // by way
  PositionTable<Words> table_;
  std::array<Queue, 2> open_;  // by way
  Meeting meeting_;            // on the best route

  // Room for one batch.
  std::array<Position, batch_size> batch_;
  std::vector<Child> children_;
  std::vector<Cell> crates_;
  std::vector<Visit*> rivals_;
  std::array<Layout<Words>, most_symmetries> images_;
};

template <std::size_t Words, std::size_t... More>
std::unique_ptr<Search> search_that_fits(Level& level, Search::Aim aim, Budget& budget) {
  if constexpr (sizeof...(More) == 0) {
    static_assert(Layout<Words>::most_cells == Search::most_crate_cells);
  } else if (level.board.crate_cells > Layout<Words>::most_cells) {
    return search_that_fits<More...>(level, aim, budget);
  }
  return std::make_unique<TwoWaySearch<Words>>(level, aim, budget);
}

}  // namespace

std::unique_ptr<Search> Search::make(Level& level, Search::Aim aim, Budget& budget) {
  return search_that_fits<1, 2, 4, 16>(level, aim, budget);
}

}  // namespace wend::sokoban
