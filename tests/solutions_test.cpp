// Lists of distinct solutions.

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "audit.hpp"
#include "command.hpp"
#include "core/arithmetic.hpp"
#include "cores.hpp"
#include "explain/distinct.hpp"
#include "generate.hpp"
#include "make24/census.hpp"
#include "make24/solve.hpp"
#include "search/reference/methods.hpp"

namespace make24::solutions_test {
namespace {

using testing::Audit;
using testing::cores;
using testing::describe;
using testing::Generator;
using testing::rounds;
using testing::shell;

std::size_t count_solutions(const std::string& puzzle, const Rules& rules = {}) {
  return distinct_solutions(Puzzle::parse(puzzle, 24, rules)).size();
}

std::size_t cards_in(const Expression& solution) {
  return std::count_if(solution.nodes().begin(), solution.nodes().end(),
                       [](const Expression::Node& node) { return node.is_leaf(); });
}

class Solutions : public ::testing::Test {
 protected:
  std::vector<Expression> listed(const Puzzle& puzzle, std::size_t limit = 0) {
    const Budget budget;
    Meter meter(budget, &uses);
    return explain::list_solutions(puzzle, limit, meter).solutions;
  }

  // Gives the cores of the solutions, which must be right and differ.
  static std::set<std::string> audited(const std::vector<Expression>& solutions,
                                       const Puzzle& puzzle) {
    std::set<std::set<std::string>> seen;
    std::set<std::string> covered;
    for (const Expression& solution : solutions) {
      const std::string text = solution.to_string();
      EXPECT_EQ(Audit::fault(text, puzzle), "") << text;
      std::set<std::string> own = cores(solution, puzzle.rules);
      EXPECT_TRUE(seen.insert(own).second) << text << " is listed already";
      covered.merge(own);
    }
    return covered;
  }

  // `plans` are all the solutions that the plain method finds.
  void expect_one_of_each_class(const Puzzle& puzzle, const std::vector<Plan>& plans) {
    SCOPED_TRACE(describe(puzzle));
    const std::vector<Expression> solutions = listed(puzzle);
    ASSERT_EQ(solutions.empty(), plans.empty());
    if (plans.empty()) return;
    EXPECT_EQ(solutions[0].to_string(), solve(puzzle).value().to_string());
    const std::set<std::string> covered = audited(solutions, puzzle);
    for (const Plan& plan : plans) {
      const Expression solution = plan.express(puzzle.numbers, puzzle.rules);
      if (puzzle.rules.fewest && cards_in(solution) > cards_in(solutions[0])) continue;
      const std::set<std::string> own = cores(solution, puzzle.rules);
      const auto is_covered = [&](const std::string& core) { return covered.contains(core); };
      ASSERT_TRUE(std::any_of(own.begin(), own.end(), is_covered))
          << "nothing like " << solution.to_string() << " is listed";
    }
  }

  void expect_one_of_each_class(const Puzzle& puzzle) {
    expect_one_of_each_class(puzzle, plans_by_value(puzzle, &puzzle.target)[puzzle.target]);
  }

  // For 0, 1, -1, 24 and about `more` other values that the hand makes.
  void expect_for_many_targets(Puzzle puzzle, int more, Generator& random) {
    std::map<Number, std::vector<Plan>> plans = plans_by_value(puzzle, nullptr);
    std::set<Number> targets{0, 1, -1, 24};
    for (const auto& entry : plans) {
      const bool is_drawn = random.between(1, std::ssize(plans)) <= more;
      if (is_drawn && fits_puzzle(entry.first)) targets.insert(entry.first);
    }
    for (const Number& target : targets) {
      puzzle.target = target;
      expect_one_of_each_class(puzzle, plans[target]);
    }
  }

  static std::map<Number, std::vector<Plan>> plans_by_value(const Puzzle& puzzle,
                                                            const Number* only) {
    const Budget budget;
    Meter meter(budget);
    std::map<Number, std::vector<Plan>> plans;
    enumerate(puzzle.numbers, puzzle.rules, meter, [&](const Number& value, const Plan& plan) {
      if (only == nullptr || value == *only) plans[value].push_back(plan);
      return false;
    });
    return plans;
  }

  Uses uses;
};

TEST_F(Solutions, PublishedTotals) {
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
  EXPECT_EQ(count_solutions("1 2 3 4 5 6 7"), 13'515U);
}

TEST_F(Solutions, OneOfEachClassInTheClassicGame) {
  Generator random(1);
  for (int round = 0; round < rounds(60); ++round) {
    Puzzle puzzle;
    while (puzzle.numbers.size() < 4) puzzle.numbers.emplace_back(random.between(1, 13));
    expect_one_of_each_class(puzzle);
  }
}

TEST_F(Solutions, OneOfEachClassUnderEveryCombinationOfSwitches) {
  const Number cards[] = {0, 0, 1, 1, 2, 2, 3, 4, 6, 14, 28, -2, Number(1, 2)};
  Generator random(2);
  for (int round = 0; round < rounds(32 * 15); ++round) {
    const auto has = [&](int bit) { return (round >> bit & 1) != 0; };
    Puzzle puzzle{.rules = {.fractions = has(0),
                            .negatives = has(1),
                            .subset = has(2),
                            .keep_order = has(3),
                            .left_to_right = has(4)}};
    for (const Op op : all_ops) {
      const bool is_banned = (round / 32 % 15 >> static_cast<int>(op) & 1) != 0;
      if (is_banned) puzzle.rules.ops = puzzle.rules.ops.without(op);
    }
    const bool is_cheap = puzzle.rules.keep_order || round / 32 % 15 != 0;
    const std::size_t count = is_cheap && random.one_in(2) ? 4 : 3;
    while (puzzle.numbers.size() < count) {
      puzzle.numbers.push_back(cards[random.between(0, std::ssize(cards) - 1)]);
    }
    expect_for_many_targets(puzzle, 4, random);
  }
  EXPECT_GT(uses["listing_fraction"], 1000);
}

TEST_F(Solutions, OneOfEachClassForAnyNumbers) {
  Generator random(3);
  for (int round = 0; round < rounds(300); ++round) {
    expect_one_of_each_class(random.puzzle(round % 100 == 99 ? 5 : 1 + round % 4));
  }
  EXPECT_GT(uses["listing_number"], 5);
}

// Five cards have tables with filters, and six have splits of three and three.
TEST_F(Solutions, OneOfEachClassInLargerHands) {
  Generator random(4);
  for (int round = 0; round < rounds(12); ++round) {
    Puzzle puzzle{.rules = {.subset = round % 4 == 3, .keep_order = true}};
    while (std::ssize(puzzle.numbers) < 5 + round % 2)
      puzzle.numbers.emplace_back(random.between(2, 15));
    puzzle.numbers[round % 5] = round % 3;
    puzzle.target = random.between(2, 30);
    expect_one_of_each_class(puzzle);
  }
  expect_one_of_each_class(Puzzle::parse("2 2 3 3 14 = 19/3"));
}

// Each choice of signs is written as one chain, for the plain rule of sameness to judge.
TEST_F(Solutions, OneOfEachClassInALongSumOrProduct) {
  Generator random(9);
  for (int round = 0; round < rounds(12); ++round) {
    const bool is_sum = round % 3 != 0;
    Puzzle puzzle{.rules = {.ops = Ops::parse(is_sum ? "+-" : "*/")}};
    while (puzzle.numbers.size() < 8)
      puzzle.numbers.emplace_back(random.between(is_sum ? 0 : 1, 9));
    std::map<Number, std::vector<Plan>> plans;
    for (unsigned kept = 1; kept < 256; ++kept) {
      const auto first = static_cast<Plan::Slot>(std::countr_zero(kept));
      Plan plan(first);
      for (Plan::Slot card = 0; card < 8; ++card) {
        const int op = (is_sum ? 0 : 2) + ((kept >> card & 1) != 0 ? 0 : 1);
        if (card != first) plan.add(plan.root(), all_ops[op], card);
      }
      plans[plan.express(puzzle.numbers, puzzle.rules).value()].push_back(plan);
    }
    for (const int place : {2, 3}) {
      puzzle.target = std::next(plans.begin(), std::ssize(plans) * place / 4)->first;
      expect_one_of_each_class(puzzle, plans[puzzle.target]);
    }
  }
  EXPECT_GT(uses["long run"], 50);
}

TEST_F(Solutions, AreFewForManyZeros) {
  EXPECT_EQ(listed({std::vector<Number>(12, 0), 0}).size(), 1U);
  EXPECT_EQ(count_solutions("0 0 0 0 0 0 3 8"), 1U);
}

// These pass the sieve, being multiples of 2^16, and undoing a step takes them past 64 bits.
TEST_F(Solutions, StayExactWhereUndoingAStepGivesAHeavyValue) {
  expect_one_of_each_class(Puzzle::parse("4194304 4194304 0 1 = 17592186044417"));
  expect_one_of_each_class(
      Puzzle::parse("4194304 4194304 0 1 2 = 17592186044416", 0, {.keep_order = true}));
  expect_one_of_each_class(Puzzle::parse("1/65536 131072 65536 3 = 131075"));
  EXPECT_GE(uses["listing_fraction"], 3);
}

TEST_F(Solutions, OneOfEachClassUnderTheWiderRules) {
  const Number cards[] = {0, 1, 1, 2, 2, 3, 4, 4, 5, 8, 9, 16, -1, Number(1, 2)};
  Generator random(5);
  for (int round = 0; round < rounds(240); ++round) {
    Puzzle puzzle{.rules = random.wider_rules()};
    const Rules& rules = puzzle.rules;
    // The plain method is slow where unary steps multiply.
    const int unary = int{rules.factorials} + int{rules.double_factorials} + int{rules.roots} +
                      int{allows_irrational(rules)} + 2 * int{rules.unary_minus};
    const int most = unary > 2 ? 2 : unary == 0 && rules.keep_order ? 4 : 3;
    for (int count = round % 8 == 0 ? 1 : most; count > 0; --count) {
      puzzle.numbers.push_back(cards[random.between(0, std::ssize(cards) - 1)]);
    }
    expect_for_many_targets(puzzle, 4, random);
  }
  // Four of five cards have no table, and are searched backward.
  const Rules in_order{.keep_order = true, .powers = true, .join = true};
  expect_one_of_each_class(Puzzle::parse("1 2 3 4 5 = 100", 0, in_order));
  expect_one_of_each_class(Puzzle::parse("2 0 2 3 4 = 1", 0, in_order));
  EXPECT_GT(uses["listing_extended"], 500);
}

TEST_F(Solutions, CountEachChoiceOfSignsBetweenDigits) {
  Rules signs{.ops = Ops::parse("+-"), .keep_order = true, .join = true, .brackets = false};
  const auto count = [&](const char* puzzle) {
    return listed(Puzzle::parse(puzzle, 100, signs)).size();
  };
  EXPECT_EQ(count("1 2 3 4 5 6 7 8 9"), 11U);
  EXPECT_EQ(count("9 8 7 6 5 4 3 2 1"), 15U);
  signs.unary_minus = true;
  EXPECT_EQ(count("1 2 3 4 5 6 7 8 9"), 12U);
  Generator random(8);
  expect_for_many_targets(Puzzle::parse("1 0 1 2", 0, signs), 10, random);
}

// Each has several classes, so that the engine's first solution cannot hide a lost one.
TEST_F(Solutions, OneOfEachClassWherePartsAreSwallowed) {
  // Only 0 / x can swallow.
  expect_one_of_each_class(Puzzle::parse("0 2 2 4 9 = 4", 0, {.ops = Ops::parse("+/")}));
  // No legal step takes the swallowed cards in rising order.
  const Rules falling{.ops = Ops::parse("-/"), .fractions = false, .negatives = false};
  for (const char* puzzle : {"0 3 4 7 = 0", "0 2 5 7 9 = 2", "0 3 4 7 11 = 4"}) {
    expect_one_of_each_class(Puzzle::parse(puzzle, 0, falling));
  }
  // In (-1) ^ 0, each operand swallows the other.
  const Rules in_order{.ops = Ops::parse("-"), .keep_order = true, .powers = true};
  for (const char* puzzle : {"2 3 5 5 = 1", "-2 -1 5 5 = 1", "6 7 9 9 = 1"}) {
    expect_one_of_each_class(Puzzle::parse(puzzle, 0, in_order));
  }
}

TEST_F(Solutions, SignsAndSwallowedPartsMakeNoDifference) {
  EXPECT_EQ(count_solutions("4 6", {.unary_minus = true}), 1U);
  EXPECT_EQ(count_solutions("2 4 = 16", {.powers = true}), 2U);
  // Each comes down to something to the power of 0.
  EXPECT_EQ(count_solutions("0 7 19 = 1", {.powers = true}), 1U);
  EXPECT_EQ(distinct_solutions({{4}, 2, Rules::named("four-fours")}).size(), 1U);
}

TEST_F(Solutions, ALimitStopsEarly) {
  const std::string twelve = "1 2 3 4 5 6 7 8 9 10 11 12";
  for (const Puzzle& puzzle :
       {Puzzle::parse("2 4 8 10"), Puzzle::parse("1 2 3 4 5 6 7"), Puzzle::parse(twelve),
        Puzzle::parse(twelve, 100, {.keep_order = true}),
        Puzzle::parse(twelve, 5000, {.left_to_right = true}),
        Puzzle::parse(twelve, 999, Rules::named("countdown")),
        Puzzle::parse("4 4 4 4 4", 24, Rules::named("four-fours"))}) {
    SCOPED_TRACE(describe(puzzle));
    const std::vector<Expression> solutions = listed(puzzle, 5);
    ASSERT_EQ(solutions.size(), 5U);
    EXPECT_EQ(solutions[0].to_string(), solve(puzzle).value().to_string());
    audited(solutions, puzzle);
  }
  EXPECT_GT(uses["variations"], 0);
}

TEST_F(Solutions, ALimitPastTheEndGivesAll) {
  for (const Puzzle& puzzle :
       {Puzzle::parse("2 3 5 7 11 13 = 1000"), Puzzle::parse("2 2 2 2 2 2 2 2 2 = 24"),
        Puzzle::parse("1 2 3 4 5 6 = 100", 0, {.keep_order = true, .join = true})}) {
    EXPECT_EQ(listed(puzzle, 100'000).size(), listed(puzzle).size()) << describe(puzzle);
  }
}

TEST_F(Solutions, TakeAsManyNumbersAsAPuzzleMayHave) {
  Puzzle puzzle;
  while (puzzle.numbers.size() < max_numbers)
    puzzle.numbers.emplace_back(1 + std::ssize(puzzle.numbers));
  const std::vector<Expression> solutions = listed(puzzle, 3);
  ASSERT_EQ(solutions.size(), 3U);
  for (const Expression& solution : solutions)
    EXPECT_EQ(Audit::fault(solution.to_string(), puzzle), "");
}

TEST_F(Solutions, KeepToTheBudget) {
  const Puzzle puzzle = Puzzle::parse("1 2 3 4 5 6 7 8 9 10 11");
  EXPECT_THROW(distinct_solutions(puzzle, 0, {.seconds = 0.05}), BudgetError);
  EXPECT_THROW(distinct_solutions(puzzle, 0, {.memory_mib = 4}), BudgetError);
}

TEST_F(Solutions, GiveWhatIsFoundWhenCancelled) {
  const Puzzle puzzle = Puzzle::parse("1 2 3 4 5 6 7 8");
  int checks = 0;
  const Findings list =
      investigate(puzzle, {.all = true}, {.cancelled = [&] { return ++checks > 40; }});
  EXPECT_EQ(list.stopped.value().cause(), BudgetError::Cause::cancelled);
  EXPECT_GT(list.solutions.value().size(), 1U);
  EXPECT_EQ(Audit::fault(list.solutions->back().to_string(), puzzle), "");
  EXPECT_FALSE(investigate(Puzzle::parse("2 4 8 10"), {.all = true}).stopped);
  checks = 0;
  EXPECT_THROW(distinct_solutions(puzzle, 0, {.cancelled = [&] { return ++checks > 40; }}),
               BudgetError);
}

TEST_F(Solutions, GiveBackAllTheirMemory) {
  const Budget budget{.memory_mib = 4};
  Meter meter(budget);
  for (int round = 0; round < 30; ++round) {
    EXPECT_GT(explain::list_solutions(Puzzle::parse("1 2 3 4 5 6"), 0, meter).solutions.size(),
              500U);
  }
}

TEST_F(Solutions, SimplestFirstOnTheCommandLine) {
  const std::string first = shell("make24 1 2 3 4").out;
  EXPECT_EQ(shell("make24 --all 1 2 3 4").out,
            first + "(1 + 2 + 3) * 4 = 24\n(1 + 3) * (2 + 4) = 24\n");
  EXPECT_PRED2(testing::has, shell("make24 --all --limit 1 --json 1 2 3 4").out,
               R"("solutions":[")" + first.substr(0, first.find(" =")) + R"("])");
  EXPECT_EQ(shell("make24 --all 1 1 1 1").status, 1);
}

}  // namespace
}  // namespace make24::solutions_test
