#include <gtest/gtest.h>

#include "audit.hpp"
#include "command.hpp"
#include "cores.hpp"
#include "generate.hpp"
#include "make24/census.hpp"
#include "make24/error.hpp"
#include "make24/explain.hpp"
#include "search/plain/reference.hpp"

namespace make24 {
namespace {

using testing::Audit;
using testing::cores;
using testing::describe;
using testing::Generator;
using testing::rounds;
using testing::shell;

std::size_t count_solutions(const std::string& puzzle) {
  return distinct_solutions(Puzzle::parse(puzzle)).size();
}

void expect_one_of_each_class(const Puzzle& puzzle) {
  SCOPED_TRACE(describe(puzzle));
  std::set<std::set<std::string>> listed;
  std::set<std::string> covered;
  for (const Expression& solution : distinct_solutions(puzzle)) {
    const std::string text = solution.to_string();
    EXPECT_EQ(Audit::fault(text, puzzle), "") << text;
    std::set<std::string> own = cores(solution);
    EXPECT_TRUE(listed.insert(own).second) << text << " is listed already";
    covered.merge(own);
  }
  const Budget budget;
  Meter meter(budget);
  enumerate(puzzle.numbers, puzzle.rules, meter, [&](const Number& value, const Plan& plan) {
    if (value != puzzle.target) return false;
    const Expression solution = plan.express(puzzle.numbers, puzzle.rules);
    for (const std::string& core : cores(solution)) {
      if (covered.contains(core)) return false;
    }
    ADD_FAILURE() << "nothing like " << solution.to_string() << " is listed";
    return true;
  });
}

TEST(Solutions, PublishedTotals) {
  std::size_t total = 0;
  std::size_t most = 0;
  census({}, {}, {}, {}, [&](const CensusRow& row) {
    const std::size_t count = distinct_solutions({row.numbers}).size();
    total += count;
    most = std::max(most, count);
  });
  EXPECT_EQ(total, 3017U);
  EXPECT_EQ(most, 11U);
  EXPECT_EQ(count_solutions("2 4 8 10"), 11U);
  EXPECT_EQ(count_solutions("4 6 7 7"), 2U);
  EXPECT_EQ(count_solutions("1 1 4 6"), 1U);
  EXPECT_EQ(count_solutions("1 1 1 1"), 0U);
}

TEST(Solutions, OneOfEachClassInTheClassicGame) {
  Generator random(1);
  for (int round = 0; round < rounds(100); ++round) {
    Puzzle puzzle;
    while (puzzle.numbers.size() < 4) puzzle.numbers.emplace_back(random.between(1, 13));
    expect_one_of_each_class(puzzle);
  }
}

TEST(Solutions, OneOfEachClassUnderAnyRules) {
  Generator random(2);
  for (int round = 0; round < rounds(400); ++round) {
    expect_one_of_each_class(random.puzzle(round % 100 == 99 ? 5 : 1 + round % 4));
  }
}

TEST(Solutions, ALimitStopsEarly) {
  for (const char* hand : {"2 4 8 10", "1 2 3 4 5 6 7", "1 2 3 4 5 6 7 8 9 10 11 12"}) {
    const Puzzle puzzle = Puzzle::parse(hand);
    std::set<std::set<std::string>> listed;
    for (const Expression& solution : distinct_solutions(puzzle, 5)) {
      EXPECT_EQ(Audit::fault(solution.to_string(), puzzle), "");
      listed.insert(cores(solution));
    }
    EXPECT_EQ(listed.size(), 5U) << hand;
  }
}

TEST(Solutions, KeepToTheBudget) {
  const Puzzle puzzle = Puzzle::parse("1 2 3 4 5 6 7 8 9 10 11");
  EXPECT_THROW(distinct_solutions(puzzle, 0, {.seconds = 0.05}), BudgetError);
  EXPECT_THROW(distinct_solutions(puzzle, 0, {.memory_mib = 4}), BudgetError);
}

TEST(Solutions, SimplestFirstOnTheCommandLine) {
  EXPECT_EQ(shell("make24 --all 1 2 3 4").out,
            "1 * 2 * 3 * 4 = 24\n(1 + 2 + 3) * 4 = 24\n(1 + 3) * (2 + 4) = 24\n");
  EXPECT_PRED2(testing::has, shell("make24 --all --limit 1 --json 1 2 3 4").out,
               R"("solutions":["1 * 2 * 3 * 4"])");
  EXPECT_EQ(shell("make24 --all 1 1 1 1").status, 1);
}

}  // namespace
}  // namespace make24
