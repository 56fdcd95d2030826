// The engines for many targets, and the routes between them, set for set against plain tables.

#include <gtest/gtest.h>

#include <numeric>

#include "audit.hpp"
#include "command.hpp"
#include "hands.hpp"
#include "make24/solve.hpp"
#include "plain_tables.hpp"
#include "search/bitset/sweep.hpp"
#include "search/meet/meet.hpp"
#include "search/reach.hpp"
#include "search/route.hpp"

namespace make24::targets_test {
namespace {

using namespace make24::testing;
using Wholes = std::vector<std::int64_t>;

const Budget no_hurry{.seconds = 600};

Wholes marked(const Marks& marks) {
  Wholes values;
  for (auto value = marks.range().first; value <= marks.range().last; ++value) {
    if (marks.has(value)) values.push_back(value);
  }
  return values;
}

// It mostly starts and ends at a value or next to one, and lies on either side of the sweep's
// window.
Range range_among(const std::set<Number>& values, Generator& random, std::int64_t least) {
  const Wholes wholes = wholes_within(values, {least, 300'000});
  const auto near_a_value = [&] {
    const std::int64_t value =
        wholes.empty() ? 5 : wholes[random.between(0, std::ssize(wholes) - 1)];
    return std::max(least, value + (random.one_in(3) ? random.between(-1, 1) : 0));
  };
  const std::int64_t first =
      random.one_in(3) ? std::max(least, random.between(-30, 3)) : near_a_value();
  const std::int64_t last = random.one_in(2) ? near_a_value() : first + random.between(0, 2500);
  return {std::min(first, last), std::max(first, last)};
}

std::string shown(const std::vector<Number>& cards, const Rules& rules, Range range) {
  return describe({cards, range.first, rules}) + " up to " + std::to_string(range.last);
}

bool is_free_form(const Rules& rules) { return rules.ops == Ops() && regroups_freely(rules); }

TEST(Sweep, MarksThePlainValuesUnderEverySwitch) {
  Generator random(21);
  Meter meter(no_hurry);
  for (const Rules& rules : every_basic_rules()) {
    if (rules.fractions || rules.negatives) continue;
    const bool is_free = is_free_form(rules);
    for (int round = 0; round < rounds(is_free ? 150 : 5); ++round) {
      const auto cards = natural_cards(random, round % 10 == 4 ? 6 : 2 + round % 4);
      const std::set<Number> values = plain_values(cards, rules);
      for (int ranges = 0; ranges < 6; ++ranges) {
        Marks marks(range_among(values, random, 0));
        const bool is_complete = sweep_hand(cards, rules, marks, meter);
        ASSERT_TRUE(is_complete || weight_of_leaves(cards) > Sweep::largest_value);
        if (!is_complete) continue;
        ASSERT_EQ(marked(marks), wholes_within(values, marks.range()))
            << shown(cards, rules, marks.range());
      }
    }
  }
}

TEST(Sweep, SaysWhenAValueWasTooLargeForIt) {
  Meter meter(no_hurry);
  const Rules rules = Rules::named("krypto");
  // 1 is 70001 * 70001 - 70000 * 70002, and no more than 31 bits lead to it.
  const std::vector<Number> cards{70'000, 70'001, 70'001, 70'002, 500'000};
  Marks marks({500'001, 500'100});
  EXPECT_FALSE(sweep_hand(cards, rules, marks, meter));
  EXPECT_EQ(TargetSet(cards, {1, 600'000}, rules).reachable(),
            wholes_within(plain_values(cards, rules), {1, 600'000}));
}

TEST(WholeValues, AreThePlainOnesUnderEverySwitch) {
  Generator random(22);
  Meter meter(no_hurry);
  for (int round = 0; round < rounds(2); ++round) {
    for (const Rules& rules : every_basic_rules()) {
      const auto cards =
          any_cards(random, random.one_in(5) ? 5 : static_cast<int>(random.between(1, 4)));
      const std::set<Number> values = plain_values(cards, rules);
      const SubHands hands = SubHands(cards, rules).with_gaps();
      for (int ranges = 0; ranges < 3; ++ranges) {
        const Range range = range_among(values, random, -300'000);
        HandTables tables(hands, Aim::at(range), meter);
        std::set<Number> listed;
        ASSERT_TRUE(tables.list(boundless, [&](const Number& value) { listed.insert(value); }));
        ASSERT_TRUE(std::includes(values.begin(), values.end(), listed.begin(), listed.end()));
        ASSERT_EQ(wholes_within(listed, range), wholes_within(values, range))
            << shown(cards, rules, range);
      }
    }
  }
}

std::optional<Number> plain_nearest(const std::set<Number>& values, const Number& target) {
  std::optional<Number> closest;
  for (const Number& value : values) {
    if (!value.is_whole()) continue;
    if (!closest || magnitude(value - target) < magnitude(*closest - target)) closest = value;
  }
  return closest;
}

void expect_plain_nearest(Puzzle puzzle, const std::set<Number>& values, Meter& meter) {
  const std::optional<Number> closest = plain_nearest(values, puzzle.target);
  if (closest == puzzle.target) return;
  const std::optional<Plan> plan = find_near_miss(puzzle, meter);
  ASSERT_EQ(plan.has_value(), closest.has_value()) << describe(puzzle);
  if (!plan) return;
  const Expression found = plan->express(puzzle.numbers, puzzle.rules);
  ASSERT_EQ(found.value(), *closest) << describe(puzzle);
  puzzle.target = *closest;
  ASSERT_EQ(Audit::fault(found.to_string(), puzzle), "") << describe(puzzle);
}

TEST(ManyTargets, GiveThePlainSetsGapsAndNearestValuesUnderEverySwitch) {
  Generator random(23);
  Uses of_sets;
  Uses of_nearest;
  Meter sets_meter(no_hurry, &of_sets);
  Meter nearest_meter(no_hurry, &of_nearest);
  std::vector<Rules> all_rules = every_basic_rules();
  all_rules.insert(all_rules.end(), 60, Rules::named("krypto"));
  all_rules.insert(all_rules.end(), 60, Rules::named("countdown"));
  for (int round = 0; round < rounds(1); ++round) {
    for (const Rules& rules : all_rules) {
      const int size = random.one_in(3) ? 5 : static_cast<int>(random.between(1, 4));
      const auto cards = random.one_in(3) ? any_cards(random, size) : natural_cards(random, size);
      const std::set<Number> values = plain_values(cards, rules);
      Marks marks(range_among(values, random, -2000));
      const Range range = marks.range();
      mark_reachable(cards, rules, marks, sets_meter);
      ASSERT_EQ(marked(marks), wholes_within(values, range)) << shown(cards, rules, range);

      std::int64_t gap = range.first;
      while (values.contains(gap)) ++gap;
      ASSERT_EQ(first_gap(cards, range.first, rules), gap) << shown(cards, rules, range);
      ASSERT_EQ(first_gap(cards, range, rules),
                gap <= range.last ? std::optional(gap) : std::nullopt)
          << shown(cards, rules, range);

      const Number far = random.between(-3, 3) * random.between(1, 100'000);
      for (const Number& target :
           {Number(gap), Number(2 * range.last + 1, 2), Number(range.last + 1), far}) {
        expect_plain_nearest({cards, target, rules}, values, nearest_meter);
      }
    }
  }
  for (const char* engine : {"kernel", "sweep", "whole values", "meet"}) {
    EXPECT_GT(of_sets[engine], 20) << engine;
    EXPECT_GT(of_nearest[engine], 20) << engine;
  }
}

TEST(ManyTargets, HaveASolutionEach) {
  Generator random(24);
  for (int round = 0; round < rounds(60); ++round) {
    Puzzle puzzle{natural_cards(random, 3 + round % 3), 0, random.rules()};
    const Range range{random.between(-20, 40), 120};
    const Wholes expected = wholes_within(plain_values(puzzle.numbers, puzzle.rules), range);
    const TargetSet set(puzzle.numbers, range, puzzle.rules, {.expressions = true});
    ASSERT_EQ(set.count(), std::ssize(expected));
    for (std::int64_t rank = 0; rank < set.count(); ++rank) {
      puzzle.target = expected[rank];
      ASSERT_TRUE(set.contains(expected[rank]));
      ASSERT_EQ(Audit::fault(set.expression(rank).to_string(), puzzle), "") << describe(puzzle);
    }
    EXPECT_THROW(set.expression(set.count()), std::out_of_range);
  }
}

TEST(ManyTargets, TakeMemoryOnlyForWhatTheCardsCanReach) {
  const std::int64_t far = 4'000'000'000;
  const TargetSet set({2, 3}, {-far, far}, {}, {}, {.memory_mib = 1});
  EXPECT_EQ(set.count(), 4);
  EXPECT_EQ(set.next_reachable(-far), -1);
  EXPECT_EQ(set.next_reachable(7), far + 1);
  EXPECT_EQ(set.next_unreachable(-2 * far), -far);
  EXPECT_EQ(set.next_unreachable(5), 7);
  EXPECT_EQ(set.next_unreachable(2 * far), far + 1);
  EXPECT_THROW(set.unreachable(), InputError);
  EXPECT_EQ(TargetSet({2, 3}, {100, 200}).next_reachable(0), 201);
}

TEST(ManyTargets, GiveThePlainSetAcrossTheEndOfTheSweep) {
  const std::vector<Number> cards{1, 2, 3, 32'768, 65'536};
  const Range range{Sweep::largest_value - 200'000, std::int64_t{Sweep::largest_value} + 200'000};
  for (const Rules& rules : {Rules(), Rules::named("countdown")}) {
    const Wholes expected = wholes_within(plain_values(cards, rules), range);
    ASSERT_TRUE(expected.front() <= Sweep::largest_value && expected.back() > Sweep::largest_value);
    EXPECT_EQ(TargetSet(cards, range, rules).reachable(), expected);
  }
}

TEST(ManyTargets, GiveUpOnlyTheQuickerSearchesWhenMemoryIsShort) {
  const Puzzle puzzle = Puzzle::parse("1 2 3 4 5 6 7 8 = 50200");
  const Range range{50'380, 50'420};
  const Wholes expected = TargetSet(puzzle.numbers, range).reachable();
  for (const std::size_t mib : {2, 3}) {
    const Budget tight{.seconds = 600, .memory_mib = mib};
    EXPECT_EQ(nearest(puzzle, tight).value().value(), 50'400) << mib;
    EXPECT_EQ(TargetSet(puzzle.numbers, range, {}, {}, tight).reachable(), expected) << mib;
  }
  const Rules signs{.ops = Ops::parse("+-")};
  const Puzzle odd =
      Puzzle::parse("2 3 5 7 11 13 17 19 23 29 31 37 41 43 47 53 59 61 67 71", 24, signs);
  EXPECT_FALSE(solvable(odd, {.memory_mib = 1}));
}

TEST(HandCounter, CountsEachHandAsThePlainTablesDoWhateverItShares) {
  const std::vector<Number> kinds{0, 1, 2, 5, 8, 19, 100};
  Generator random(25);
  Uses uses;
  for (Rules rules : every_basic_rules()) {
    if (rules.fractions || rules.negatives) continue;
    const Range range{random.between(0, 120), random.one_in(4) ? 5000 : 999};
    const std::size_t size = is_free_form(rules) ? 5 : 4;
    const HandCounter counter = hand_counter(kinds, size, range, rules);
    for (int round = 0; round < rounds(is_free_form(rules) ? 100 : 6); ++round) {
      std::vector<std::size_t> hand(size);
      for (std::size_t& kind : hand) kind = random.between(0, std::ssize(kinds) - 1);
      if (!rules.keep_order) std::sort(hand.begin(), hand.end());
      std::vector<Number> cards(size);
      std::transform(hand.begin(), hand.end(), cards.begin(),
                     [&](std::size_t kind) { return kinds[kind]; });
      Meter meter(no_hurry, &uses);
      ASSERT_EQ(counter(hand, meter), std::ssize(wholes_within(plain_values(cards, rules), range)))
          << shown(cards, rules, range);
    }
  }
  EXPECT_GT(uses["sweep"], 800);
}

TEST(Nearest, TakesTheLowerOnATie) {
  EXPECT_EQ(nearest({{1, 4, 7}, 0}).value().value(), -2);
  EXPECT_EQ(nearest({{10, 30}, 30}).value().value(), 20);
}

// A quotient that was rounded down to the lower bound once hid the exact one behind it.
TEST(Krypto, KeepsQuotientsAtTheLowerBound) {
  const Rules krypto = Rules::named("krypto");
  EXPECT_TRUE(TargetSet({1, 5, 8, 8}, {1, 100}, krypto).contains(2));
  EXPECT_EQ(nearest({{7, 11, 11, 16}, 4, krypto}).value().value(), 2);
  EXPECT_PRED2(has, shell("make24 census -t 1..100 --rules krypto --json").out,
               R"("solvable":89216)");
  const std::string same_rows =
      "yes '1 9 11 19 = 6' | head -n 300 | make24 -i - --nearest --rules krypto";
  EXPECT_EQ(shell(same_rows + " | sed 's/.* = //' | uniq -c | tr -d ' '").out, "3003\n");
}

TEST(TargetsCommand, CountsFindsGapsAndGivesExpressions) {
  EXPECT_EQ(shell("make24 targets 1 2 3 4 --first-gap").out, "29\n");
  EXPECT_EQ(shell("make24 targets 1 2 3 4 --first-gap -t 1..29").out, "29\n");
  EXPECT_EQ(shell("make24 targets 1 2 3 4 --first-gap -t 5..5 --powers").out, "no gap\n");
  EXPECT_EQ(shell("make24 targets 1 2 3 4 --first-gap -t 1..28 --json").out,
            "{\"numbers\":[1,2,3,4],\"first_gap\":null}\n");
  EXPECT_EQ(shell("make24 targets 1 2 3 4 --first-gap -t 30 --json").out,
            "{\"numbers\":[1,2,3,4],\"first_gap\":31}\n");
  EXPECT_EQ(shell("make24 targets 1 2 3 4 --count -t 1..1000000000 --json").out,
            "{\"numbers\":[1,2,3,4],\"count\":31}\n");
  EXPECT_EQ(shell("make24 targets 2 3 --expressions -t 4..10").out,
            " 5 = 2 + 3\n 6 = 2 * 3\nunreachable: 4 7..10\n");
  EXPECT_EQ(
      shell("make24 targets 2 3 --expressions -t 4..6 --json").out,
      R"({"numbers":[2,3],"reachable":[5,6],"unreachable":[4],"expressions":["2 + 3","2 * 3"]})"
      "\n");
  EXPECT_EQ(shell("make24 targets 2 3 --count --first-gap").status, 2);
}

TEST(SolveCommand, WritesASearchThatTheCheckerFindsFaultless) {
  const std::string write = "make24 4 7 8 8 --search-trace --dead-ends 2 --seed 5";
  const std::string trace = search_trace({{4, 7, 8, 8}}, {.dead_ends = 2, .seed = 5});
  EXPECT_EQ(shell(write).out, trace + "\n");
  const std::string check = "make24 check -i - --answer-field search_trace --trace=search --json";
  EXPECT_PRED2(has, shell(write + " --json | " + check).out, R"("verdict":"correct")");
  EXPECT_EQ(shell("make24 4 7 8 8 --seed 5").status, 2);
}

// As in a chess engine: any change to what the search does changes these counts, which no clock
// disturbs. If you meant to change the search, run the benchmarks and then update them.
TEST(WorkCount, IsUnchanged) {
  std::string counts;
  const auto count = [&](const std::function<void(Meter&)>& work) {
    Meter meter(no_hurry);
    work(meter);
    counts += std::to_string(meter.work()) + " ";
  };
  const auto of_solving = [&](const char* line, const Rules& rules) {
    count([&](Meter& meter) { is_solvable(Puzzle::parse(line, 24, rules), meter); });
  };
  const Rules countdown = Rules::named("countdown");
  of_solving("3 6 25 50 75 100 = 962", countdown);
  of_solving("2 3 5 7 11 13 17 19 = 999983", {});
  of_solving("2 3 5 7 11 13 17 = 1/99991", {.left_to_right = true});
  of_solving("1 2 3 4 5 6 7 8 9 10 11 12 = 123457", {.keep_order = true});
  count([&](Meter& meter) {
    Marks marks({1, 100'000});
    mark_reachable(Puzzle::parse("25 50 75 100 8 9 10").numbers, countdown, marks, meter);
  });
  count([&](Meter& meter) { find_near_miss(Puzzle::parse("1 2 3 4 5 6 7 = 20000"), meter); });
  // These rest on a shortcut: one order of the cards, a common factor, and values that only grow.
  of_solving("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 = 23", {.ops = Ops::parse("*/")});
  of_solving("2 4 6 8 10 12 14 16 18 20 22 24 = 25", {.ops = Ops::parse("+-*")});
  count([&](Meter& meter) {
    find_near_miss(Puzzle::parse("32 12 72 20 25 59 69 38 7", 24, {.ops = Ops::parse("+*")}),
                   meter);
  });
  // A bound, and a minus sign that only the whole can need, stay with the basic engines.
  of_solving("2 3 5 7 11 13 17 = 99991", {.max_value = 1'000'000});
  of_solving("2 3 5 7 11 13 17 = -99991", {.unary_minus = true});
  EXPECT_EQ(counts, "38110 1155435 62425 119800 904687 1705717 52272 4020 1698789 209998 441018 ");
}

}  // namespace
}  // namespace make24::targets_test
