#pragma once

#include "make24/explain.hpp"
#include "support/meter.hpp"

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
Easiest find_easiest(const Puzzle& puzzle, const Budget& budget, Path path = Path::fastest);

inline Level level_of(double difficulty) {
  return difficulty < 25   ? Level::easy
         : difficulty < 50 ? Level::medium
         : difficulty < 75 ? Level::hard
                           : Level::expert;
}

inline bool has_fraction(const Expression& solution) {
  for (const Expression::Node& node : solution.nodes()) {
    if (!node.is_leaf() && !node.value.is_whole()) return true;
  }
  return false;
}

}  // namespace make24::explain
