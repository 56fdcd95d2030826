#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "make24/budget.hpp"
#include "make24/deck.hpp"

namespace make24 {

struct Census {
  std::int64_t hands = 0;
  std::int64_t puzzles = 0;   ///< Hands times targets.
  std::int64_t solvable = 0;  ///< Puzzles.
  std::int64_t perfect = 0;   ///< Hands that make every target.
};

struct CensusRow {
  std::vector<Number> numbers;
  std::int64_t solvable = 0;  ///< Targets that the hand makes.
};

/// Decides every hand of the deck for every target. A hand is a rising list of cards, but under
/// `keep_order` each order is a hand of its own. `each_hand` gets the hands in rising order, on the
/// calling thread. The budget's time and memory are for one hand.
Census census(const Deck& deck, Range targets = {}, const Rules& rules = {},
              const Budget& budget = {},
              const std::function<void(const CensusRow&)>& each_hand = {});

}  // namespace make24
