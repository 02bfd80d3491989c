// The rules that tie pieces together. `pair_` claims the pieces; `add_`, once the ground is
// settled, puts them in the maze.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "formats/legend/site.hpp"

namespace wend::editors {

/// One kind of key in the maze. A rule that pairs by a field gives several.
struct Lock {
  const KeyRule* rule = nullptr;
  KeyKind kind;
  Pieces keys;
  Pieces doors;
  bool loose = false;  ///< its doors are paired with nothing, and are not claimed yet
};

[[nodiscard]] std::vector<Lock> pair_locks(Site& site);
void add_locks(Site& site, const std::vector<Lock>& locks);

inline constexpr std::array<std::pair<Sense, std::vector<Place> GateGroup::*>, 6> gate_parts{
    {{Sense::shut_gate, &GateGroup::shut},
     {Sense::open_gate, &GateGroup::open},
     {Sense::flip, &GateGroup::switches},
     {Sense::set, &GateGroup::sets},
     {Sense::clear, &GateGroup::clears},
     {Sense::plate, &GateGroup::plates}}};

/// One group of gates in the maze.
struct Circuit {
  std::size_t rule = 0;
  std::string name;
  Pieces triggers;
  Pieces gates;
  bool loose = false;  ///< as for a lock
};

[[nodiscard]] std::vector<Circuit> pair_gates(Site& site);
void add_gates(Site& site, const std::vector<Circuit>& circuits);

/// A portal or a warp.
struct Teleport {
  const Piece* from = nullptr;
  const Piece* to = nullptr;  ///< null if `place` says where
  bool both_ways = false;
  Place place;
};

/// The two ends of each flight of a rule whose stairs pair by where they stand.
[[nodiscard]] std::vector<Pieces> flights_of(Site& site, std::size_t rule);
[[nodiscard]] std::vector<Teleport> pair_teleports(Site& site);
void add_teleports(Site& site, const std::vector<Teleport>& teleports);

}  // namespace wend::editors
