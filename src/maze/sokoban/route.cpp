#include "maze/sokoban/route.hpp"

#include <algorithm>
#include <cstddef>

#include "maze/sokoban/flood.hpp"

namespace wend::sokoban {
namespace {

struct Push {
  Cell from;
  Cell to;
};

/// Nodes are stored turned or reflected. `frame` takes a node's cells to the board's own.
std::vector<Push> pushes_through(const Board& board, const std::vector<Symmetry>& symmetries,
                                 const Nodes& nodes, std::array<NodeId, 2> meeting) {
  std::vector<NodeId> path;
  for (NodeId id = meeting[forward]; id != no_node; id = nodes[id].parent) path.push_back(id);
  std::ranges::reverse(path);
  for (NodeId id = meeting[backward]; id != no_node; id = nodes[id].parent) path.push_back(id);

  std::vector<Push> pushes;
  Symmetry frame = symmetries.front();
  for (const NodeId id : path) {
    const Node& node = nodes[id];
    if (node.parent == no_node) continue;
    const Cell before = crate_of(node.contact);
    const Cell after = board.moves[node.way][node.contact].crate;
    if (node.way == forward) pushes.push_back({frame[before], frame[after]});
    if (node.symmetry != 0) {
      const Symmetry& image = symmetries[node.symmetry];
      const Symmetry old = frame;
      for (Cell cell = 0; cell < board.wall; ++cell) {
        if (node.way == forward) frame[image[cell]] = old[cell];
        if (node.way == backward) frame[cell] = old[image[cell]];
      }
    }
    if (node.way == backward) pushes.push_back({frame[after], frame[before]});
  }
  return pushes;
}

}  // namespace

Route route_through(const Board& board, const std::vector<Symmetry>& symmetries, const Nodes& nodes,
                    std::array<NodeId, 2> meeting) {
  Route route;
  Flood flood(board);
  std::vector<Cell> crates = board.crates;
  Cell walker = board.start;
  for (const auto [from, to] : pushes_through(board, symmetries, nodes, meeting)) {
    const auto ahead =
        static_cast<unsigned>(std::ranges::find(board.next[from], to) - board.next[from].begin());
    const Cell stand = board.next[from][across(ahead)];
    if (walker != stand) flood.run(crates, stand);
    while (walker != stand) {
      const auto is_nearer = [&](Cell cell) {
        return flood.reaches(cell) && flood.steps_to(cell) < flood.steps_to(walker);
      };
      const auto side = std::ranges::find_if(board.next[walker], is_nearer);
      route.push_back({directions.at(static_cast<std::size_t>(side - board.next[walker].begin()))});
      walker = *side;
    }
    route.push_back({directions[ahead]});
    *std::ranges::find(crates, from) = to;
    walker = from;
  }
  return route;
}

}  // namespace wend::sokoban
