#pragma once

#include <cstdint>

#include "wend/game.hpp"

namespace wend::api {

/// The steps that a click on a place stands for. In a maze that is a shortest walk that pushes no
/// crate, and in a town the straight way. Failing that it is one step towards the place, which the
/// rules may yet refuse.
[[nodiscard]] Route approach(const Game& game, std::uint8_t walker, Place place);

}  // namespace wend::api
