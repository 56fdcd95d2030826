// The wider rules: known values, and cases that random hands seldom meet.

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>

#include "audit.hpp"
#include "command.hpp"
#include "generate.hpp"
#include "search/reach.hpp"
#include "search/route.hpp"

namespace make24::extended_known_test {
namespace {

using testing::Audit;
using testing::describe;

// No result here depends on the clock: time never runs out, or else at the meter's first check,
// which comes after a fixed amount of work.
constexpr double forever = std::numeric_limits<double>::infinity();
const Budget ample{.seconds = forever};
const Budget one_mib{.seconds = forever, .memory_mib = 1};
const Budget no_time{.seconds = 0};

std::vector<Number> one_to(int last) {
  std::vector<Number> cards;
  for (int card = 1; card <= last; ++card) cards.emplace_back(card);
  return cards;
}

std::string solution(const Puzzle& puzzle, const Budget& budget = ample) {
  Meter meter(budget);
  const std::optional<Plan> plan = find_plan(puzzle.numbers, puzzle.target, puzzle.rules, meter);
  if (!plan) return "none";
  std::string text = plan->express(puzzle.numbers, puzzle.rules).to_string();
  EXPECT_EQ(Audit::fault(text, puzzle), "") << describe(puzzle) << ": " << text;
  return text;
}

using Wholes = std::vector<std::int64_t>;

Wholes missing(const std::vector<Number>& cards, Range range, const Rules& rules,
               const Budget& budget = ample) {
  Meter meter(budget);
  Marks marks(range);
  mark_reachable(cards, rules, marks, meter);
  Wholes gaps;
  for (std::int64_t value = range.first; value <= range.last; ++value) {
    if (!marks.has(value)) gaps.push_back(value);
  }
  return gaps;
}

int hands_that_make_24(const Rules& rules) {
  Meter meter(ample);
  int count = 0;
  for (int index = 0; index < 13 * 13 * 13 * 13; ++index) {
    const std::vector<Number> cards{1 + index % 13, 1 + index / 13 % 13, 1 + index / 169 % 13,
                                    1 + index / 2197};
    if (std::is_sorted(cards.begin(), cards.end()) && can_make(cards, 24, rules, meter)) ++count;
  }
  return count;
}

TEST(WiderKnown, HandsOfFourCards) {
  EXPECT_EQ(hands_that_make_24({.unary_minus = true}), 1362);
  EXPECT_EQ(hands_that_make_24({.powers = true}), 1416);
  EXPECT_EQ(hands_that_make_24({.join = true}), 1462);
  EXPECT_EQ(hands_that_make_24({.roots = true, .rational = true}), 1673);
  EXPECT_EQ(hands_that_make_24({.factorials = true}), 1769);
  EXPECT_EQ(hands_that_make_24({.max_value = 24}), 1238);
  EXPECT_EQ(hands_that_make_24({.fractions = false, .negatives = false, .max_value = 30}), 1276);
}

TEST(WiderKnown, FourFours) {
  const std::vector<Number> fours(4, 4);
  Rules rules{.join = true};
  EXPECT_EQ(101 - missing(fours, {0, 100}, rules).size(), 30U);
  rules = {.powers = true, .factorials = true, .roots = true, .join = true, .rational = true};
  EXPECT_EQ(101 - missing(fours, {0, 100}, rules).size(), 80U);
  rules.decimal_point = true;
  EXPECT_EQ(101 - missing(fours, {0, 100}, rules).size(), 96U);
  rules.unary_minus = true;
  EXPECT_EQ(missing(fours, {0, 100}, rules), (Wholes{73, 77, 87}));
  EXPECT_EQ(solution({fours, 16, rules}), "4 + 4 + 4 + 4");
  EXPECT_EQ(solution({fours, 10, rules}), "4 + 4 + 4 - sqrt(4)");
  EXPECT_EQ(solution({fours, 45, rules}), "44 + 4 / 4");
}

TEST(WiderKnown, OneToNineInOrder) {
  const Rules rules{.keep_order = true, .powers = true, .join = true};
  EXPECT_EQ(missing(one_to(9), {0, 11111}, rules),
            (Wholes{9926, 10589, 10606, 10838, 10955, 10958, 11027}));
}

// OEIS A071794.
TEST(WiderKnown, FirstGapsWithPowers) {
  Meter meter(ample);
  Wholes gaps;
  for (int last = 1; last <= 6; ++last) {
    find_gap(one_to(last), {.subset = true, .powers = true}, gaps.emplace_back(1), INT64_MAX,
             meter);
  }
  EXPECT_EQ(gaps, (Wholes{2, 4, 11, 34, 178, 926}));
}

TEST(Wider, SolvesTheLargestHands) {
  Rules rules = Rules::named("four-fours");
  EXPECT_NE(solution({one_to(max_numbers), 24, rules}), "none");
  rules.left_to_right = true;
  EXPECT_NE(solution({one_to(max_numbers), 24, rules}), "none");
}

TEST(Wider, PutsASumInOrderOnlyWithinTheRules) {
  const Puzzle small{{9, 8, 7}, 10, {.ops = Ops::parse("+-"), .max_value = 17}};
  EXPECT_EQ(solution(small), "9 + 8 - 7");
  Puzzle smaller = small;
  smaller.rules.max_value = 16;
  EXPECT_NE(solution(smaller), "none");
  EXPECT_NE(solution({small.numbers, 10, {.ops = Ops::parse("-"), .max_value = 17}}), "none");
}

TEST(Wider, PrintsFlat) {
  const Rules flat{.keep_order = true, .left_to_right = true, .factorials = true, .flat = true};
  EXPECT_EQ(solution({{6, 1, 5, 4}, 500, flat}), "(6 - 1)! + 5 * 4");
}

TEST(Wider, ShowsAMinusSignAsAStep) {
  EXPECT_EQ(Expression(Op::negate, Expression(24)).steps()[0].to_string(), "-(24) = -24");
  EXPECT_EQ(Expression(Op::negate, Expression(-3)).steps()[0].to_string(), "-(-3) = 3");
}

TEST(Wider, KeepsACountOrAGapABareNumber) {
  for (const std::string question : {"--first-gap", "--count -t 1..20"}) {
    const testing::Outcome outcome = testing::shell("make24 targets 1 2 3 --powers " + question);
    EXPECT_EQ(outcome.out, "11\n");
    EXPECT_EQ(outcome.err, "make24: searched only with rational steps up to 10^18\n");
  }
  EXPECT_EQ(testing::shell("make24 targets 1 2 3 --first-gap").err, "");
}

TEST(Wider, SaysHowFarTheSearchForAGapCame) {
  Meter meter(no_time);
  std::int64_t gap = 1;
  EXPECT_THROW(find_gap(one_to(12), {.subset = true, .powers = true}, gap, INT64_MAX, meter),
               BudgetError);
  EXPECT_GT(gap, 1);
}

TEST(Wider, ReachesValuesAsHeavyAsTheCardsAllow) {
  EXPECT_NE(solution({{{7, 6}, {6, 7}}, {85, 42}, {.roots = true}}), "none");
}

TEST(Wider, GetsAFractionFromANegativeCardAlone) {
  const Rules rules{.ops = Ops::parse("+"), .negatives = false, .powers = true};
  EXPECT_EQ(solution({{2, -1}, {1, 2}, rules}), "2 ^ (-1)");
}

TEST(Wider, SwallowsOnlyWhatIsLegal) {
  const Rules rules{.ops = Ops::parse("*"), .keep_order = true, .max_value = 100};
  EXPECT_NE(solution({{2, 3, 2, 2, 2, 2, 0}, 0, rules}), "none");
  const Rules chain{
      .ops = Ops::parse("*"), .keep_order = true, .left_to_right = true, .max_value = 95};
  EXPECT_EQ(solution({{2, 3, 2, 2, 2, 2, 0}, 0, chain}), "none");
  // No sample of the nines is legal. Only their table has the numeral.
  Rules joined = chain;
  joined.join = true;
  joined.max_value = 5;
  EXPECT_EQ(solution({{9, 9, 9, 9, 9, 0}, 0, joined}), "99999 * 0");
}

TEST(Wider, ReadsNumeralsPastSixtyFourBitsBackward) {
  const Rules ordered{.keep_order = true, .powers = true, .join = true};
  EXPECT_EQ(solution({{100'000'000'000'000'000, 0, 0, 0, {1, 10}}, 100, ordered}),
            "100000000000000000000 ^ (1/10)");
}

TEST(Wider, KeepsToItsBudget) {
  const Rules rules{.keep_order = true, .powers = true, .join = true};
  // With little memory there are fewer tables, and the same answers.
  EXPECT_EQ(missing(one_to(7), {0, 1500}, rules, one_mib), missing(one_to(7), {0, 1500}, rules));
  const Puzzle hard{one_to(12), Number(999'999'999'989, 999'999'937), {.powers = true}};
  EXPECT_THROW(solution(hard, no_time), BudgetError);
  const Puzzle wide{one_to(max_numbers), hard.target, {.powers = true, .fewest = true}};
  try {
    solution(wide, one_mib);
    FAIL();
  } catch (const BudgetError& error) {
    EXPECT_EQ(error.cause(), BudgetError::Cause::memory);
  }
}

TEST(Wider, FinishesAPositionOnlyAsItsPiecesAllow) {
  Meter meter(ample);
  const auto finishes = [&](const std::vector<Leftover>& pieces, int running, int target,
                            const Rules& rules) {
    return can_finish(pieces, running, target, rules, meter);
  };
  EXPECT_TRUE(finishes({{2}, {4}}, -1, 24, {.join = true}));
  EXPECT_FALSE(finishes({{2}, {4, false}}, -1, 24, {.join = true}));
  EXPECT_TRUE(finishes({{6, false, Precedence::product}, {4}}, -1, 24, {.brackets = false}));
  EXPECT_FALSE(finishes({{6, false, Precedence::sum}, {4}}, -1, 24, {.brackets = false}));
  const Rules chain{.subset = true, .left_to_right = true, .factorials = true};
  EXPECT_TRUE(finishes({{5, false}, {29}}, 0, 149, chain));
  EXPECT_FALSE(finishes({{5, false}, {29}}, 0, 24, chain));
  EXPECT_FALSE(finishes({{5, false}, {29}}, 0, 29, chain));
}

}  // namespace
}  // namespace make24::extended_known_test
