// Four fours, the year game, Tchisla and Friedman numbers, through the public API.

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>

#include "audit.hpp"
#include "command.hpp"
#include "generate.hpp"
#include "make24/make24.hpp"

namespace make24::digit_games_test {
namespace {

using testing::Audit;
using testing::describe;
using Code = Cause::Code;

const Budget ample{.seconds = std::numeric_limits<double>::infinity()};
const Rules four_fours = Rules::named("four-fours");
const Rules year_game = Rules::named("year-game");
const Rules tchisla = Rules::named("tchisla");
const Rules friedman = Rules::named("friedman");

void expect_right(const Expression& solution, Puzzle puzzle) {
  const std::string text = solution.to_string();
  EXPECT_TRUE(check(text, puzzle).correct()) << describe(puzzle) << ": " << text;
  if (puzzle.rules.repeat) puzzle.numbers.resize(max_numbers, Number(puzzle.numbers[0]));
  EXPECT_EQ(Audit::fault(text, puzzle), "") << describe(puzzle) << ": " << text;
}

void expect_all(const std::vector<Number>& cards, Range range, const Rules& rules) {
  const TargetSet set(cards, range, rules, {.expressions = true}, ample);
  ASSERT_EQ(set.count(), range.size());
  for (std::int64_t rank = 0; rank < range.size(); ++rank) {
    expect_right(set.expression(rank), {cards, range.first + rank, rules});
  }
}

int digits_for(int digit, int target) {
  const Puzzle puzzle{{digit}, target, tchisla};
  const Findings found = investigate(puzzle, {}, ample);
  expect_right(found.solution.value(), puzzle);
  return found.cards_used.value();
}

Code code_of(std::string_view answer, const Puzzle& puzzle) {
  return check(answer, puzzle).cause.code;
}

TEST(DigitGames, FourFoursAndTheYearGameAreComplete) {
  expect_all({4, 4, 4, 4}, {0, 100}, four_fours);
  expect_all({2, 0, 2, 6}, {1, 100}, year_game);
  expect_all({2, 0, 2, 7}, {1, 100}, year_game);
}

TEST(DigitGames, TakeAnIrrationalStepOnlyAsALastResort) {
  const Puzzle puzzle{{3, 7, 12, 12}, 19, {.roots = true}};
  const Expression solution = solve(puzzle).value();
  expect_right(solution, puzzle);
  EXPECT_EQ(solution.steps().front().to_string(), "sqrt(12) + sqrt(12) = sqrt(48)");
  EXPECT_EQ(hints(puzzle).front().code, Hint::Code::needs_irrational);
  EXPECT_EQ(rate(puzzle).value().reasons.front().code, Rating::Reason::Code::needs_irrational);
  EXPECT_FALSE(solvable({puzzle.numbers, 19, {.roots = true, .rational = true}}));
  EXPECT_FALSE(solvable({puzzle.numbers, 19, {.fractions = false, .roots = true}}));

  const Puzzle either{{2, 8}, 4, {.roots = true}};
  std::vector<std::string> all;
  for (const Expression& each : distinct_solutions(either)) all.push_back(each.to_string());
  EXPECT_EQ(all.front(), "8 / 2");
  EXPECT_EQ(std::count(all.begin(), all.end(), "sqrt(8) * sqrt(2)") +
                std::count(all.begin(), all.end(), "sqrt(2) * sqrt(8)"),
            1);
}

// Eyizoha's TchislaSolver gives the same counts for 2016.
TEST(DigitGames, TchislaFindsTheFewestDigits) {
  std::vector<int> counts;
  for (int digit = 1; digit <= 9; ++digit) counts.push_back(digits_for(digit, 2016));
  EXPECT_EQ(counts, (std::vector{9, 6, 4, 4, 6, 4, 6, 5, 4}));
  EXPECT_EQ(digits_for(6, 27), 4);
  EXPECT_EQ(digits_for(4, 325), 4);  // Through 26! / 24!.
  EXPECT_EQ(digits_for(1, 255), 7);  // Through eight roots of 2.
  expect_all({5}, {1, 40}, tchisla);
}

TEST(DigitGames, OneDigitStandsForManyInEveryQuestion) {
  const Puzzle puzzle = Puzzle::parse("7 = 28", 24, tchisla);
  EXPECT_EQ(hints(puzzle).back().solution.value().value(), 28);
  EXPECT_EQ(rate(puzzle).value().solution.value(), 28);
  EXPECT_TRUE(check(search_trace(puzzle), puzzle, {.trace = Trace::search}).correct());
  EXPECT_EQ(first_gap({7}, {1, 30}, tchisla), std::nullopt);
  EXPECT_EQ(census(Deck::parse("1..9", 1), {24, 25}, tchisla).solvable, 18);
  const Deal deal = Dealer({.deck = Deck::parse("1..9", 1), .rules = tchisla}).deal(0);
  EXPECT_EQ(deal.puzzle.numbers.size(), 1U);
  expect_right(deal.solution.value(), deal.puzzle);
  const Deal shortest =
      Dealer({.deck = Deck::parse("4", 1), .targets = {218, 218}, .rules = tchisla}).deal(0);
  EXPECT_EQ(std::ranges::count(shortest.solution.value().to_string(), '4'), 4);
  EXPECT_TRUE(check("<answer>77</answer>", {{7}, 77, tchisla}, {Extract::marked}).correct());
  EXPECT_FALSE(solvable({{7, 7}, 28, tchisla}));
  EXPECT_THROW(Puzzle::parse("7 = 28"), InputError);
}

TEST(DigitGames, AFileMayHoldSingleDigits) {
  for (const std::string rows :
       {"7 = 14\\n", "numbers,target\\n7,14\\n", R"({"numbers": [7], "target": 14}\n)"}) {
    EXPECT_EQ(testing::shell("printf '" + rows + "' | make24 solve --rules tchisla --input -").out,
              "7 + 7 = 14\n")
        << rows;
  }
}

TEST(DigitGames, FriedmanNumbersAreThosePublished) {
  std::vector<int> found;
  for (int number = 1; number < 10'000; ++number) {
    Puzzle puzzle{{}, number, friedman};
    for (const char digit : std::to_string(number)) puzzle.numbers.emplace_back(digit - '0');
    const std::optional<Expression> solution = solve(puzzle, ample);
    if (!solution) continue;
    expect_right(*solution, puzzle);
    found.push_back(number);
  }
  EXPECT_EQ(found.size(), 72U);
  found.resize(14);
  EXPECT_EQ(found,
            (std::vector{25, 121, 125, 126, 127, 128, 153, 216, 289, 343, 347, 625, 688, 736}));
}

TEST(DigitGames, ANumberAloneIsNoCalculation) {
  for (const char* answer : {"26", "26 = 26", "-(-26)"}) {
    EXPECT_EQ(code_of(answer, {{2, 6}, 26, friedman}), Code::no_calculation) << answer;
  }
  EXPECT_EQ(code_of("5 ^ 2 = 25\nAnswer: 25", {{2, 5}, 25, friedman}), Code::solved);
  const Rules rules{.subset = true, .factorials = true, .must_calculate = true};
  EXPECT_EQ(code_of("2!", {{2, 9}, 2, rules}), Code::no_calculation);
  EXPECT_EQ(solve({{4, 24}, 24, rules}).value().to_string(), "4!");
  EXPECT_EQ(rate({{4, 24}, 24, rules}).value().solution.to_string(), "4!");
  EXPECT_EQ(distinct_solutions({{4, 24}, 24, rules}).size(), 1U);
  Game game({{2, 6}, 26, friedman});
  EXPECT_EQ(game.play(Move::parse("0&1")), std::nullopt);
  EXPECT_FALSE(game.is_won());
}

TEST(DigitGames, ATypedStepWritesItsNumbers) {
  Game game({{4, 4, 4, 4}, 15, four_fours});
  for (const char* step : {"44/4", "4 / .4", "0.4 * 4", "4/.(4)", "4.4 + 4", "44", "44 + 44"}) {
    Game tried = game;
    EXPECT_EQ(tried.enter(step), std::nullopt) << step;
    EXPECT_FALSE(tried.moves().empty()) << step;
  }
  game.enter("44");
  EXPECT_EQ(game.moves().size(), 1U);
  game.enter("44/4");
  game.enter("11 + 4");
  EXPECT_EQ(game.solution(), "44 / 4 + 4");
}

TEST(DigitGames, TwoMarksAreADoubleFactorialOnlyWhereTheRulesHaveIt) {
  EXPECT_EQ(code_of("2*20+6!!", {{2, 0, 2, 6}, 88, year_game}), Code::solved);
  EXPECT_EQ(code_of("2*20+6!! = 88!!", {{2, 0, 2, 6}, 88, year_game}), Code::solved);
  EXPECT_EQ(code_of("3!! + 1", {{1, 3}, 721, {.factorials = true}}), Code::solved);
  EXPECT_EQ(code_of("3!! + 1", {{1, 3}, 4, year_game}), Code::solved);
  EXPECT_EQ(code_of("3! + 1", {{1, 3}, 7, {.double_factorials = true}}), Code::factorial);
  EXPECT_EQ(code_of("3!! + 1", {{1, 3}, 4}), Code::factorial);
}

TEST(DigitGames, ARecurringDecimalIsReadAsPeopleWriteIt) {
  for (const std::string ninths : {".(4)", "0.(4)", ".4\u0305", ".4\u0304", "0.4\u0307", ".444...",
                                   "0.4444…", ".\\overline{4}", "0.\\dot{4}"}) {
    const std::string answer = "(4 / " + ninths + ") ^ sqrt(4) - 4";
    const Puzzle puzzle{{4, 4, 4, 4}, 77, four_fours};
    EXPECT_EQ(code_of(answer, puzzle), Code::solved) << answer;
    EXPECT_TRUE(check("So " + answer + " = 77.", puzzle, {Extract::automatic}).correct()) << answer;
  }
  for (const char* sixth : {"3 / .1(6)", "3 / .1666...", "3 / .16\u0307"}) {
    EXPECT_EQ(code_of(sixth, {{1, 3, 6}, 18, four_fours}), Code::solved) << sixth;
  }
  for (const char* answer : {"4 / .(12)", "4 / .1212...", "4 / .1\u03072\u0307"}) {
    EXPECT_EQ(code_of(answer, {{1, 2, 4}, 33, four_fours}), Code::solved) << answer;
  }
  const CheckOptions extracting{Extract::automatic};
  EXPECT_TRUE(
      check("I get 4 / .444... + 4 + 4 = 17, so", {{4, 4, 4, 4}, 17, four_fours}, extracting)
          .correct());
  EXPECT_TRUE(
      check("I get 44 / .44 = 100.", {{4, 4, 4, 4}, 100, four_fours}, extracting).correct());
  EXPECT_EQ(code_of("4 / .(4)", {{4, 4}, 9, {.recurring = true}}), Code::solved);
  EXPECT_EQ(code_of("4 / .4", {{4, 4}, 10, {.recurring = true}}), Code::wrong_numbers);
  EXPECT_EQ(code_of("4 / .(44)", {{4, 4}, 9, four_fours}), Code::wrong_numbers);
}

TEST(DigitGames, WhatCannotBeCalculatedIsUndecidedUnlessItBreaksARule) {
  const Puzzle puzzle{{1, 1, 2, 2}, 1, {.powers = true, .roots = true}};
  for (const char* answer : {"(sqrt(2) + 1) * (sqrt(2) - 1)", "sqrt(2) ^ sqrt(2) * 1 * 1"}) {
    EXPECT_THROW(check(answer, puzzle), BudgetError) << answer;
  }
  for (const char* answer : {"9^9^9^9", "(9!)! + 9 + 9 + 9", "9+9+9+9 = 9^9^9"}) {
    EXPECT_THROW(check(answer, {{9, 9, 9, 9}, 36, four_fours}), BudgetError) << answer;
  }
  std::string long_sum = "1";
  for (int count = 1; count < 24; ++count) long_sum += "+1";
  EXPECT_THROW(check(long_sum, {{1}, 24, tchisla}), BudgetError);
  EXPECT_EQ(code_of("sqrt(2) + 1", puzzle), Code::wrong_numbers);
  EXPECT_EQ(code_of("sqrt(2) * 2 * 1 * 1", puzzle), Code::not_target);
  EXPECT_EQ(code_of("sqrt(2) + 1 + 1", {{1, 1, 2}, 3, {.roots = true, .rational = true}}),
            Code::irrational);

  Summary summary;
  summary.add(puzzle, Verdict::correct);
  summary.add(puzzle, std::nullopt);
  EXPECT_EQ(summary.accuracy(), 0.5);
  EXPECT_EQ(summary.undecided(), 1);
}

TEST(DigitGames, StepsMayLeaveIrrationalValues) {
  const Puzzle puzzle{{3, 7, 12, 12}, 19, {.roots = true}};
  const CheckResult result =
      check("√12 + √12 = √48\n√3 * √48 = 12\n7 + 12 = 19", puzzle, {.trace = Trace::steps});
  EXPECT_TRUE(result.correct()) << result.reason();
  EXPECT_EQ(result.first_wrong_step, std::nullopt);
  EXPECT_EQ(code_of("√12 + √12 = 4√3\n4√3 * √3 = 12\n12 + 7 = 19", puzzle), Code::solved);
  EXPECT_EQ(check("3 + 7 = 10", puzzle, {.trace = Trace::steps}).steps.at(0).cause.to_string(),
            "19 can no longer be made from what is left " + scope_of_proof(puzzle.rules));
  EXPECT_EQ(result.steps.at(0).left.back().to_string(), "sqrt(48)");
}

TEST(DigitGames, ADealNeedsNoLastResortAndItsImpossiblePuzzlesAreSo) {
  const Dealer dealer({.deck = Deck::parse("1..13", 3), .rules = four_fours, .unsolvable = 0.5});
  Rules plain = four_fours;
  plain.rational = true;
  plain.recurring = false;
  for (int index = 0; index < 40; ++index) {
    const Deal deal = dealer.deal(index, ample);
    const auto& [cards, target, rules] = deal.puzzle;
    EXPECT_TRUE(rules.recurring && !rules.rational);
    EXPECT_EQ(solvable({cards, target, plain}), deal.solution.has_value());
    EXPECT_EQ(solvable(deal.puzzle), deal.solution.has_value());
  }
}

}  // namespace
}  // namespace make24::digit_games_test
