#pragma once

#include <cstddef>

#include "core/meter.hpp"
#include "make24/explain.hpp"

namespace make24::explain {

struct SolutionList {
  std::vector<Expression> solutions{};
  std::optional<BudgetError> stopped{};  // Why the list may be short, if it may be.
};

// Throws BudgetError only if the budget is spent before the first solution is found.
SolutionList list_solutions(const Puzzle& puzzle, std::size_t limit, Meter& meter);

}  // namespace make24::explain
