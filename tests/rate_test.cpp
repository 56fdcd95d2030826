// Ratings and hints.

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "audit.hpp"
#include "command.hpp"
#include "explain/easiest.hpp"
#include "generate.hpp"
#include "make24/census.hpp"
#include "make24/solve.hpp"

namespace make24 {
namespace {

using testing::Audit;
using testing::describe;
using testing::Generator;
using testing::has;
using testing::rounds;
using testing::shell;

Rating rated(const std::string& puzzle) { return rate(Puzzle::parse(puzzle)).value(); }

void expect_same_by_both_paths(const Puzzle& puzzle) {
  if (!solvable(puzzle)) return;
  const explain::Easiest fast = explain::find_easiest(puzzle, Budget());
  const explain::Easiest plain = explain::find_easiest(puzzle, Budget(), explain::Path::plain);
  EXPECT_EQ(fast.trees, plain.trees) << describe(puzzle);
  EXPECT_EQ(fast.difficulty, plain.difficulty) << describe(puzzle);
  EXPECT_EQ(Audit::fault(fast.solution.to_string(), puzzle), "") << describe(puzzle);
}

TEST(Rate, TheFastPathsAgreeWithThePlainOne) {
  census({}, {}, {}, {}, [&](const CensusRow& row) { expect_same_by_both_paths({row.numbers}); });
  Generator random(1);
  for (int round = 0; round < rounds(1000); ++round) {
    expect_same_by_both_paths(random.puzzle(1 + round % 5));
    // On both sides of the largest cards that FourSteps takes.
    const std::int64_t most = round % 2 == 0 ? 12 : 1002;
    Puzzle puzzle;
    while (puzzle.numbers.size() < 4) puzzle.numbers.emplace_back(most - random.between(0, 11));
    puzzle.target = random.expression(puzzle.numbers).value();
    expect_same_by_both_paths(puzzle);
  }
}

TEST(Rate, EachLevelHoldsAQuarterOfTheClassicHands) {
  std::map<Level, int> counts;
  std::set<double> scores;
  census({}, {}, {}, {}, [&](const CensusRow& row) {
    const std::optional<Rating> rating = rate({row.numbers});
    ASSERT_EQ(rating.has_value(), solvable({row.numbers}));
    if (!rating) return;
    ++counts[rating->level];
    scores.insert(rating->difficulty);
    EXPECT_FALSE(rating->reasons.empty());
  });
  EXPECT_EQ(counts.size(), 4U);
  for (const auto& [level, count] : counts) EXPECT_NEAR(count, 1362 / 4.0, 2) << name(level);
  EXPECT_GT(scores.size(), 1200U);
}

TEST(Rate, GivesTheSameScoresEverywhere) {
  EXPECT_EQ(rated("1 1 4 6").difficulty, 0.74);
  EXPECT_EQ(rated("5 9 1 2").difficulty, 55.95);
  EXPECT_EQ(rated("1 2 5 9").difficulty, 55.95);
}

TEST(Rate, NamesItsReasons) {
  using Code = Rating::Reason::Code;
  EXPECT_EQ(rated("3 3 8 8").level, Level::expert);
  EXPECT_EQ(rated("3 3 8 8").reasons[0].code, Code::needs_fractions);
  EXPECT_EQ(rated("6 6 6 6").reasons[0].code, Code::sums_only);
  EXPECT_EQ(rated("1 1 4 6").reasons[0].code, Code::factor_pair);
}

TEST(Hints, FollowOneRightSolutionUnderAnyRules) {
  Generator random(2);
  for (int round = 0; round < rounds(500); ++round) {
    Puzzle puzzle = random.puzzle(1 + round % 5);
    SCOPED_TRACE(describe(puzzle));
    const std::vector<Hint> all = hints(puzzle);
    ASSERT_EQ(all[0].code != Hint::Code::impossible, solvable(puzzle));
    if (all[0].code == Hint::Code::impossible) continue;
    const Expression solution = all.back().solution.value();
    EXPECT_EQ(Audit::fault(solution.to_string(), puzzle), "");
    const std::vector<Step> steps = solution.steps();
    ASSERT_EQ(all.size(), steps.size() < 2 ? 2U : 4U);
    if (all.size() == 4) {
      EXPECT_EQ(all[1].step.value().to_string(), steps.back().to_string());
      EXPECT_EQ(all[2].step.value().to_string(), steps.front().to_string());
    }
    puzzle.rules.fractions = false;
    EXPECT_EQ(all[0].code == Hint::Code::possible, solvable(puzzle));
  }
}

TEST(Hints, WorkForTwelveCards) {
  const Puzzle puzzle = Puzzle::parse("1 2 3 4 5 6 7 8 9 10 11 12 = 9999");
  EXPECT_EQ(Audit::fault(hints(puzzle).back().solution.value().to_string(), puzzle), "");
}

TEST(Hints, RiseByLevelOnTheCommandLine) {
  EXPECT_FALSE(has(shell("make24 hint 2 5 7 8").out, "3 * 8"));
  const std::string second = shell("make24 hint 2 5 7 8 --level 2").out;
  EXPECT_PRED2(has, second, "3 * 8 = 24");
  EXPECT_FALSE(has(second, "2 * 5"));
  EXPECT_PRED2(has, shell("make24 hint 2 5 7 8 --level 4").out, "(2 * 5 - 7) * 8");
  EXPECT_EQ(shell("make24 hint 1 1 1 1").status, 1);
  EXPECT_EQ(shell("make24 hint 2 5 7 8 --level 5").status, 2);
}

TEST(Rate, GivesARecordForEachRow) {
  const auto outcome = shell("make24 rate --input - --json", "1 1 4 6\n1 1 1 1\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_PRED2(has, outcome.out, R"("difficulty":0.74,"level":"easy","reasons":[")");
  EXPECT_PRED2(has, outcome.out, R"("difficulty":null,"level":null,)");
}

}  // namespace
}  // namespace make24
