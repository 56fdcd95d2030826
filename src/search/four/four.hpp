#pragma once

#include <array>
#include <cstdint>

#include "model/plan.hpp"
#include "search/parts/lanes.hpp"

namespace make24 {

// Four whole values, and where each stands in a plan.
struct FourCards {
  std::array<std::int64_t, 4> values;
  std::array<Plan::Slot, 4> slots;
};

// If the four values can make the target, adds the three steps to `plan`, preferring whole ones.
// Its "no" is a proof provided that all four operators are allowed, in any order and shape, no
// value is negative unless steps may be, and the product of (|value| + 1) is below 2^62.
bool solve_four(const FourCards& cards, std::int64_t target, const Rules& rules, Plan& plan,
                Width width = Width::widest);

}  // namespace make24
