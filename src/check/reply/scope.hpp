// Whether a claim of no solution is about the puzzle that was set.
#pragma once

#include "check/reply/scan.hpp"
#include "make24/puzzle.hpp"

namespace make24::reply {

// As claims_no_solution(), but not if the claim names another target, as `7 cannot be made` does,
// or gives up what the rules allow, as `impossible without brackets` does.
bool claims_unsolvable(Text text, const Puzzle& puzzle);

}  // namespace make24::reply
