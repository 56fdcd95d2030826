// Names a solver's slips by making them too: a search with the same slips gives the same verdicts.
#pragma once

#include <vector>

#include "make24/stress.hpp"

namespace make24 {

// Whether a solver said that these numbers, in this order, make the target.
struct SolverVerdict {
  std::vector<Number> numbers;
  bool said_yes = false;
  bool solvable = false;
};

// The fewest slips with which a solver gives these very verdicts. Empty if none do, if others do as
// well, or if the verdicts are all right.
std::vector<Slip> find_slips(std::vector<SolverVerdict> verdicts, const Number& target,
                             const Rules& rules, const Budget& budget);

}  // namespace make24
