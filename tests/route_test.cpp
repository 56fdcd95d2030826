// The routes between the engines for one target, and the choice of the first solution.

#include "search/route.hpp"

#include <gtest/gtest.h>

#include <climits>
#include <map>

#include "audited.hpp"
#include "search/reach.hpp"
#include "search/shared/extent.hpp"

namespace make24::route_test {
namespace {

using namespace make24::testing;

const Budget no_hurry{.seconds = 600};

TEST(Routes, ReachEveryEngineAndGiveThePlainValues) {
  Generator random(10);
  Uses uses;
  Meter meter(no_hurry, &uses);
  const auto search = [&](const Puzzle& puzzle) {
    std::optional<Plan> plan = find_plan(puzzle.numbers, puzzle.target, puzzle.rules, meter);
    EXPECT_EQ(is_solvable(puzzle, meter), plan.has_value()) << describe(puzzle);
    return plan;
  };
  for (int round = 0; round < rounds(150); ++round) {
    const int size = round % 15 == 0 ? 7 : 4 + round % 3;
    const Rules rules = size > 5 ? narrow_rules(random) : random.rules();
    const auto cards = size > 5 ? natural_cards(random, size) : any_cards(random, size);
    expect_same_values({cards, 0, rules}, random, 15, search);
  }
  for (const char* engine : {"kernel", "descent", "peel", "meet"})
    EXPECT_GT(uses[engine], 100) << engine;
}

TEST(Routes, ContinueAChainAsThePlainTablesDo) {
  Generator random(11);
  Meter meter(no_hurry);
  for (int round = 0; round < rounds(300); ++round) {
    Rules rules = random.rules();
    rules.left_to_right = true;
    const auto cards =
        round % 50 == 0 ? natural_cards(random, 6) : any_cards(random, 1 + round % 5);
    const std::set<Number> values = plain_values(cards, rules, true);
    std::vector<Leftover> leftovers;
    leftovers.reserve(cards.size());
    for (const Number& card : cards) leftovers.push_back({card});
    for (const Number& target : sample_targets(plain_values(cards, rules), random, 10)) {
      ASSERT_EQ(can_finish(leftovers, 0, target, rules, meter), values.contains(target))
          << describe({cards, target, rules});
    }
  }
}

// The verdicts, the range and the nearest value of a hand are those of the plain tables.
void expect_plain_answers(Puzzle puzzle, Generator& random, Meter& meter) {
  const auto& [cards, target, rules] = puzzle;
  const std::set<Number> values = plain_values(cards, rules);
  for (const Number& sample : sample_targets(values, random, 12)) {
    puzzle.target = sample;
    ASSERT_EQ(audited(find_plan(cards, target, rules, meter), puzzle), values.contains(target))
        << describe(puzzle);
    ASSERT_EQ(audited_solve(puzzle), values.contains(target)) << describe(puzzle);
  }
  const Range range{-40, 300};
  ASSERT_EQ(TargetSet(cards, range, rules).reachable(), wholes_within(values, range))
      << describe(puzzle);
  puzzle.target = random.between(-1000, 100'000);
  std::optional<Number> closest;
  for (const Number& value : values) {
    const bool is_closer = !closest || magnitude(value - target) < magnitude(*closest - target);
    if (value.is_whole() && is_closer) closest = value;
  }
  const std::optional<Expression> found = nearest(puzzle);
  ASSERT_EQ(found ? std::optional(found->value()) : std::nullopt, closest) << describe(puzzle);
}

TEST(Routes, HoldTheBasicEnginesToABound) {
  Generator random(16);
  Uses uses;
  Meter meter(no_hurry, &uses);
  for (int round = 0; round < rounds(300) && !HasFailure(); ++round) {
    const int size = round % 20 == 0 ? 7 : 2 + round % 5;
    Rules rules = size > 5 ? narrow_rules(random) : random.rules();
    if (round % 3 == 0) rules.ops = Ops::parse(random.one_in(4) ? "*/" : "+-");
    rules.max_value = random.between(1, random.one_in(2) ? 30 : 2000);
    const auto cards = size > 5 ? natural_cards(random, size) : any_cards(random, size);
    expect_plain_answers({cards, 0, rules}, random, meter);
  }
  EXPECT_GT(uses["kernel"], 1000);
  EXPECT_GT(uses["meet"], 300);
}

TEST(Routes, TryAMinusSignOnlyBeforeTheWholeWhereThatIsEnough) {
  Generator random(17);
  Uses uses;
  Meter meter(no_hurry, &uses);
  for (int round = 0; round < rounds(30) && !HasFailure(); ++round) {
    Rules rules{.ops = Ops::parse("+-"), .subset = random.one_in(3), .unary_minus = true};
    if (round % 2 == 0) {
      rules.ops = Ops::parse(random.one_in(2) ? "+-*" : "+-/");
      rules.fractions = false;
      rules.max_value = random.between(4, 12);
    }
    std::vector<Number> cards;
    while (cards.size() < 7) cards.emplace_back(random.between(round % 3 == 0 ? 1 : -14, 14));
    expect_plain_answers({cards, 0, rules}, random, meter);
  }
  EXPECT_GT(uses["negated"], 10);
}

TEST(Routes, LetAChainLeaveCardsOutOrStartAtALateZero) {
  Generator random(18);
  Uses uses;
  Meter meter(no_hurry, &uses);
  for (int round = 0; round < rounds(120) && !HasFailure(); ++round) {
    Puzzle puzzle{any_cards(random, 5 + round % 3), 0, random.rules()};
    Rules& rules = puzzle.rules;
    rules.subset = round % 4 != 0;
    rules.keep_order = round % 2 == 0;
    rules.left_to_right = rules.keep_order;
    if (!rules.keep_order) rules.ops = Ops::parse(random.one_in(2) ? "*/" : "+-");
    if (!rules.subset) puzzle.numbers[puzzle.numbers.size() - 1 - round / 4 % 3] = 0;
    if (rules.keep_order && random.one_in(4)) rules.max_value = random.between(5, 200);
    expect_plain_answers(puzzle, random, meter);
  }
  EXPECT_GT(uses["meet from a late start"], 20);
}

// With so little memory, the tables of four cards are too large to keep.
TEST(Routes, GiveTheSameVerdictsWithPassingTables) {
  Generator random(19);
  Uses uses;
  const Budget tight{.seconds = 600, .memory_mib = 2};
  for (int round = 0; round < rounds(40); ++round) {
    Puzzle puzzle{.rules = {.subset = round % 5 == 0}};
    while (puzzle.numbers.size() < 8) puzzle.numbers.emplace_back(random.between(100, 999));
    // The centre has four cards on one side.
    const std::span<const Number> cards = puzzle.numbers;
    const int small = 1 + round % 4;
    std::vector<Number> parts{
        random.expression({cards.begin(), cards.begin() + 4}).value(),
        random.expression({cards.begin() + 4, cards.begin() + 4 + small}).value()};
    parts = {random.expression(parts).value()};
    if (small < 4)
      parts.push_back(random.expression({cards.begin() + 4 + small, cards.end()}).value());
    puzzle.target =
        magnitude(random.expression(parts).value()) + (round % 3 == 0 ? Number(1, 7919) : 0);
    if (!fits_puzzle(puzzle.target)) continue;
    Meter meter(tight, &uses);
    const std::optional<Plan> plan = find_plan(cards, puzzle.target, puzzle.rules, meter);
    ASSERT_EQ(audited(plan, puzzle), round % 3 != 0 || solvable(puzzle)) << describe(puzzle);
  }
  EXPECT_GT(uses["meet by passing tables"], 15);
}

TEST(Routes, FindTheNearestValueFarAboveASmallTarget) {
  Meter meter(no_hurry);
  const Puzzle puzzle = Puzzle::parse("32 12 72 20 25 59 69 38 7", 24, {.ops = Ops::parse("+*")});
  EXPECT_EQ(find_near_miss(puzzle, meter).value().express(puzzle.numbers, puzzle.rules).value(),
            334);
}

TEST(Routes, FindAShortSolutionBeforeTheyBuildLargeTables) {
  const char* const line =
      "1009 2003 3001 4001 5003 6007 7001 8009 9001 10007 11003 12007 = 10219273088";
  EXPECT_TRUE(solvable(Puzzle::parse(line, 0, {.subset = true}), {.memory_mib = 13}));
}

TEST(Extent, AdmitsEveryPlainValue) {
  Generator random(20);
  for (int round = 0; round < rounds(500); ++round) {
    Puzzle puzzle{any_cards(random, 1 + round % 4), 0, random.rules()};
    puzzle.rules.unary_minus = random.one_in(4);
    const Extent extent = extent_of(puzzle.numbers, puzzle.rules);
    for (const Number& value : plain_values(puzzle.numbers, puzzle.rules)) {
      ASSERT_TRUE(extent.admits(value)) << value << " from " << describe(puzzle);
    }
  }
}

int cards_in(const Expression& solution) {
  return static_cast<int>(solution.nodes().size() + 1) / 2;
}

TEST(Routes, UseTheFewestCardsWhenAsked) {
  Generator random(12);
  for (int round = 0; round < rounds(60); ++round) {
    Puzzle puzzle{any_cards(random, 3 + round % 3), 0, random.rules()};
    puzzle.rules.subset = false;
    std::map<Number, int> fewest;
    for (unsigned mask = 1; mask < 1U << puzzle.numbers.size(); ++mask) {
      std::vector<Number> part;
      for (std::size_t card = 0; card < puzzle.numbers.size(); ++card) {
        if ((mask >> card & 1) != 0) part.push_back(puzzle.numbers[card]);
      }
      for (const Number& value : plain_values(part, puzzle.rules)) {
        int& known = fewest.try_emplace(value, INT_MAX).first->second;
        known = std::min(known, std::popcount(mask));
      }
    }
    puzzle.rules.fewest = true;
    for (const Number& target :
         sample_targets(plain_values(puzzle.numbers, puzzle.rules), random, 15)) {
      puzzle.target = target;
      const Findings found = investigate(puzzle);
      ASSERT_EQ(found.solution.has_value(), fewest.contains(target)) << describe(puzzle);
      if (!found.solution) continue;
      ASSERT_EQ(cards_in(*found.solution), fewest[target]) << describe(puzzle);
      ASSERT_EQ(found.cards_used, fewest[target]);
    }
  }
}

// With cards this unlike, a planted tree is nearly always the only solution, so this fails if the
// meeting search leaves out any kind of centre.
TEST(Routes, FindEveryShapeOfPlantedTree) {
  Generator random(13);
  for (int round = 0; round < rounds(600); ++round) {
    const int count = round % 100 == 0 ? 9 : round % 8 == 0 ? 8 : 5 + round % 3;
    Puzzle puzzle;
    while (std::ssize(puzzle.numbers) < count) {
      puzzle.numbers.emplace_back(random.between(round % 5 == 0 ? -40 : 2, count > 7 ? 40 : 150));
    }
    const Expression planted = random.expression(puzzle.numbers);
    puzzle.target = round % 5 == 0 ? planted.value() : magnitude(planted.value());
    const std::vector<Step> steps = planted.steps();
    puzzle.rules.fractions = std::any_of(steps.begin(), steps.end(),
                                         [](const Step& step) { return !step.result.is_whole(); });
    puzzle.rules.subset = round % 7 == 0;
    ASSERT_TRUE(audited_solve(puzzle)) << describe(puzzle);
    if (count < 9) continue;
    ASSERT_EQ(solve(puzzle, {.threads = 3}).value().to_string(), solve(puzzle).value().to_string());
  }
}

TEST(Routes, SolveEasyPuzzlesOfTheMostCardsUnderAnyOrderAndShape) {
  Generator random(14);
  for (const Rules& rules : every_basic_rules()) {
    if (rules.ops != Ops() && (rules.ops != Ops::parse("+-*") || !rules.negatives)) continue;
    Puzzle puzzle{.target = random.between(1, 100), .rules = rules};
    while (puzzle.numbers.size() < max_numbers) puzzle.numbers.emplace_back(random.between(1, 13));
    SCOPED_TRACE(describe(puzzle));
    const Budget small{.seconds = 20, .memory_mib = 64};
    Meter meter(small);
    EXPECT_NO_THROW(
        EXPECT_TRUE(audited(find_plan(puzzle.numbers, puzzle.target, rules, meter), puzzle)));
  }
}

TEST(Routes, SettleTwentyCardsWhereAllStepsAreOfOneKind) {
  std::vector<Number> cards;
  while (cards.size() < max_numbers) cards.emplace_back(std::ssize(cards) + 1);
  Meter meter(no_hurry);
  // Their sum is even, and none has the factor 23.
  EXPECT_FALSE(is_solvable({cards, 1, {.ops = Ops::parse("+-")}}, meter));
  EXPECT_FALSE(is_solvable({cards, 23, {.ops = Ops::parse("*/")}}, meter));
  EXPECT_TRUE(audited_solve({cards, 2, {.ops = Ops::parse("+-")}}));
}

TEST(Routes, RefuteBySignParityOrACommonFactor) {
  Meter meter(no_hurry);
  const char* const cards = "2 4 6 8 10 12 14 16 18 20 22 24";
  EXPECT_FALSE(is_solvable(Puzzle::parse(cards, 0, {.ops = Ops::parse("+*/")}), meter));
  EXPECT_FALSE(is_solvable(Puzzle::parse(cards, 25, {.ops = Ops::parse("+-*")}), meter));
  EXPECT_FALSE(is_solvable(Puzzle::parse(cards, 2, {.ops = Ops::parse("+-")}), meter));
  const Rules wider{.ops = Ops::parse("+-*"), .unary_minus = true, .brackets = false};
  EXPECT_FALSE(is_solvable(Puzzle::parse(cards, 25, wider), meter));
}

// The strictest of ever looser rules under which there is a solution; -1 if none.
int plainness(const std::function<bool(const Rules&)>& is_possible, const Rules& given) {
  for (int rung = 0; rung < 12; ++rung) {
    Rules rules = given;
    if (rung < 8) rules.ops = rules.ops.without(Op::divide);
    if (rung < 4) rules.ops = rules.ops.without(Op::multiply);
    rules.fractions = given.fractions && rung % 4 >= 2;
    rules.negatives = given.negatives && rung % 2 == 1;
    if (is_possible(rules)) return rung;
  }
  return -1;
}

// Returns whether there is a solution.
bool expect_plainest(const Puzzle& puzzle) {
  const std::optional<Expression> solution = solve(puzzle);
  if (!solution) return false;
  const auto is_possible = [&](const Rules& rules) {
    return plain_values(puzzle.numbers, rules).contains(puzzle.target);
  };
  const auto is_obeyed = [&](const Rules& rules) {
    return Audit::fault(solution->to_string(), {puzzle.numbers, puzzle.target, rules}).empty();
  };
  EXPECT_EQ(plainness(is_obeyed, puzzle.rules), plainness(is_possible, puzzle.rules))
      << describe(puzzle) << ": " << solution->to_string();
  for (const Step& step : solution->steps()) {
    const bool is_needless =
        step.op == Op::divide && step.right == 1 && puzzle.rules.ops.contains(Op::multiply);
    EXPECT_FALSE(is_needless) << describe(puzzle) << ": " << solution->to_string();
  }
  return true;
}

TEST(FirstSolution, IsThePlainestForEveryClassicHand) {
  int solvable = 0;
  for (int hand = 0; hand < 13 * 13 * 13 * 13; ++hand) {
    const std::vector<Number> cards{1 + hand % 13, 1 + hand / 13 % 13, 1 + hand / 169 % 13,
                                    1 + hand / 2197};
    if (std::is_sorted(cards.begin(), cards.end())) solvable += expect_plainest({cards}) ? 1 : 0;
  }
  EXPECT_EQ(solvable, 1362);
  EXPECT_EQ(solve({{6, 6, 6, 6}}).value().to_string(), "6 + 6 + 6 + 6");
  EXPECT_EQ(solve({{1, 2, 3, 4}}).value().to_string(), "1 * 2 * 3 * 4");
}

TEST(FirstSolution, IsThePlainestUnderAnyRulesForUpToSixCards) {
  Generator random(15);
  int solvable = 0;
  for (int round = 0; round < rounds(400); ++round) {
    const int size = round % 40 == 0 ? 6 : 2 + round % 4;
    Puzzle puzzle{size == 6 ? natural_cards(random, size) : any_cards(random, size)};
    puzzle.rules = size == 6 ? narrow_rules(random) : random.rules();
    puzzle.target =
        random.one_in(2) ? random.expression(puzzle.numbers).value() : random.between(0, 24);
    if (fits_puzzle(puzzle.target)) solvable += expect_plainest(puzzle) ? 1 : 0;
  }
  EXPECT_GT(solvable, rounds(120));
  EXPECT_EQ(solve({{1, 2, 3, 4, 5, 6}, 21}).value().to_string(), "1 + 2 + 3 + 4 + 5 + 6");
}

}  // namespace
}  // namespace make24::route_test
