#pragma once

#include <span>

#include "model/plan.hpp"
#include "support/meter.hpp"

namespace make24 {

// Whether descend() takes this puzzle: its numbers are whole and not negative, nothing can pass
// 64 bits, and the rules let steps be regrouped.
bool can_descend(std::span<const Number> cards, const Number& target, const Rules& rules);

// The search that needs no tables: merge cards by whole steps until four are left, and ask the
// kernel, at most `tries` times. With up to six cards, whole steps and tries enough, it tries all
// that it must, and then its "no" is a proof.
std::optional<Plan> descend(std::span<const Number> cards, const Number& target, const Rules& rules,
                            int tries, Meter& meter);

}  // namespace make24
