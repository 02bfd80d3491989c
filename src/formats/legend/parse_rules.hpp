// The tables of a legend that tie things together. Each adds its rules and their entries, and
// refuses what contradicts itself whatever the map.
#pragma once

#include "formats/document.hpp"
#include "formats/legend/legend.hpp"

namespace wend::editors {

void parse_keys(const Node& kinds, Legend& legend);
void parse_gates(const Node& groups, Legend& legend);
void parse_portals(const Node& portals, Legend& legend);
void parse_stairs(const Node& stairs, Legend& legend);
void parse_warps(const Node& warps, Legend& legend);

}  // namespace wend::editors
