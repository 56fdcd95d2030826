// Stage 3: the answer of a reply that marks none is the arithmetic with which it closes.
#pragma once

#include "check/reply/found.hpp"
#include "make24/puzzle.hpp"
#include "support/meter.hpp"

namespace make24::reply {

// The last line, if it claims that there is no solution and offers none.
std::optional<Found> closing_claim(Text reply, const Puzzle& puzzle);

// The last expression that the reply puts forward. If that is a step, the answer is the list of
// steps that it ends, or else the expression that those steps check. The puzzle only settles how
// far back that answer starts: a reply cannot earn credit for an earlier guess.
std::optional<Found> closing_arithmetic(Text reply, const Puzzle& puzzle, Meter& meter);

}  // namespace make24::reply
