#pragma once

#include "check/walk.hpp"

namespace make24 {

// The first pool of the position from which the target can still be made; null if there is none.
const Pool* find_reachable(const Position& position, const Puzzle& puzzle, Meter& meter);

}  // namespace make24
