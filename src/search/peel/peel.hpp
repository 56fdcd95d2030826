#pragma once

#include <functional>

#include "search/parts/sub_hands.hpp"
#include "support/meter.hpp"

namespace make24 {

struct PeelRound {
  std::size_t width;  // How many ways are followed at once.
  int cards_left;     // For the finish.
  std::uint64_t seed;
};

// Solves a smaller puzzle, under the same rules.
using Finish = std::function<std::optional<Plan>(std::span<const Number>, const Number& target)>;

// A quick try for a large hand, which mostly has very many solutions: work back from the target a
// card at a time, along the most promising ways, and let `finish` solve for the cards that are
// left. Its steps are exact, so what it finds is a solution. Its "no" means nothing.
std::optional<Plan> peel(const SubHands& hands, const Number& target, const PeelRound& round,
                         const Finish& finish, Meter& meter);

}  // namespace make24
