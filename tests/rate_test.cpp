// Ratings.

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

namespace make24::rate_test {
namespace {

using testing::Audit;
using testing::describe;
using testing::Generator;
using testing::has;
using testing::rounds;
using testing::shell;

Rating rated(const std::string& puzzle) { return rate(Puzzle::parse(puzzle)).value(); }

// The plain path must take no shortcut, or the comparison would show nothing.
void expect_same_by_both_paths(const Puzzle& puzzle, Uses& fast_uses) {
  if (!solvable(puzzle)) return;
  SCOPED_TRACE(describe(puzzle));
  const Budget budget;
  Uses plain_uses;
  Meter fast_meter(budget, &fast_uses);
  Meter plain_meter(budget, &plain_uses);
  const explain::Easiest fast = explain::find_easiest(puzzle, fast_meter);
  const explain::Easiest plain = explain::find_easiest(puzzle, plain_meter, explain::Path::plain);
  EXPECT_EQ(plain_uses["listing_four"] + plain_uses["listing_fraction"], 0);
  EXPECT_EQ(fast.trees, plain.trees);
  EXPECT_NEAR(fast.score, plain.score, 1e-9);
  EXPECT_EQ(fast.difficulty, plain.difficulty);
  EXPECT_EQ(Audit::fault(fast.solution.to_string(), puzzle), "");
}

TEST(Rate, TheFastPathsAgreeWithThePlainOne) {
  Uses uses;
  census({}, {}, {}, {},
         [&](const CensusRow& row) { expect_same_by_both_paths({row.numbers}, uses); });
  const std::int64_t fours_in_the_deck = uses["listing_four"];
  EXPECT_GT(fours_in_the_deck, 1000);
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
  EXPECT_GT(uses["listing_four"], fours_in_the_deck + 200);
  EXPECT_GT(uses["listing_fraction"], 500);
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

// 0 / 2 / 3, 0 / 3 / 2, and 0 over the sum or the difference of the others.
TEST(Rate, CountsZeroOverAPartThatMustBeMade) {
  for (const char* ops : {"+/", "-/"}) {
    const Rules rules{.ops = Ops::parse(ops), .fractions = false, .negatives = false};
    const Budget budget;
    Meter meter(budget);
    EXPECT_EQ(explain::find_easiest({{0, 2, 3}, 0, rules}, meter).trees, 3) << ops;
  }
}

TEST(Rate, KeepsToTheRelease) {
  std::ifstream file(MAKE24_CASES "/released_explanations.tsv");
  int rows = 0;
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
    ++rows;
    EXPECT_EQ(distinct_solutions(puzzle).size(), std::stoul(fields[2]));
    if (fields.size() == 3) continue;
    const Rating rating = rate(puzzle).value();
    EXPECT_EQ(rating.difficulty, std::stod(fields[3]));
    EXPECT_EQ(rating.solution.to_string(), fields[4]);
  }
  EXPECT_GT(rows, 400);
}

TEST(Rate, OrdersOtherGamesAsPlayersWould) {
  const auto expect_rising = [](const Rules& rules, const std::vector<std::string>& puzzles) {
    double previous = 0;
    for (const std::string& text : puzzles) {
      const double difficulty = rate(Puzzle::parse(text, 24, rules)).value().difficulty;
      EXPECT_GT(difficulty, previous) << text;
      previous = difficulty;
    }
  };
  const Rules sums{.ops = Ops::parse("+-"), .negatives = false};
  expect_rising(sums, {"1 2 = 3", "6 8 = 14", "1 3 6 = 10", "7 8 4 = 3", "9 7 6 6 = 10"});
  EXPECT_EQ(rate(Puzzle::parse("3 7 6 8", 24, sums)).value().level, Level::easy);
  expect_rising(Rules::named("krypto"),
                {"8 2 1 19 19 = 10", "1 8 19 6 14 = 24", "13 24 19 16 17 = 11"});
  expect_rising(Rules::named("countdown"), {"25 10 6 50 1 100 = 250", "7 5 1 2 9 50 = 602",
                                            "3 4 1 3 8 2 = 186", "3 6 25 50 75 100 = 952"});
}

TEST(Rate, SeesTheEasyWayPastAnObscureShorterOne) {
  const auto difficulty = [](const char* rules, const char* puzzle) {
    return rate_without_needs(Puzzle::parse(puzzle, 24, Rules::named(rules))).value().difficulty;
  };
  for (const char* puzzle : {"100 8 1 2 3 4 = 810", "100 6 2 4 3 75 = 684"}) {
    EXPECT_LE(difficulty("countdown", puzzle), difficulty("krypto", puzzle)) << puzzle;
    // The hardest quarter of Countdown begins near 95.
    EXPECT_LT(difficulty("countdown", puzzle), 85) << puzzle;
  }
  // 23 - 14, and 7 - 7 to be rid of the 6.
  EXPECT_LT(difficulty("krypto", "7 7 6 14 23 = 9"), difficulty("krypto", "1 8 19 6 14 = 24"));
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

TEST(Rate, CitesAsTheFinishOnlyAStepThatMakesTheTarget) {
  using Code = Rating::Reason::Code;
  int finishes = 0;
  for (const char* line : {"8 8 4 12 = 12", "7 7 13 24", "1 1 4 6", "2 3 5 12", "1 5 5 5"}) {
    const Puzzle puzzle = Puzzle::parse(line);
    for (const Rating::Reason& reason : rated(line).reasons) {
      if (reason.code != Code::factor_pair && reason.code != Code::unusual_finish) continue;
      EXPECT_EQ(reason.step.value().result, puzzle.target) << line;
      ++finishes;
    }
  }
  EXPECT_EQ(finishes, 3);
  EXPECT_EQ(rated("8 8 4 12 = 12").reasons[0].code, Code::card_is_target);
}

// By trying each set with the plain method.
std::vector<std::string> plain_needs(Puzzle puzzle) {
  const Ops allowed = puzzle.rules.ops;
  std::vector<std::string> least;
  for (const std::string set : {"", "+", "-", "*", "/", "+-", "+*", "+/", "-*", "-/", "*/", "+-*",
                                "+-/", "+*/", "-*/", "+-*/"}) {
    const auto is_inside = [&](const std::string& other) {
      return other.find_first_not_of(set) == std::string::npos;
    };
    if (set.find_first_not_of(allowed.to_string()) != std::string::npos) continue;
    if (std::any_of(least.begin(), least.end(), is_inside)) continue;
    puzzle.rules.ops = allowed;
    for (const Op op : all_ops) {
      if (set.find(symbol(op)) == std::string::npos)
        puzzle.rules.ops = puzzle.rules.ops.without(op);
    }
    if (solvable(puzzle, {}, Method::recursive)) least.push_back(set);
  }
  return least;
}

TEST(Rate, NamesEveryLeastSetOfOperators) {
  using Sets = std::vector<std::string>;
  EXPECT_EQ(rated("6 6 6 6").needs, (Sets{"+", "-*"}));
  EXPECT_EQ(rated("3 3 8 8").needs, Sets{"-/"});
  EXPECT_EQ(rate({{24}}).value().needs, Sets{""});
  EXPECT_EQ(rated("2 2 2 2 2 2 2 = 128").needs, Sets{"*"});
}

TEST(Rate, IsRightUnderAnyRules) {
  Generator random(3);
  int by_extras = 0;
  for (int round = 0; round < rounds(400); ++round) {
    Puzzle puzzle = random.puzzle(1 + round % (round % 2 == 0 ? 4 : 3));
    if (round % 2 != 0) puzzle.rules = random.wider_rules();
    if (round % 4 == 1) puzzle.target = random.between(0, 30);
    SCOPED_TRACE(describe(puzzle));
    const std::optional<Rating> rating = rate(puzzle);
    ASSERT_EQ(rating.has_value(), solvable(puzzle));
    if (!rating) continue;
    EXPECT_EQ(Audit::fault(rating->solution.to_string(), puzzle), "");
    EXPECT_EQ(rating->needs, plain_needs(puzzle));
    const Rating quick = rate_without_needs(puzzle).value();
    EXPECT_EQ(quick.difficulty, rating->difficulty);
    EXPECT_TRUE(quick.needs.empty());
    for (const Rating::Reason& reason : rating->reasons) {
      if (reason.code == Rating::Reason::Code::uses_extras) ++by_extras;
    }
    if (puzzle.rules.fewest) continue;
    puzzle.rules.fractions = false;
    EXPECT_EQ(rating->needs_fractions, !solvable(puzzle));
  }
  EXPECT_GT(by_extras, 5);
}

TEST(Rate, CallsHardestWhatReadingBackwardDoesNotFindSoon) {
  const Puzzle puzzle = Puzzle::parse("2 3 5 7 11 13 17 19 23 = 1000003");
  const Rating rating = rate_without_needs(puzzle).value();
  EXPECT_EQ(Audit::fault(rating.solution.to_string(), puzzle), "");
  EXPECT_GT(rating.difficulty, 99.5);
}

TEST(Rate, KeepsToTheBudget) {
  const Puzzle puzzle = Puzzle::parse("2 3 5 7 11 13 17 19 23 29 31 = 999999937");
  EXPECT_THROW(rate(puzzle, {.seconds = 0.02}), BudgetError);
  EXPECT_THROW(hints(puzzle, {.seconds = 0.02}), BudgetError);
}

TEST(Rate, GivesARecordForEachRow) {
  const auto outcome = shell("make24 rate --input - --json", "1 1 4 6\n1 1 1 1\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_PRED2(has, outcome.out, R"("difficulty":0.74,"level":"easy","reasons":[")");
  EXPECT_PRED2(has, outcome.out, R"("difficulty":null,"level":null,)");
  EXPECT_PRED2(has, outcome.out, R"("needs":["*","/"],"needs_fractions":false})");
  EXPECT_PRED2(has, outcome.out, R"("needs":null,"needs_fractions":null})");
}

}  // namespace
}  // namespace make24::rate_test
