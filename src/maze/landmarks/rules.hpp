// The rules of a maze on its landmark graph, over packed states.
//
// A state is a few words: the node of each walker, then one bit for each key that is taken and
// for each door whose being stepped on matters (it spends keys, or the goal counts it).
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "maze/landmarks/graph.hpp"
#include "search/best_first.hpp"
#include "wend/maze.hpp"

namespace wend::landmarks {

using Word = std::uint32_t;
using State = std::vector<Word>;
using StateView = std::span<const Word>;
using search::StateId;
using SearchTree = search::BestFirst<StateView, Cost, search::Ties::unordered>;

/// A sum of steps. Throws `Stopped` if it is more than a `Cost` can hold.
[[nodiscard]] inline Cost add_steps(Cost steps, Cost more) {
  if (steps + more >= never) throw Stopped("a route passed the limit of 2 billion steps");
  return steps + more;
}

/// What a step on to a node would be.
enum class Entry : std::uint8_t { locked, quiet, event };

class Rules {
 public:
  struct Kind {
    int needs = 1;
    int in_hand = 0;
    bool spent = false;
    std::vector<std::uint32_t> keys;
    std::vector<std::uint32_t> doors;
  };

  /// Whether states that differ only in things that no longer matter are made one.
  enum class Merging : std::uint8_t { off, on };

  /// `useless_key` names a key that is to open nothing.
  Rules(const Maze& maze, const Graph& graph, Merging merging = Merging::on,
        std::uint32_t useless_key = none);

  [[nodiscard]] const Maze& maze() const { return maze_; }
  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] const std::vector<Kind>& kinds() const { return kinds_; }
  [[nodiscard]] std::size_t walkers() const { return walkers_; }
  [[nodiscard]] const State& start() const { return start_; }

  /// Bits are numbered from the first word of the state.
  [[nodiscard]] std::uint32_t key_bit(std::size_t key) const {
    return static_cast<std::uint32_t>(32 * walkers_ + key);
  }
  /// `none` if the door leaves no trace.
  [[nodiscard]] std::uint32_t door_bit(std::size_t door) const { return door_bits_[door]; }
  [[nodiscard]] static bool has(StateView state, std::uint32_t bit) {
    return ((state[bit / 32] >> (bit % 32)) & 1U) != 0;
  }
  static void set(State& state, std::uint32_t bit) { state[bit / 32] |= 1U << (bit % 32); }
  [[nodiscard]] bool taken(StateView state, std::size_t key) const {
    return has(state, key_bit(key));
  }

  [[nodiscard]] int held(StateView state, std::size_t kind) const;
  /// Whether the keys in hand suffice for all the doors of their kind.
  [[nodiscard]] bool holds_enough(StateView state, std::size_t kind) const;
  /// Whether a step on the door would spend keys.
  [[nodiscard]] bool takes_keys(StateView state, std::size_t door) const {
    return kinds_[maze_.doors[door].kind].spent && !has(state, door_bits_[door]);
  }
  [[nodiscard]] Entry entry(StateView state, NodeId node) const;
  /// Puts a walker on a node that is not locked, and does all that follows from it.
  void enter(State& state, std::size_t walker, NodeId node) const;

  /// Whether the goal lacks nothing but, perhaps, an exit.
  [[nodiscard]] bool collected(StateView state) const;
  [[nodiscard]] bool goal_met(StateView state) const;

  /// Leaves out a door that no route will use. It must not be part of the goal.
  void forget_door(std::size_t door);
  /// Counts a key or door as done from the start.
  void waive(std::uint32_t bit) { set(start_, bit); }

 private:
  /// Some bits of a state, word by word.
  class Mask {
   public:
    /// In ascending order.
    void add(std::uint32_t bit);
    [[nodiscard]] int count(StateView state) const;

   private:
    std::vector<std::pair<std::uint32_t, Word>> words_;
  };

  void merge(State& state, std::size_t kind) const;

  const Maze& maze_;
  const Graph& graph_;
  Merging merging_;
  std::size_t walkers_;
  std::vector<Kind> kinds_;
  std::vector<Mask> key_masks_;   // by kind
  std::vector<Mask> paid_masks_;  // by kind: its doors that spend keys
  std::vector<std::uint32_t> door_bits_;
  State start_;
  State wanted_;  // the bits of the goal
};

}  // namespace wend::landmarks
