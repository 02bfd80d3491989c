#pragma once

#include "support/mazes.hpp"
#include "wend/read.hpp"

namespace wend::render {

inline Town pilgrim_town() { return std::get<Town>(load_puzzle("example:pilgrim")); }

}  // namespace wend::render
