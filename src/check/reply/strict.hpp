// Stages 2 and 3 under Extract::strict.
#pragma once

#include <variant>

#include "check/reply/found.hpp"
#include "make24/check.hpp"
#include "support/meter.hpp"

namespace make24::reply {

// The reply's only tag, if it holds one expression, perhaps with `= target`, or one bare claim.
// Otherwise why the reply has no answer.
std::variant<Found, Cause::Code> in_only_tag(Text reply, const Puzzle& puzzle, Meter& meter);

}  // namespace make24::reply
