// The operators that a puzzle cannot do without.
#pragma once

#include <string>
#include <vector>

#include "core/meter.hpp"
#include "make24/expression.hpp"
#include "make24/puzzle.hpp"

namespace make24::explain {

// Rating::needs, for a puzzle that has this solution.
std::vector<std::string> least_operator_sets(const Puzzle& puzzle, const Expression& solution,
                                             Meter& meter);

}  // namespace make24::explain
