// What must hold for any text at all, for the two fuzz targets of the checker.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "make24/check.hpp"
#include "make24/solve.hpp"

namespace make24::fuzzing {

inline void require(bool condition) {
  if (!condition) std::abort();
}

// The length picks the puzzle and the rules, so that any text file serves as a seed.
inline Puzzle puzzle_for(std::size_t size) {
  const Puzzle puzzles[] = {{{1, 2, 3, 4}},  {{3, 3, 8, 8}},
                            {{1, 1, 1, 1}},  {{Number(1, 2), 1, 2, -2, 0}, -1},
                            {{4, 4, 0}, 10}, {{2, 3}, 6}};
  Puzzle puzzle = puzzles[(size + size / 7) % std::size(puzzles)];
  Rules& rules = puzzle.rules;
  rules.fractions = size % 7 != 0;
  rules.negatives = size % 11 != 0;
  rules.subset = size % 3 == 0;
  rules.keep_order = size % 4 == 0;
  rules.left_to_right = size % 13 < 3;
  // Three cards at most keep the wider search quick.
  if (puzzle.numbers.size() <= 3) {
    rules.powers = size % 2 == 0;
    rules.factorials = size % 17 < 8;
    rules.roots = size % 19 < 9;
    rules.join = size % 23 < 11;
    rules.decimal_point = size % 29 < 14;
    rules.brackets = rules.left_to_right || size % 31 > 5;
    rules.flat = rules.left_to_right && size % 37 < 18;
  }
  return puzzle;
}

inline CheckResult check_soundly(std::string_view text, Puzzle puzzle, Extract extract) {
  const bool unary_minus = text.size() % 17 == 0;
  puzzle.rules.unary_minus |= unary_minus;
  CheckResult result = check(text, puzzle, {extract, Trace::steps});
  require(!result.reason().empty());
  require(extract != Extract::none || result.answer == text);
  require(result.cause.position.value_or(0) <= result.answer.size());
  if (result.cause.code == Cause::Code::solved) {
    require(result.value == puzzle.target);
    // The search has a bound on the size of a step, and the checker has none.
    require(unary_minus || search_bound(puzzle.rules) || solvable(puzzle));
  }
  for (const TracedStep& step : result.steps) {
    require((step.valid || !step.reachable) && !step.cause.to_string().empty());
  }
  // Without a trace, a plain answer takes the short way.
  const CheckResult untraced = check(text, puzzle, {extract});
  require(untraced.reason() == result.reason() && untraced.value == result.value);
  return result;
}

}  // namespace make24::fuzzing
