#pragma once

#include <array>
#include <stdexcept>
#include <vector>

#include "baseline/textbook.hpp"
#include "make24/census.hpp"
#include "timing.hpp"

// The unit of the speed goals: the textbook baseline on all six-card hands.
inline double seconds_of_unit() {
  using namespace make24;
  std::vector<std::array<double, 6>> hands;
  census(Deck::parse("1..13", 6), {}, {}, {}, [&](const CensusRow& row) {
    std::array<double, 6>& hand = hands.emplace_back();
    for (std::size_t card = 0; card < hand.size(); ++card) {
      hand[card] = static_cast<double>(row.numbers[card].to_int64().value_or(0));
    }
  });
  int solved = 0;
  const double seconds = cpu_seconds(1, [&] {
    for (const auto& hand : hands) solved += textbook_solvable(hand.data(), 6, 24);
  });
  if (solved != 18'554) throw std::runtime_error("the baseline miscounts the six-card hands");
  return seconds;
}
