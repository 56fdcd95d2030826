// What the tests of the engines and of the routes share.
#pragma once

#include <gtest/gtest.h>

#include "audit.hpp"
#include "core/plan.hpp"
#include "hands.hpp"
#include "make24/solve.hpp"
#include "plain_tables.hpp"

namespace make24::testing {

// Whether there is a plan. If so, it must be a solution.
inline bool audited(const std::optional<Plan>& plan, const Puzzle& puzzle) {
  if (!plan) return false;
  const std::string text = plan->express(puzzle.numbers, puzzle.rules).to_string();
  EXPECT_EQ(Audit::fault(text, puzzle), "") << describe(puzzle) << ": " << text;
  return true;
}

inline bool audited_solve(const Puzzle& puzzle, Method method = Method::automatic) {
  const auto solution = solve(puzzle, Budget{.seconds = 600}, method);
  if (solution) {
    EXPECT_EQ(Audit::fault(solution->to_string(), puzzle), "")
        << describe(puzzle) << ": " << solution->to_string();
  }
  return solution.has_value();
}

// Holds `search` to the plain tables, on a sample of targets.
template <class Search>
void expect_same_values(Puzzle puzzle, Generator& random, int samples, const Search& search) {
  const std::set<Number> values = plain_values(puzzle.numbers, puzzle.rules);
  for (const Number& target : sample_targets(values, random, samples)) {
    puzzle.target = target;
    ASSERT_EQ(audited(search(puzzle), puzzle), values.contains(target)) << describe(puzzle);
  }
}

// Rules under which plain tables of six or seven cards are quick.
inline Rules narrow_rules(Generator& random) {
  Rules rules = random.rules();
  const std::int64_t way = random.between(0, 3);
  rules.keep_order = rules.keep_order || way == 0;
  rules.left_to_right = rules.left_to_right || way == 1;
  if (way != 0) rules.fractions = false;
  if (way >= 2) rules.negatives = false;
  return rules;
}

}  // namespace make24::testing
