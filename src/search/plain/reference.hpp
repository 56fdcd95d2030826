#pragma once

#include <functional>

#include "model/plan.hpp"
#include "support/meter.hpp"

namespace make24 {

// Gets the value and the plan of an expression; returns true to end the search.
using Visitor = std::function<bool(const Number& value, const Plan& plan)>;

// The two reference methods. Each shows `visit` every legal expression over `cards`, some more
// than once, and returns whether it was stopped.
bool enumerate(std::span<const Number> cards, const Rules& rules, Meter& meter,
               const Visitor& visit);
bool recurse(std::span<const Number> cards, const Rules& rules, Meter& meter, const Visitor& visit);

// The first expression that a reference method finds for the target.
inline std::optional<Plan> first_plan(decltype(&recurse) method, std::span<const Number> cards,
                                      const Number& target, const Rules& rules, Meter& meter) {
  std::optional<Plan> found;
  method(cards, rules, meter, [&](const Number& value, const Plan& plan) {
    if (value == target) found = plan;
    return found.has_value();
  });
  return found;
}

}  // namespace make24
