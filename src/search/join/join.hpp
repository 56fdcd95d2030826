#pragma once

#include "search/route.hpp"

namespace make24 {

// The complete search, for two cards or more. It serves all rules but keep-order together with
// subset or with left-to-right. It finds only solutions that have a step.
std::optional<Plan> join(std::span<const Number> cards, const Number& target, const Rules& rules,
                         Meter& meter, Threads threads);

}  // namespace make24
