// The fast engine against the plain methods.

#include <gtest/gtest.h>

#include <set>

#include "audit.hpp"
#include "generate.hpp"
#include "make24/census.hpp"
#include "make24/solve.hpp"
#include "search/four/four.hpp"
#include "search/join/filter.hpp"
#include "search/join/join.hpp"
#include "search/plain/reference.hpp"

namespace make24::engine_test {
namespace {

using testing::Audit;
using testing::describe;
using testing::Generator;
using testing::rounds;

bool audited_solve(const Puzzle& puzzle, Method method = Method::automatic) {
  const auto solution = solve(puzzle, {}, method);
  if (solution) {
    EXPECT_EQ(Audit::fault(solution->to_string(), puzzle), "")
        << describe(puzzle) << ": " << solution->to_string();
  }
  return solution.has_value();
}

std::set<Number> all_values(const Puzzle& puzzle) {
  std::set<Number> values;
  const Budget budget;
  Meter meter(budget);
  recurse(puzzle.numbers, puzzle.rules, meter, [&](const Number& value, const Plan&) {
    values.insert(value);
    return false;
  });
  return values;
}

bool within_limits(const Number& target) { return target.to_string().size() <= max_digits; }

// Values with one way to make them are the likeliest to be missed, and a sample has many.
void expect_same_values(Puzzle puzzle, Generator& random, int samples) {
  const std::set<Number> values = all_values(puzzle);
  std::vector<Number> candidates(values.begin(), values.end());
  candidates.insert(candidates.end(), {0, puzzle.target});
  for (int sample = 0; sample < samples; ++sample) {
    const Number& value = candidates[random.between(0, std::ssize(candidates) - 1)];
    puzzle.target = sample == 0 ? 0 : sample % 4 == 1 ? value.floor() + 1 : value;
    if (!within_limits(puzzle.target)) continue;
    ASSERT_EQ(audited_solve(puzzle), values.contains(puzzle.target)) << describe(puzzle);
  }
}

TEST(Methods, AgreeUnderAllRules) {
  Generator random(2);
  int solved = 0;
  for (int round = 0; round < rounds(1500); ++round) {
    const Puzzle puzzle = random.puzzle(1 + round % 4);
    const bool expected = audited_solve(puzzle, Method::enumerate);
    ASSERT_EQ(audited_solve(puzzle, Method::recursive), expected) << describe(puzzle);
    ASSERT_EQ(audited_solve(puzzle), expected) << describe(puzzle);
    solved += expected ? 1 : 0;
  }
  EXPECT_GT(solved, rounds(400));
  EXPECT_LT(solved, rounds(1100));
}

TEST(Engine, MakesTheSameValuesFromFourAndFiveCards) {
  Generator random(3);
  for (int round = 0; round < rounds(200); ++round) {
    expect_same_values(random.puzzle(round % 10 == 0 ? 5 : 4), random, 40);
  }
}

TEST(Engine, MakesTheSameValuesFromSixCards) {
  Generator random(4);
  for (int round = 0; round < rounds(6); ++round) {
    Puzzle puzzle = random.puzzle(6);
    // The plain method needs minutes for six cards with no limits at all.
    puzzle.rules.keep_order |= round % 3 == 1;
    puzzle.rules.left_to_right |= round % 3 == 2;
    if (round % 3 == 0) puzzle.rules.fractions = puzzle.rules.negatives = false;
    for (Number& card : puzzle.numbers) card = within_limits(card * 1000) ? card : 7;
    expect_same_values(puzzle, random, 200);
  }
}

TEST(Engine, WorksBackThroughZero) {
  Generator random(5);
  for (int round = 0; round < rounds(1200); ++round) {
    Puzzle puzzle{.rules = random.rules()};
    const Number kinds[] = {0, 0, 7, 7, 101, Number(2, 3), -13};
    while (std::ssize(puzzle.numbers) < (round % 20 == 0 ? 5 : 2 + round % 3)) {
      puzzle.numbers.push_back(kinds[random.between(0, 6)]);
    }
    puzzle.target = kinds[random.between(0, 4)];
    ASSERT_EQ(audited_solve(puzzle), solvable(puzzle, {}, Method::recursive)) << describe(puzzle);
  }
}

// Products of two, three and four such cards cross 2^16 (the kernel's lanes), 2^53 (the tables'
// doubles), 2^62 (the kernel's exact check) and 2^63 (Number).
TEST(Engine, CrossesEachBoundaryOfItsArithmetic) {
  Generator random(6);
  for (const int bits : {8, 13, 14, 15, 16, 17, 18, 21, 26, 27, 31, 32, 52, 53, 59}) {
    for (int round = 0; round < rounds(2); ++round) {
      Puzzle puzzle{.rules = {.fractions = round % 2 == 0}};
      for (int card = 0; card < 4; ++card) {
        const std::int64_t base = random.one_in(5) ? 3 : std::int64_t{1} << bits;
        puzzle.numbers.emplace_back(base + random.between(-2, 1));
      }
      expect_same_values(puzzle, random, 100);
    }
  }
}

TEST(Engine, TellsApartFractionsThatRoundAlike) {
  const std::int64_t n = 1'000'000'000'000;
  EXPECT_FALSE(solvable({{n, n + 1, 1}, Number(n + 1, n + 2), {.ops = Ops::parse("*/")}}));
  EXPECT_TRUE(solvable({{n, n + 1, 1}, Number(n, n + 1), {.ops = Ops::parse("*/")}}));
}

TEST(Engine, FindsPlantedSolutionsInLargeHands) {
  Generator random(7);
  for (int round = 0; round < rounds(24); ++round) {
    const int count = 7 + round % 4;
    const bool through_zero = round % 3 == 0;
    Puzzle puzzle;
    while (std::ssize(puzzle.numbers) < (through_zero ? 3 : count)) {
      puzzle.numbers.emplace_back(random.between(1, through_zero ? 9999 : 30));
    }
    // Random divisions make most of these targets fractions.
    puzzle.target = random.expression(puzzle.numbers).value();
    if (through_zero) puzzle.numbers.insert(puzzle.numbers.end(), {77, 77});
    while (std::ssize(puzzle.numbers) < count) puzzle.numbers.emplace_back(random.between(1, 999));
    ASSERT_TRUE(audited_solve(puzzle)) << describe(puzzle);
    ASSERT_EQ(solve(puzzle, {.threads = 3}).value().to_string(), solve(puzzle).value().to_string());
  }
}

// With cards this unlike, a planted tree is nearly always the only solution, so this fails if the
// join leaves out any kind of centre.
TEST(Engine, FindsEveryShapeOfPlantedTree) {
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
  }
}

TEST(Kernel, BothWidthsGiveWhatTheJoinGives) {
  Generator random(8);
  const Budget budget;
  Meter meter(budget);
  for (int round = 0; round < rounds(20000); ++round) {
    const Rules rules{.fractions = round % 2 == 0, .negatives = round % 3 == 0};
    FourCards four{{}, {0, 1, 2, 3}};
    const std::int64_t least = rules.negatives ? -13 : 0;
    for (auto& value : four.values) value = random.between(least, round % 5 == 0 ? 99 : 13);
    const std::vector<Number> cards(four.values.begin(), four.values.end());
    const std::int64_t target = random.between(least, 60);
    Plan wide;
    Plan portable;
    const bool expected = join(cards, target, rules, meter, Threads::one).has_value();
    ASSERT_EQ(solve_four(four, target, rules, wide), expected) << describe({cards, target, rules});
    ASSERT_EQ(solve_four(four, target, rules, portable, Width::portable), expected);
    ASSERT_EQ(wide.express(cards, rules).to_string(), portable.express(cards, rules).to_string());
  }
}

TEST(Descent, SettlesSixWholeCardsAsTheJoinDoes) {
  Generator random(12);
  const Budget budget;
  Meter meter(budget);
  for (int round = 0; round < rounds(4000); ++round) {
    Puzzle puzzle{.rules = Rules::named(round % 2 == 0 ? "countdown" : "krypto")};
    const std::int64_t most = random.one_in(2) ? 12 : random.between(2, 300);
    while (std::ssize(puzzle.numbers) < 6 - round % 7 / 3) {
      puzzle.numbers.emplace_back(random.between(0, most));
    }
    const Number planted = magnitude(random.expression(puzzle.numbers).value()).floor();
    puzzle.target = random.one_in(2) ? planted + most + 1 : random.between(most + 1, 9999);
    if (!puzzle.rules.subset && random.one_in(2)) puzzle.target = planted;
    ASSERT_EQ(audited_solve(puzzle),
              join(puzzle.numbers, puzzle.target, puzzle.rules, meter, Threads::one).has_value())
        << describe(puzzle);
  }
}

TEST(Filter, BothWidthsStopAtEveryMatch) {
  Generator random(9);
  const Budget budget;
  Meter meter(budget);
  const auto ratio = [&] {
    const auto above = static_cast<double>(random.between(-40, 40));
    return Ratio{above, static_cast<double>(random.between(1, 12))};
  };
  ValueSet set(meter);
  set.clear(0);
  for (int count = 0; count < 20; ++count) set.insert(ratio());
  Filter filter(meter);
  filter.assign(set);
  int passed = 0;
  for (int round = 0; round < rounds(5000); ++round) {
    const Ratio x = ratio();
    const Kind kind = round % 2 == 0 ? sum : product;
    Block block{};
    bool match = false;
    for (std::size_t lane = 0; lane < Block::size; ++lane) {
      const Ratio y = ratio();
      block.above[lane] = y.above;
      block.below[lane] = y.below;
      match |= Junction{0b111111, false, {}}.only(kind).any_result(
          exact(x), exact(y), [&](Form, const Number& result) { return set.contains(result); });
    }
    const Block* stop = filter.scan(kind, x, &block, &block + 1);
    ASSERT_EQ(stop, filter.scan(kind, x, &block, &block + 1, Width::portable));
    ASSERT_TRUE(!match || stop == &block);
    passed += stop == &block ? 0 : 1;
  }
  EXPECT_GT(passed, rounds(1000));
}

TEST(Targets, AndNearestMatchThePlainMethod) {
  Generator random(10);
  for (int round = 0; round < rounds(300); ++round) {
    Puzzle puzzle = random.puzzle(round % 30 == 0 ? 5 : 1 + round % 4);
    if (round % 3 == 0) puzzle.rules = Rules::named(round % 2 == 0 ? "countdown" : "krypto");
    const std::int64_t first = random.one_in(3) ? -30 : random.between(0, 20);
    const Range range{first, first + (random.one_in(3) ? 9 : random.between(20, 2500))};
    std::vector<std::int64_t> reachable;
    std::optional<Number> closest;
    const auto distance = [&](const Number& value) { return magnitude(value - puzzle.target); };
    for (const Number& value : all_values(puzzle)) {
      if (!value.is_whole()) continue;
      if (value >= range.first && value <= range.last) reachable.push_back(*value.to_int64());
      if (!closest || distance(value) < distance(*closest)) closest = value;
    }
    ASSERT_EQ(targets(puzzle.numbers, range, puzzle.rules).reachable, reachable)
        << describe(puzzle);
    const auto found = nearest(puzzle);
    ASSERT_EQ(found.has_value(), closest.has_value()) << describe(puzzle);
    if (!found) continue;
    ASSERT_EQ(Audit::fault(found->to_string(), {puzzle.numbers, *closest, puzzle.rules}), "")
        << describe(puzzle);
  }
}

TEST(Targets, NearestTakesTheLowerOnATie) {
  EXPECT_EQ(nearest({{1, 4, 7}, 0}).value().value(), -2);
  EXPECT_EQ(nearest({{10, 30}, 30}).value().value(), 20);
}

TEST(Targets, SweepMatchesOneSearchEach) {
  Generator random(11);
  for (int round = 0; round < rounds(40); ++round) {
    Puzzle puzzle{.rules = Rules::named(round % 2 == 0 ? "countdown" : "krypto")};
    while (std::ssize(puzzle.numbers) < (round % 10 == 0 ? 7 : 5 + round / 2 % 2)) {
      puzzle.numbers.emplace_back(random.between(0, random.one_in(3) ? 120 : 12));
    }
    const std::int64_t first = random.between(0, round % 4 == 0 ? 200'000 : 2000);
    const auto swept = targets(puzzle.numbers, {first, first + 150}, puzzle.rules).reachable;
    for (std::int64_t target = first; target <= first + 150; ++target) {
      puzzle.target = target;
      ASSERT_EQ(std::binary_search(swept.begin(), swept.end(), target), solvable(puzzle))
          << describe(puzzle);
    }
  }
}

TEST(Census, RowsMatchTargetsOnAnyThreads) {
  for (const char* name : {"classic", "countdown"}) {
    const Rules rules = Rules::named(name);
    const Range range{0, 70};
    std::vector<Number> previous;
    const Census totals =
        census(Deck::parse("0..7", 4, 2), range, rules, {.threads = 3}, [&](const CensusRow& row) {
          EXPECT_LT(previous, row.numbers);
          previous = row.numbers;
          EXPECT_EQ(row.solvable, std::ssize(targets(row.numbers, range, rules).reachable));
        });
    EXPECT_EQ(totals.hands, 70 + 8 * 21 + 28);
  }
}

}  // namespace
}  // namespace make24::engine_test
