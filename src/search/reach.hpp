#pragma once

#include "search/sweep/sweep.hpp"

namespace make24 {

// Throws InputError if the range is malformed or has too many targets.
void validate_targets(Range range);

// The targets of the range that the cards can make.
Marks reach(std::span<const Number> cards, Range range, const Rules& rules, Meter& meter);

}  // namespace make24
