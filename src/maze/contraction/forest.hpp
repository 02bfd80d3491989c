// The floor as one tree for each walker, if that is what it is.
//
// Corridors become edges; junctions, targets and starts become nodes. One kind of loop is allowed:
// an open 3x3 hall round a lone walker, whose cells that lead somewhere (its ports) are the roots.
//
//        a   b
//        |   |         In a tree there is one way to a target, so all that doors
//    c - P . P - d     do is put the targets in a partial order: a target comes
//        . @ .         after the keys of the doors on its way, and after the
//    e - P . P - f     keys that lie on its way.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "maze/contraction/floor.hpp"

namespace wend::contraction {

class Forest {
 public:
  static constexpr int none = -1;

  struct Node {
    int parent = none;  ///< always an earlier node
    int walker = 0;
    int target = none;
    std::uint32_t length = 0;  ///< of the corridor from the parent
    std::uint32_t first_step = 0;
    Cell cell = 0;
    TargetSet after = 0;  ///< the targets that must be visited before this node can be
  };

  Forest(const Maze& maze, const Floor& floor, const Task& task, Budget& budget);

  /// False for a floor with other loops, walkers that can meet, or a door with several keys.
  [[nodiscard]] bool is_forest() const { return is_forest_; }

  /// The first are the walkers' starts, in order; any other roots follow them.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] int roots() const { return roots_; }
  [[nodiscard]] bool has_hall() const { return has_hall_; }
  /// `none` if no walker can get there even with all keys.
  [[nodiscard]] int node_of(int target) const { return node_of_[target]; }
  /// The steps between two roots, across the hall.
  [[nodiscard]] int across_hall(int from, int to) const;
  /// Where a root lies in the hall.
  [[nodiscard]] Place port_place(int root) const { return port_places_[root]; }
  /// The steps of all corridors, each from its parent's end.
  [[nodiscard]] std::span<const Step> steps() const { return {steps_.data(), step_count_}; }

 private:
  struct Lead {
    int node;
    unsigned link;
  };

  void add_root(Cell cell, int walker, unsigned links);
  bool open_hall();
  bool add_node(Node node, unsigned links);
  bool follow(Lead lead);

  const Maze& maze_;
  const Floor& floor_;
  const Task& task_;
  std::vector<Node> nodes_;
  std::vector<Lead> leads_;  // corridors still to be followed
  std::array<int, max_targets> node_of_;
  std::array<Place, 9> port_places_;
  Buffer<Step> steps_;
  std::uint32_t step_count_ = 0;
  int roots_ = 0;
  bool has_hall_ = false;
  bool is_forest_ = false;
};

}  // namespace wend::contraction
