// What the analysis uses of the landmark engine.
#pragma once

#include "maze/landmarks/solvability.hpp"
#include "maze/landmarks/successors.hpp"
#include "maze/tiles.hpp"

namespace wend::analysis {

using namespace landmarks;  // NOLINT(google-build-using-namespace)

}  // namespace wend::analysis
