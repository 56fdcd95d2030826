#pragma once

#include "make24/explain.hpp"

namespace make24::explain {

// The method of a solution under these rules, read from its outermost sum or product.
Strategy strategy_of(const Expression& solution, const Rules& rules);

}  // namespace make24::explain
