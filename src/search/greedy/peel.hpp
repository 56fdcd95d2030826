#pragma once

#include <functional>

#include "core/meter.hpp"
#include "search/thresholds.hpp"

namespace make24 {

// Solves a smaller puzzle, under the same rules.
using Finish = std::function<std::optional<Plan>(std::span<const Number>, const Number& target)>;

// A quick try for a large hand, which mostly has very many solutions: work back from the target a
// card at a time, along the most promising ways, and let `finish` solve for the cards that are
// left. Its steps are exact, so what it finds is a solution. Its "no" means nothing.
std::optional<Plan> peel(const SubHands& hands, const Number& target,
                         const thresholds::PeelRound& round, const Finish& finish, Meter& meter);

}  // namespace make24
