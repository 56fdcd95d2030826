#pragma once

#include <optional>

#include "core/meter.hpp"
#include "make24/explain.hpp"

namespace make24::explain {

struct Easiest {
  Expression solution;  // It has a fraction on the way only if every solution has.
  double difficulty;
  double trees;  // How many solution trees went into the score; 0 if they were not all counted.
  double score;  // Rises with `difficulty`, but is neither rounded nor bounded.
};

// The tests hold the fast paths to the results of the plain one.
enum class Path { fastest, plain };

// The puzzle must be solvable.
Easiest find_easiest(const Puzzle& puzzle, Meter& meter, Path path = Path::fastest);

// Nothing if the puzzle has no solution.
std::optional<Easiest> easiest_if_any(const Puzzle& puzzle, Meter& meter);

// The easiest solution with the four operators alone, if one is found soon. Unlike the others, this
// gives a solution with fractions as readily as one without.
std::optional<Expression> easiest_in_sight(const Puzzle& puzzle, Meter& meter);

inline Level level_of(double difficulty) {
  if (difficulty < 25) return Level::easy;
  if (difficulty < 50) return Level::medium;
  return difficulty < 75 ? Level::hard : Level::expert;
}

}  // namespace make24::explain
