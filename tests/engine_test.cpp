// Each engine for one target by itself, against plain solvers.

#include <gtest/gtest.h>

#include <climits>
#include <numeric>

#include "audited.hpp"
#include "search/four/kernel.hpp"
#include "search/meet/meet.hpp"
#include "search/meet/value_table.hpp"
#include "search/reference/methods.hpp"
#include "search/route.hpp"

namespace make24::engine_test {
namespace {

using namespace make24::testing;

const Budget no_hurry{.seconds = 600};

std::optional<Plan> by_meeting(const Puzzle& puzzle, Meter& meter, Start start = Start::anywhere) {
  const auto& [cards, target, rules] = puzzle;
  const int size = static_cast<int>(cards.size());
  const bool may_take_steps = is_legal_result(rules, target);
  const SubHands hands = SubHands(cards, rules, start).with_gaps();
  const HandTables tables(hands, Aim::at(target), meter);
  return find_by_meeting(tables, target, {rules.subset ? 1 : size, may_take_steps ? size : 1}, 1);
}

TEST(PlainTables, GiveWhatThePlainMethodsGive) {
  Generator random(1);
  Meter meter(no_hurry);
  for (int round = 0; round < rounds(200); ++round) {
    const Puzzle puzzle = random.puzzle(1 + round % 4);
    for (const auto method : {recurse, enumerate}) {
      std::set<Number> values;
      method(puzzle.numbers, puzzle.rules, meter, [&](const Number& value, const Plan&) {
        values.insert(value);
        return false;
      });
      ASSERT_EQ(values, plain_values(puzzle.numbers, puzzle.rules)) << describe(puzzle);
    }
  }
}

TEST(Methods, AgreeUnderAllRules) {
  Generator random(2);
  int solved = 0;
  for (int round = 0; round < rounds(600); ++round) {
    const Puzzle puzzle = random.puzzle(1 + round % 4);
    const bool expected = audited_solve(puzzle, Method::enumerate);
    ASSERT_EQ(audited_solve(puzzle, Method::recursive), expected) << describe(puzzle);
    ASSERT_EQ(audited_solve(puzzle), expected) << describe(puzzle);
    solved += expected ? 1 : 0;
  }
  EXPECT_GT(solved, rounds(160));
  EXPECT_LT(solved, rounds(440));
}

TEST(Kernel, MakesThePlainValuesUnderEverySwitchAtBothWidths) {
  Generator random(3);
  const auto by_kernel = [](const Puzzle& puzzle) {
    const SmallPuzzle small = as_small_puzzle(puzzle.numbers, puzzle.target).value();
    const Tree* const tree = find_tree(small, puzzle.rules, Want::plainest);
    EXPECT_EQ(find_tree(small, puzzle.rules, Want::plainest, Width::portable), tree);
    EXPECT_EQ(find_tree(small, puzzle.rules, Want::any) == nullptr, tree == nullptr);
    return plan_of(tree, puzzle.rules);
  };
  for (int round = 0; round < rounds(4); ++round) {
    for (const Rules& rules : every_basic_rules()) {
      const int size = round % 4 == 3 ? static_cast<int>(random.between(1, 3)) : 4;
      const auto cards = round % 2 == 0 ? natural_cards(random, size) : any_cards(random, size);
      expect_same_values({cards, 0, rules}, random, 40, by_kernel);
    }
  }
}

// The regrouped sieve takes only whole targets, so these are tried in full.
TEST(Kernel, MakesEveryWholeValueOfEverySmallHand) {
  for (const Rules& rules : {Rules(), Rules::named("krypto")}) {
    for (int hand = 0; hand < 8 * 8 * 8 * 8; ++hand) {
      constexpr std::int64_t kinds[] = {-5, -2, 0, 1, 2, 3, 8, 15};
      const std::array cards{kinds[hand % 8], kinds[hand / 8 % 8], kinds[hand / 64 % 8],
                             kinds[hand / 512]};
      if (!std::is_sorted(cards.begin(), cards.end())) continue;
      const std::set<Number> values = plain_values({cards.begin(), cards.end()}, rules);
      for (std::int64_t target = 0; target <= 400; ++target) {
        ASSERT_EQ(quick_verdict(cards, target, rules), values.contains(target))
            << describe({{cards.begin(), cards.end()}, target, rules});
      }
    }
  }
}

TEST(Kernel, PassesEveryValueOfWholeStepsAtBothWidths) {
  Generator random(16);
  int refused = 0;
  for (int round = 0; round < rounds(400); ++round) {
    const std::vector<Number> cards = natural_cards(random, 4);
    std::array<std::int64_t, 4> leaves{};
    std::transform(cards.begin(), cards.end(), leaves.begin(),
                   [](const Number& card) { return card.to_int64().value(); });
    const std::set<Number> values = plain_values(cards, Rules::named("krypto"));
    for (const Width width : {Width::portable, Width::widest}) {
      for (const std::int64_t value : wholes_within(values, {0, UINT16_MAX})) {
        ASSERT_TRUE(sift_whole_steps(pack(leaves, value), width)) << describe({cards, value});
      }
      refused += sift_whole_steps(pack(leaves, 9973), width) ? 0 : 1;
    }
  }
  EXPECT_GT(refused, rounds(400));
}

TEST(Descent, MakesEveryValueOfFiveAndSixCardsByWholeSteps) {
  Generator random(4);
  Meter meter(no_hurry);
  const auto by_descent = [&](const Puzzle& puzzle) -> std::optional<Plan> {
    if (!puzzle.target.is_whole() || puzzle.target < 0) return std::nullopt;
    EXPECT_TRUE(can_descend(puzzle.numbers, puzzle.target, puzzle.rules));
    return descend(puzzle.numbers, puzzle.target, puzzle.rules, INT_MAX, meter);
  };
  int hands = 0;
  for (const Rules& rules : every_basic_rules()) {
    if (rules.fractions || rules.negatives || !regroups_freely(rules)) continue;
    for (int round = 0; round < rounds(rules.ops == Ops() ? 16 : 3); ++round) {
      expect_same_values({natural_cards(random, 5 + round % 2), 0, rules}, random, 300, by_descent);
      ++hands;
    }
  }
  EXPECT_GE(hands, 70);
}

TEST(Meet, MakesThePlainValuesUnderEverySwitch) {
  Generator random(5);
  Uses uses;
  Meter meter(no_hurry, &uses);
  const auto search = [&](const Puzzle& puzzle) { return by_meeting(puzzle, meter); };
  for (int round = 0; round < rounds(2); ++round) {
    for (const Rules& rules : every_basic_rules()) {
      const int size = random.one_in(4) ? 5 : static_cast<int>(random.between(2, 4));
      expect_same_values({any_cards(random, size), 0, rules}, random, 12, search);
    }
  }
  EXPECT_GT(uses["meet by residues"], 100);
}

TEST(Meet, MakesThePlainValuesOfSixAndSevenCards) {
  Generator random(6);
  Meter meter(no_hurry);
  const auto search = [&](const Puzzle& puzzle) { return by_meeting(puzzle, meter); };
  for (int round = 0; round < rounds(24); ++round) {
    const Rules rules = round % 12 == 0 ? Rules() : narrow_rules(random);
    const auto cards = natural_cards(random, round % 12 != 0 && round % 3 == 0 ? 7 : 6);
    expect_same_values({cards, 0, rules}, random, 50, search);
  }
}

TEST(Meet, WorksBackThroughZero) {
  Generator random(7);
  Meter meter(no_hurry);
  const Number kinds[] = {0, 0, 7, 7, 101, Number(2, 3), -13};
  for (int round = 0; round < rounds(2); ++round) {
    for (const Rules& rules : every_basic_rules()) {
      Puzzle puzzle{.rules = rules};
      const bool can_be_long = rules.keep_order && !rules.subset;
      const std::int64_t size = random.between(3, can_be_long ? 7 : 5);
      while (std::ssize(puzzle.numbers) < size)
        puzzle.numbers.push_back(kinds[random.between(0, 6)]);
      const std::set<Number> values = plain_values(puzzle.numbers, rules);
      for (const Number& target : {Number(0), Number(7), Number(101), Number(14)}) {
        puzzle.target = target;
        ASSERT_EQ(audited(by_meeting(puzzle, meter), puzzle), values.contains(target))
            << describe(puzzle);
      }
    }
  }
}

// Products of two, three and four such cards cross 2^16 (the kernel's lanes), 2^53 (Fraction) and
// 2^63 (Number).
TEST(Engines, CrossEachBoundaryOfTheirArithmetic) {
  Generator random(8);
  Meter meter(no_hurry);
  const auto by_both = [&](const Puzzle& puzzle) {
    std::optional<Plan> plan = find_plan(puzzle.numbers, puzzle.target, puzzle.rules, meter);
    EXPECT_EQ(audited(by_meeting(puzzle, meter), puzzle), plan.has_value()) << describe(puzzle);
    return plan;
  };
  for (const int bits : {8, 11, 12, 13, 14, 15, 16, 17, 18, 21, 26, 27, 31, 32, 52, 53, 59}) {
    for (int round = 0; round < rounds(2); ++round) {
      Puzzle puzzle{.rules = {.fractions = round % 2 == 0}};
      for (int card = 0; card < (bits < 14 && round % 2 == 1 ? 5 : 4); ++card) {
        const std::int64_t base = random.one_in(5) ? 3 : std::int64_t{1} << bits;
        puzzle.numbers.emplace_back(base + random.between(-2, 1));
      }
      expect_same_values(puzzle, random, 60, by_both);
    }
  }
}

TEST(Meet, TellsApartFractionsThatRoundAlike) {
  Meter meter(no_hurry);
  const std::int64_t n = 1'000'000'000;
  const Rules rules{.ops = Ops::parse("*/")};
  EXPECT_EQ(Fraction(n + 1, n + 2).quotient(), Fraction(n + 2, n + 3).quotient());
  EXPECT_FALSE(by_meeting({{n + 1, n + 2, 1}, Number(n + 2, n + 3), rules}, meter));
  EXPECT_TRUE(by_meeting({{n + 1, n + 2, 1}, Number(n + 1, n + 2), rules}, meter));
}

// 2^31 * 2^30 - 1 is the prime of the residues, and here it is a divisor.
TEST(Meet, FindsValuesThatVanishModuloItsPrime) {
  Meter meter(no_hurry);
  const std::vector<Number> cards{1 << 30, std::int64_t{1} << 31, 1, 999'999'937, 5, 7, 11};
  const Number prime = cards[0] * cards[1] - 1;
  for (const Number& target : {(cards[3] * 5 + 7) / prime + 11, prime / (cards[3] * 5 + 7) * 11}) {
    const std::optional<Plan> plan = by_meeting({cards, target}, meter);
    EXPECT_EQ(plan.value().express(cards, {}).value(), target);
  }
}

TEST(TableResidues, NeverRuleOutAValueWhoseDenominatorVanishes) {
  Meter meter(no_hurry);
  const Number tiny(1, (std::int64_t{1} << 61) - 1);
  const auto table_of = [&](const Number& value) {
    ValueSet set(meter);
    set.clear(0);
    set.insert(value, sum);
    return std::make_unique<ValueTable>(set);
  };
  const TableResidues::Residue x = table_of(tiny)->residues()[0];
  const TableResidues::Residue y = table_of(3)->residues()[0];
  EXPECT_TRUE(table_of(tiny + 3)->residues().may_hold(sum, x, y));
  EXPECT_FALSE(table_of(7)->residues().may_hold(sum, y, y));
}

TEST(Meet, LetsAZeroSwallowTheCardsThatComeBeforeIt) {
  Meter meter(no_hurry);
  const Puzzle puzzle{{-7, -5, -3, -2, 0}, 0, {.ops = Ops::parse("*")}};
  EXPECT_TRUE(audited(by_meeting(puzzle, meter), puzzle));
}

TEST(Filter, StopsAtEveryMatchAtBothWidths) {
  Generator random(9);
  Meter meter(no_hurry);
  const auto fraction = [&] {
    const std::int64_t numerator = random.between(-40, 40);
    return Fraction(numerator, random.between(1, 12));
  };
  ValueSet set(meter);
  set.clear(0);
  for (int count = 0; count < 20; ++count) set.insert(fraction(), sum);
  const ValueTable table(set);
  const Lookup& lookup = table.lookup();
  int passed = 0;
  for (int round = 0; round < rounds(5000); ++round) {
    const Fraction x = fraction();
    const Kind kind = round % 2 == 0 ? sum : product;
    Block block{};
    bool matches = false;
    for (std::size_t lane = 0; lane < Block::size; ++lane) {
      const Fraction y = fraction();
      block.numerator[lane] = static_cast<double>(y.numerator);
      block.denominator[lane] = static_cast<double>(y.denominator);
      matches |= Junction{0b111111}.only(kind).any_result(
          as_number(x), as_number(y),
          [&](Form, const Number& result) { return table.lookup().contains(result); });
    }
    const Block* stop = lookup.scan(kind, x, &block, &block + 1);
    ASSERT_EQ(stop, lookup.scan(kind, x, &block, &block + 1, Width::portable));
    ASSERT_TRUE(!matches || stop == &block);
    passed += stop == &block ? 0 : 1;
  }
  EXPECT_GT(passed, rounds(1000));
}

}  // namespace
}  // namespace make24::engine_test
