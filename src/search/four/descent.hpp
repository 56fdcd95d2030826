#pragma once

#include <span>

#include "model/plan.hpp"

namespace make24 {

enum class Finding { solved, impossible, unknown };

// The search that needs no tables: merge cards by whole steps until four are left, and ask the
// kernel. It settles four whole cards, and up to six if steps must be whole. Beyond that it makes
// a few tries, since most large hands have many solutions. `plan` is set if it is solved.
Finding descend(std::span<const Number> cards, const Number& target, const Rules& rules,
                Plan& plan);

}  // namespace make24
