// Ratings and hints.

#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <set>
#include <sstream>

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

// The solution is compared too, and each path must be the one that it is said to be.
void expect_same_by_both_paths(const Puzzle& puzzle, Uses& fast_uses) {
  if (!solvable(puzzle)) return;
  SCOPED_TRACE(describe(puzzle));
  const Budget budget;
  Uses plain_uses;
  Meter fast_meter(budget, &fast_uses);
  Meter plain_meter(budget, &plain_uses);
  const explain::Easiest fast = explain::find_easiest(puzzle, fast_meter);
  const explain::Easiest plain = explain::find_easiest(puzzle, plain_meter, explain::Path::plain);
  EXPECT_GT(plain_uses["ways_number"], 0);
  EXPECT_EQ(plain_uses.size(), 1U);
  EXPECT_EQ(fast.trees, plain.trees);
  EXPECT_NEAR(fast.score, plain.score, 1e-9);
  EXPECT_EQ(fast.difficulty, plain.difficulty);
  EXPECT_EQ(Audit::fault(fast.solution.to_string(), puzzle), "");
}

TEST(Rate, TheFastPathsAgreeWithThePlainOne) {
  Uses uses;
  census({}, {}, {}, {},
         [&](const CensusRow& row) { expect_same_by_both_paths({row.numbers}, uses); });
  EXPECT_EQ(uses["ways_four"], 1362);
  EXPECT_EQ(uses["ways_fraction"], 16);
  Generator random(1);
  for (int round = 0; round < rounds(1000); ++round) {
    expect_same_by_both_paths(random.puzzle(1 + round % 5), uses);
    // On both sides of the largest cards that FourSteps takes.
    const std::int64_t most = round % 2 == 0 ? 12 : 1002;
    Puzzle puzzle;
    while (puzzle.numbers.size() < 4) puzzle.numbers.emplace_back(most - random.between(0, 11));
    puzzle.target = random.expression(puzzle.numbers).value();
    expect_same_by_both_paths(puzzle, uses);
  }
  EXPECT_GT(uses["ways_four"], 1362 + 200);
  EXPECT_GT(uses["ways_fraction"], 500);
}

// A tree's text, in which the operands of + and * have no order.
std::string unordered(const Expression& expression, const Expression::Node& node) {
  if (node.is_leaf()) return node.value.to_string();
  std::string left = unordered(expression, expression.nodes()[node.left]);
  std::string right = unordered(expression, expression.nodes()[node.right]);
  if ((node.op == Op::add || node.op == Op::multiply) && right < left) std::swap(left, right);
  return "(" + left + symbol(node.op) + right + ")";
}

// Every tree over the parts whose steps are whole and not negative, by trying every step.
void collect_trees(const std::vector<Expression>& parts, const Number& target,
                   std::set<std::string>& trees) {
  if (parts.size() == 1 && parts[0].value() == target) {
    trees.insert(unordered(parts[0], parts[0].nodes().back()));
  }
  for (const Expression& left : parts) {
    for (const Expression& right : parts) {
      for (const Op op : all_ops) {
        if (&left == &right || !apply(Rules::named("krypto"), left.value(), op, right.value()))
          continue;
        std::vector<Expression> next{Expression(left, op, right)};
        for (const Expression& other : parts) {
          if (&other != &left && &other != &right) next.push_back(other);
        }
        collect_trees(next, target, trees);
      }
    }
  }
}

// The paths share their scoring, so its count is held to a search that shares nothing with it.
TEST(Rate, CountsEveryTreeOnce) {
  Generator random(2);
  for (int round = 0; round < rounds(80); ++round) {
    Puzzle puzzle{.target = random.between(1, 30)};
    while (puzzle.numbers.size() < 4)
      puzzle.numbers.emplace_back(random.between(1, round % 2 == 0 ? 4 : 15));
    // The model counts equal halves in both orders.
    std::vector<Number>& cards = puzzle.numbers;
    std::sort(cards.begin(), cards.end());
    if (cards[0] == cards[1] && cards[2] == cards[3]) continue;
    std::set<std::string> trees;
    collect_trees({puzzle.numbers.begin(), puzzle.numbers.end()}, puzzle.target, trees);
    if (trees.empty()) continue;
    const Budget budget;
    Meter meter(budget);
    EXPECT_EQ(explain::find_easiest(puzzle, meter).trees, trees.size()) << describe(puzzle);
  }
}

TEST(Rate, KeepsToTheRelease) {
  std::ifstream file(MAKE24_CASES "/released_explanations.tsv");
  int rows = 0;
  int same_endings = 0;
  for (std::string line; std::getline(file, line);) {
    if (line[0] == '#') continue;
    SCOPED_TRACE(line);
    std::vector<std::string> fields;
    std::istringstream cells(line);
    for (std::string cell; std::getline(cells, cell, '\t');) fields.push_back(cell);
    Puzzle puzzle = Puzzle::parse(fields[0]);
    for (const RuleSwitch& rule : rule_switches()) {
      if (has(fields[1], std::string(rule.flag)))
        puzzle.rules.*rule.member = !(Rules().*rule.member);
    }
    const Rating rating = rate(puzzle).value();
    EXPECT_EQ(rating.difficulty, std::stod(fields[2]));
    EXPECT_EQ(rating.solution.to_string(), fields[3]);
    const std::vector<Expression> all = distinct_solutions(puzzle);
    EXPECT_EQ(all.size(), std::stoul(fields[4]));
    // The solution of solve() leads the list, so the last may have moved there, in another form.
    if (all.back().to_string() == fields[5]) ++same_endings;
    ++rows;
  }
  EXPECT_EQ(rows, 429);
  EXPECT_GT(same_endings, 150);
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
