#pragma once

#include "api/call.hpp"
#include "render/terminal/interactive.hpp"

namespace wend::api {

/// Fills the host's terminal until it is over or cancelled, or until Q or Escape is pressed.
void interact(render::Interactive& interactive, const Call& call);

}  // namespace wend::api
