// Hints and their strategies.

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <tuple>

#include "audit.hpp"
#include "command.hpp"
#include "generate.hpp"
#include "make24/census.hpp"
#include "make24/explain.hpp"
#include "make24/solve.hpp"

namespace make24::hints_test {
namespace {

using testing::Audit;
using testing::describe;
using testing::Generator;
using testing::has;
using testing::rounds;
using testing::shell;
using Code = Strategy::Code;
using Cards = std::vector<Number>;

Expression hinted(const Puzzle& puzzle) { return hints(puzzle).back().solution.value(); }

Strategy strategy_for(const std::string& puzzle, const Rules& rules = {}) {
  return hints(Puzzle::parse(puzzle, 24, rules))[0].strategy.value();
}

bool makes(const Cards& cards, const Number& value, const char* ops = "+-*/") {
  return solvable({cards, value, {.ops = Ops::parse(ops)}});
}

// Whether the cards part so that some make `value`, and the rest one of any `others`. `count`, if
// not 0, says how many make `value`.
bool parts_into(const Cards& cards, const Number& value, const Cards& others,
                const Number& count = 0) {
  for (unsigned chosen = 1; chosen + 1 < 1U << cards.size(); ++chosen) {
    Cards some;
    Cards rest;
    for (std::size_t card = 0; card < cards.size(); ++card) {
      ((chosen >> card & 1) != 0 ? some : rest).push_back(cards[card]);
    }
    if ((count != 0 && count != std::ssize(some)) || !makes(some, value)) continue;
    if (others.empty()) return true;
    for (const Number& other : others) {
      if (makes(rest, other)) return true;
    }
  }
  return false;
}

// Whether doing as the strategy says gives the target. It knows nothing of the hinted solution.
bool leads_to_target(const Strategy& strategy, const Puzzle& puzzle) {
  const Cards& cards = puzzle.numbers;
  const Number& target = puzzle.target;
  const Cards& values = strategy.values;
  const auto factors_for = [&](const Number& value) {
    Cards others{target / value, target * value};
    if (target != 0) others.push_back(value / target);
    return others;
  };
  switch (strategy.code) {
    case Code::card_is_target:
      return cards == Cards{target};
    case Code::one_step:
      return cards.size() == 2;
    case Code::just_add:
      return makes(cards, target, "+");
    case Code::add_and_subtract:
      return makes(cards, target, "+-");
    case Code::just_multiply:
      return makes(cards, target, "*");
    case Code::spare_card:
      return (values[0] == 0 || values[0] == 1) && values[1] == target &&
             parts_into(cards, values[0], {target}, 1);
    case Code::make_zero:
      return values[1] == target && parts_into(cards, 0, {target}, values[0]);
    case Code::times_zero:
      return target == 0 && parts_into(cards, 0, {});
    case Code::make_one:
      return values[1] == target && parts_into(cards, 1, {target}, values[0]);
    case Code::factor_on_table:
      return values[0] * values[1] == target && parts_into(cards, values[0], {values[1]}, 1);
    case Code::factor_pair:
      return values[0] * values[1] == target && parts_into(cards, values[0], {values[1]});
    case Code::close_and_adjust:
      return parts_into(cards, values[0], {target - values[0], values[0] - target});
    case Code::two_parts:
      return parts_into(cards, values[0],
                        {target - values[0], values[0] - target, target + values[0]});
    case Code::divide_down:
      return parts_into(cards, values[0], {values[0] / target});
    case Code::fraction_on_table: {
      const Cards others = factors_for(values[0]);
      return !values[0].is_whole() && std::count(others.begin(), others.end(), values[1]) > 0 &&
             parts_into(cards, values[0], {values[1]}, 1);
    }
    case Code::make_fraction:
      return !values[0].is_whole() && parts_into(cards, values[0], factors_for(values[0]));
    default:
      return false;
  }
}

// Lower is plainer.
std::tuple<int, bool, bool, bool> blemishes(const Expression& solution) {
  std::tuple<int, bool, bool, bool> found;
  auto& [tier, has_fraction, has_negative, divides_by_one] = found;
  for (const Step& step : solution.steps()) {
    tier = std::max(tier, step.op == Op::divide ? 2 : step.op == Op::multiply ? 1 : 0);
    has_fraction |= !step.result.is_whole();
    has_negative |= step.result < 0;
    divides_by_one |= step.op == Op::divide && step.right == 1;
  }
  return found;
}

TEST(Strategy, LeadsToASolutionOfEveryClassicHand) {
  std::map<Code, int> counts;
  census({}, {}, {}, {}, [&](const CensusRow& row) {
    const Puzzle puzzle{row.numbers};
    const std::vector<Hint> all = hints(puzzle);
    ASSERT_EQ(all[0].strategy.has_value(), row.solvable == 1);
    if (row.solvable == 0) return;
    const Strategy strategy = all[0].strategy.value();
    ++counts[strategy.code];
    EXPECT_TRUE(leads_to_target(strategy, puzzle)) << describe(puzzle) << strategy.to_string();
    if (strategy.code == Code::close_and_adjust || strategy.code == Code::two_parts) {
      const Step last = all[1].step.value();
      EXPECT_TRUE(last.left == strategy.values[0] || last.right == strategy.values[0])
          << describe(puzzle);
    }
    EXPECT_LE(blemishes(all.back().solution.value()), blemishes(solve(puzzle).value()))
        << describe(puzzle);
  });
  EXPECT_GE(counts.size(), 10U);
  for (const auto& [code, count] : counts) EXPECT_LT(count, 1362 / 2) << name(code);
}

TEST(Strategy, LeadsToASolutionForAnyCardsAndTarget) {
  Generator random(1);
  for (int round = 0; round < rounds(600); ++round) {
    Puzzle puzzle;
    while (std::ssize(puzzle.numbers) < 1 + round % 5) {
      const std::int64_t numerator = random.between(round % 3 == 0 ? -3 : 0, 12);
      puzzle.numbers.emplace_back(numerator, random.one_in(6) ? 5 : 1);
    }
    puzzle.target = random.expression(puzzle.numbers).value();
    const Strategy strategy = hints(puzzle)[0].strategy.value();
    EXPECT_TRUE(leads_to_target(strategy, puzzle))
        << describe(puzzle) << ": " << strategy.to_string();
  }
}

TEST(Strategy, NamesTheMethod) {
  EXPECT_EQ(strategy_for("6 6 6 6").code, Code::just_add);
  EXPECT_EQ(strategy_for("2 5 7 8").values, (Cards{8, 3}));
  EXPECT_EQ(strategy_for("3 3 8 8").to_string(),
            "Make a fraction to multiply or divide with: aim for 1/3.");
  EXPECT_EQ(strategy_for("4 6 13 13 = 24", {.ops = Ops::parse("*/")}).code, Code::make_one);
  EXPECT_EQ(strategy_for("1 1 1 1", {.factorials = true}).code, Code::use_factorial);
  EXPECT_EQ(strategy_for("2 4", {.join = true}).code, Code::join_digits);
  EXPECT_EQ(name(Code::use_decimal_point), "use_decimal_point");
}

TEST(Strategy, CancelsAnEqualPairBesideTwoFactors) {
  for (const auto& [one, other] : {std::pair(2, 12), std::pair(3, 8), std::pair(4, 6)}) {
    for (int twin = 1; twin <= 13; ++twin) {
      const Puzzle puzzle{{one, twin, other, twin}};
      if (makes(puzzle.numbers, 24, "+-")) continue;
      const std::vector<Hint> all = hints(puzzle);
      EXPECT_EQ(all[0].strategy.value().code, Code::make_zero) << describe(puzzle);
      EXPECT_EQ(all[2].step.value().result, 0) << describe(puzzle);
    }
  }
}

TEST(Strategy, TellsAZeroThatSwallowsFromOneThatIsAdded) {
  EXPECT_EQ(strategy_for("6 9 12 12 = 0", {.ops = Ops::parse("-*")}).code, Code::times_zero);
  EXPECT_EQ(strategy_for("0 5 7 9 = 0").code, Code::times_zero);
}

TEST(Strategy, CallsCloseOnlyWhatIsWithinAQuarter) {
  EXPECT_EQ(strategy_for("2 2 5 7").code, Code::two_parts);
  EXPECT_EQ(strategy_for("5 5 12 13").code, Code::close_and_adjust);
}

TEST(Hints, RunTheirSumsFromLeftToRight) {
  EXPECT_EQ(hinted(Puzzle::parse("4 7 8 8")).to_string(), "(4 + 7 - 8) * 8");
  EXPECT_EQ(hinted(Puzzle::parse("7 2 1 = 8")).to_string(), "7 + 2 - 1");
  EXPECT_EQ(hinted(Puzzle::parse("2 3 4 5 6 = 20")).to_string(), "2 + 3 + 4 + 5 + 6");
  EXPECT_EQ(hinted(Puzzle::parse("9 8 3 = 4", 24, {.ops = Ops::parse("-")})).to_string(),
            "9 - (8 - 3)");
}

TEST(Hints, AreTrueOfAFractionOnTheTable) {
  const Hint hint = hints(Puzzle::parse("24/5 2 3"))[0];
  EXPECT_EQ(hint.code, Hint::Code::possible);
  EXPECT_TRUE(hint.starts_from_fraction);
  EXPECT_FALSE(has(hint.to_string(), "whole"));
  EXPECT_EQ(hint.strategy.value().values, (Cards{Number(24, 5), 5}));
  EXPECT_PRED2(has, hints(Puzzle::parse("4 6"))[0].to_string(), "whole");
}

TEST(Hints, FollowOneRightSolutionUnderAnyRules) {
  Generator random(2);
  for (int round = 0; round < rounds(500); ++round) {
    Puzzle puzzle = random.puzzle(1 + round % 5);
    if (round % 5 < 3 && round % 2 == 0) puzzle.rules = random.wider_rules();
    SCOPED_TRACE(describe(puzzle));
    const std::vector<Hint> all = hints(puzzle);
    ASSERT_EQ(all[0].code != Hint::Code::impossible, solvable(puzzle));
    ASSERT_EQ(all[0].strategy.has_value(), solvable(puzzle));
    if (all[0].code == Hint::Code::impossible) continue;
    EXPECT_FALSE(has(all[0].strategy->to_string(), "#"));
    const Expression solution = all.back().solution.value();
    EXPECT_EQ(Audit::fault(solution.to_string(), puzzle), "");
    const std::vector<Step> steps = solution.steps();
    ASSERT_EQ(all.size(), steps.size() < 2 ? 2U : 4U);
    if (all.size() == 4) {
      EXPECT_EQ(all[1].step.value().to_string(), steps.back().to_string());
      EXPECT_EQ(all[2].step.value().to_string(), steps.front().to_string());
    }
    if (puzzle.rules.fewest) continue;
    puzzle.rules.fractions = false;
    EXPECT_EQ(all[0].code == Hint::Code::possible, solvable(puzzle));
  }
}

TEST(Hints, WorkForLargeHands) {
  Puzzle puzzle = Puzzle::parse("1 2 3 4 5 6 7 8 9 10 11 12 = 9999");
  EXPECT_EQ(Audit::fault(hinted(puzzle).to_string(), puzzle), "");
  puzzle.target = 24;
  puzzle.numbers.resize(max_numbers, 3);
  EXPECT_EQ(Audit::fault(hinted(puzzle).to_string(), puzzle), "");
  EXPECT_EQ(Audit::fault(rate(puzzle).value().solution.to_string(), puzzle), "");
}

TEST(Hints, ANoStatesItsScopeUnderTheWiderRules) {
  for (const std::string command : {"hint 1 1", "rate 1 1", "census --deck 1..1 --cards 2"}) {
    EXPECT_PRED2(has, shell("make24 " + command + " --powers").out, "rational steps up to 10^18");
    EXPECT_PRED2(has, shell("make24 " + command + " --powers --json").out,
                 R"("max_value":"1000000000000000000","scope":"with rational steps up to 10^18"})");
    EXPECT_FALSE(has(shell("make24 " + command).out, "rational"));
  }
}

TEST(Hints, RiseByLevelOnTheCommandLine) {
  EXPECT_FALSE(has(shell("make24 hint 2 5 7 8").out, "3 * 8"));
  const std::string second = shell("make24 hint 2 5 7 8 --level 2").out;
  EXPECT_PRED2(has, second, "3 * 8 = 24");
  EXPECT_FALSE(has(second, "2 * 5"));
  EXPECT_PRED2(has, shell("make24 hint 2 5 7 8 --level 4").out, "(2 * 5 - 7) * 8");
  EXPECT_PRED2(has, shell("make24 hint 2 5 7 8").out, "You have 8: can the others make 3?\n");
  EXPECT_PRED2(has, shell("make24 hint 6 6 6 6 --json --level 1").out,
               R"(."],"strategy":"Just add."})");
  EXPECT_PRED2(has, shell("make24 hint 1 1 1 1 --json").out, R"("strategy":null})");
  EXPECT_EQ(shell("make24 hint 1 1 1 1").status, 1);
  EXPECT_EQ(shell("make24 hint 2 5 7 8 --level 5").status, 2);
}

}  // namespace
}  // namespace make24::hints_test
