// Solutions near a known one. A window is a step with some of the steps below it. What hangs from
// the window makes a small puzzle, and any solution of that can take the window's place.
#pragma once

#include <functional>
#include <vector>

#include "core/plan.hpp"

namespace make24::explain {

using SmallLister = std::function<std::vector<Expression>(const Puzzle&)>;

// Shows `visit` the solutions of `puzzle` that differ from `solution` in a window with `width`
// operands, until it returns true. The solution must have the four operators alone.
bool each_variation(const Puzzle& puzzle, const Expression& solution, std::size_t width,
                    const SmallLister& list_small, const std::function<bool(const Plan&)>& visit);

}  // namespace make24::explain
