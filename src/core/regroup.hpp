// Other forms of one solution, in which the terms of its sums are moved about. Each function gives
// the solution back as it is if the new form would break the rules.
#pragma once

#include "make24/expression.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

// Whether the rules leave the order and the grouping of operands free.
bool may_regroup(const Rules& rules);

// Each sum runs left to right: what is added, and then what is subtracted. Products come before
// cards, and cards in the order of the hand. So `4 - (8 - 7)` becomes `4 + 7 - 8`.
Expression with_straight_sums(const Expression& solution, const Puzzle& puzzle);

// The largest product or quotient of the outermost sum is an operand of the last step. So
// `5 * 7 - 9 - 2` becomes `5 * 7 - (9 + 2)`. The solution must end in a sum that has one.
Expression with_largest_term_apart(const Expression& solution, const Puzzle& puzzle);

}  // namespace make24
