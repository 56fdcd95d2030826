#include "make24/census.hpp"

#include <gtest/gtest.h>

#include <climits>

#include "command.hpp"
#include "decks.hpp"
#include "generate.hpp"
#include "hands.hpp"
#include "make24/solve.hpp"
#include "plain_tables.hpp"
#include "search/bitset/sweep.hpp"
#include "search/four/kernel.hpp"
#include "search/reach.hpp"

namespace make24::census_test {
namespace {

using testing::as_list;
using testing::describe;
using testing::Generator;
using testing::Hand;
using testing::hands_of;
using testing::natural_cards;
using testing::plain_values;
using testing::refusal_of;
using testing::rounds;
using testing::shell;
using testing::small_decks;
using testing::value_of;
using testing::wholes_within;

using Rows = std::vector<std::pair<Hand, std::int64_t>>;

Rows census_rows(const Deck& deck, Range targets, const Rules& rules, const Budget& budget = {}) {
  Rows rows;
  census(deck, targets, rules, budget,
         [&](const CensusRow& row) { rows.emplace_back(row.numbers, row.solvable); });
  return rows;
}

std::int64_t count_plainly(const Hand& hand, Range targets, const Rules& rules) {
  std::int64_t count = 0;
  for (std::int64_t target = targets.first; target <= targets.last; ++target) {
    if (solvable({hand, target, rules}, {}, Method::recursive)) ++count;
  }
  return count;
}

// A census has a meter for each hand, so its counter is run again here, on one that notes the uses.
void note_engines(const std::vector<Number>& cards, const Rows& rows, Range targets,
                  const Rules& rules, Uses& uses) {
  const std::set<Number> different(cards.begin(), cards.end());
  const std::vector<Number> kinds(different.begin(), different.end());
  const HandCounter counter = hand_counter(kinds, rows.at(0).first.size(), targets, rules);
  const Budget budget;
  Meter meter(budget, &uses);
  for (const auto& [hand, solvable] : rows) {
    std::vector<std::size_t> positions;
    for (const Number& card : hand) {
      positions.push_back(std::find(kinds.begin(), kinds.end(), card) - kinds.begin());
    }
    EXPECT_EQ(counter(positions, meter), solvable);
  }
}

// Returns how many puzzles were solvable.
std::int64_t expect_plain_rows(const std::vector<Number>& cards, int size, Range targets,
                               const Rules& rules, Uses& uses) {
  const Rows rows = census_rows(Deck::parse(as_list(cards), size), targets, rules);
  const std::set<Hand> hands = hands_of(cards, size, rules.keep_order);
  EXPECT_EQ(rows.size(), hands.size());
  std::int64_t solvable = 0;
  auto hand = hands.begin();
  for (std::size_t row = 0; row < std::min(rows.size(), hands.size()); ++row, ++hand) {
    const std::string question =
        describe({*hand, targets.first, rules}) + " up to " + std::to_string(targets.last);
    EXPECT_EQ(rows[row].first, *hand) << question;
    EXPECT_EQ(rows[row].second, count_plainly(*hand, targets, rules)) << question;
    solvable += rows[row].second;
  }
  note_engines(cards, rows, targets, rules, uses);
  return solvable;
}

Rules switched(unsigned bits) {
  Rules rules;
  rules.fractions = (bits & 1) == 0;
  rules.negatives = (bits & 2) == 0;
  rules.subset = (bits & 4) != 0;
  rules.keep_order = (bits & 8) != 0;
  rules.left_to_right = (bits & 16) != 0;
  return rules;
}

Range some_targets(Generator& random) {
  const std::int64_t first = random.between(-3, 9);
  const std::int64_t more = random.one_in(4) ? 0 : random.between(4, 9);
  return {first, first + more};
}

TEST(Census, AgreesWithThePlainSolverUnderEveryMixOfSwitches) {
  Generator random(1);
  Uses uses;
  std::int64_t solvable = 0;
  for (int round = 0; round < rounds(1); ++round) {
    for (unsigned bits = 0; bits < 32; ++bits) {
      for (const std::vector<Number>& deck : small_decks()) {
        Rules rules = switched(bits);
        // Each order is a hand, so those would be many.
        const int size = rules.keep_order && !random.one_in(5) ? 3 : 4;
        solvable += expect_plain_rows(deck, size, some_targets(random), rules, uses);
        rules.ops = random.rules().ops;
        const auto fewer = static_cast<int>(random.between(1, 3));
        solvable += expect_plain_rows(deck, fewer, some_targets(random), rules, uses);
      }
    }
  }
  EXPECT_GT(solvable, 5000);
  for (const char* engine : {"kernel", "sweep"}) EXPECT_GT(uses[engine], 100) << engine;
}

TEST(Census, AgreesWithThePlainSolverOnFiveCards) {
  Generator random(3);
  Uses uses;
  for (unsigned bits = 0; bits < 32; ++bits) {
    Rules rules = switched(bits);
    if (bits % 3 == 1) rules.ops = random.rules().ops;
    // Few kinds, since the plain solver is slow and each order may be a hand.
    const Number common = random.between(1, 3);
    const Hand deck{common, common, common, common, common, random.between(4, 20)};
    const std::int64_t first = random.between(0, 30);
    const std::int64_t more = bits % 5 == 2 ? 4 : 0;
    expect_plain_rows(deck, 5, {first, first + more}, rules, uses);
  }
  for (const char* engine : {"descent", "sweep", "meet"}) EXPECT_GT(uses[engine], 0) << engine;
}

TEST(Census, AgreesWithThePlainSolverUnderTheWiderRules) {
  Generator random(2);
  Uses uses;
  std::int64_t solvable = 0;
  for (int round = 0; round < rounds(30); ++round) {
    const std::vector<Number>& deck = small_decks()[round % small_decks().size()];
    solvable += expect_plain_rows(deck, 2, some_targets(random), random.wider_rules(), uses);
  }
  // Without their wider switch, these would take the paths for four cards and for whole steps.
  for (Rules rules : {Rules(), Rules::named("krypto")}) {
    rules.max_value = 12;
    solvable += expect_plain_rows(small_decks()[1], 4, {2, 9}, rules, uses);
    solvable += expect_plain_rows(small_decks()[1], 4, {3, 3}, rules, uses);
  }
  EXPECT_GT(solvable, 300);
  EXPECT_GT(uses["extended"], 100);
}

std::vector<std::int64_t> marked_in(const Marks& marks) {
  std::vector<std::int64_t> values;
  for (auto value = marks.range().first; value <= marks.range().last; ++value) {
    if (marks.has(value)) values.push_back(value);
  }
  return values;
}

const Budget unhurried{.seconds = 600};

// Returns whether the bound takes away a target that is itself within it.
bool expect_plain_sweep(const Hand& cards, const Rules& rules, Range range) {
  const auto expected = wholes_within(plain_values(cards, rules), range);
  for (const Width width : {Width::portable, Width::widest}) {
    Meter meter(unhurried);
    Marks marks(range);
    EXPECT_TRUE(sweep_hand(cards, rules, marks, meter, width));
    EXPECT_EQ(marked_in(marks), expected)
        << describe({cards, range.first, rules}) << " up to " << range.last;
  }
  Rules unbound = rules;
  unbound.max_value.reset();
  const Range within{range.first, std::min(range.last, rules.max_value.value_or(range.last))};
  const auto is_lost = [&](std::int64_t value) {
    return !std::binary_search(expected.begin(), expected.end(), value);
  };
  const auto without_bound = wholes_within(plain_values(cards, unbound), within);
  return std::any_of(without_bound.begin(), without_bound.end(), is_lost);
}

TEST(Sweep, HoldsEachStepToTheBoundUnderEverySwitch) {
  Generator random(4);
  int bitten = 0;
  for (Rules rules : testing::every_basic_rules()) {
    if (rules.fractions || rules.negatives) continue;
    const bool is_free = rules.ops == Ops{} && !rules.keep_order && !rules.left_to_right;
    for (int round = 0; round < rounds(is_free ? 300 : 24); ++round) {
      // Some cards are past the bound, and some ranges too.
      const Hand cards = natural_cards(random, 2 + round % 4);
      rules.max_value = random.between(1, random.one_in(2) ? 20 : 300);
      const std::int64_t first = random.one_in(2) ? 0 : random.between(1, 25);
      bitten += expect_plain_sweep(cards, rules, {first, first + random.between(0, 200)}) ? 1 : 0;
    }
  }
  EXPECT_GT(bitten, 100);
}

TEST(Sweep, GivesThePlainSetsOfSixTilesAtBothWidths) {
  Generator random(5);
  for (int round = 0; round < rounds(6); ++round) {
    const Hand cards{random.between(0, 3),  random.between(1, 10), random.between(1, 10),
                     random.between(1, 10), random.between(1, 25), 25 * random.between(1, 4)};
    Rules rules = Rules::named(round % 2 == 0 ? "countdown" : "krypto");
    if (round % 3 == 0) rules.max_value = random.between(1000, 9000);
    expect_plain_sweep(cards, rules, {random.between(0, 100), random.between(999, 20'000)});
  }
}

TEST(Census, AgreesWithThePlainSolverUnderABound) {
  Uses uses;
  for (Rules rules : {Rules::named("countdown"), Rules{.ops = Ops::parse("+-*")}}) {
    for (const std::int64_t bound : {6, 30}) {
      rules.max_value = bound;
      expect_plain_rows({1, 2, 3, 4, 6, 8, 25}, 4, {3, 26}, rules, uses);
    }
  }
  EXPECT_GT(uses["sweep"], 0);
}

void expect_plain_set(Sweep& sweep, const Hand& kinds, const std::vector<std::size_t>& hand,
                      const Rules& rules, Range range) {
  Hand cards(hand.size());
  std::transform(hand.begin(), hand.end(), cards.begin(),
                 [&](std::size_t kind) { return kinds[kind]; });
  Meter meter(unhurried);
  Marks marks(range);
  EXPECT_TRUE(sweep.mark(SubHands(cards, rules), hand, marks, meter));
  EXPECT_EQ(marked_in(marks), wholes_within(plain_values(cards, rules), range))
      << describe({cards, range.first, rules});
}

// As in a census, the hands share their tables. Small tiles keep the plain tables quick, and leave
// targets open until the largest tables are built.
TEST(Sweep, GivesThePlainSetsOfSevenAndEightTiles) {
  const Hand kinds{1, 2, 3, 4, 5, 7, 10, 25, 100};
  const Rules rules = Rules::named("countdown");
  const Range range{1000, 9999};
  Generator random(6);
  for (const std::size_t size : {7, 8}) {
    Meter meter(unhurried);
    const SweepTables tables(kinds, Hand(size, kinds.back()), rules, range, meter);
    Sweep sweep(tables);
    for (int round = 0; round < rounds(size == 7 ? 3 : 1); ++round) {
      std::vector<std::size_t> hand{0, 0, 1, 1};
      while (hand.size() + 1 < size) hand.push_back(random.between(2, size == 7 ? 6 : 3));
      hand.push_back(random.between(6, 8));
      std::sort(hand.begin(), hand.end());
      expect_plain_set(sweep, kinds, hand, rules, range);
    }
  }
}

// The last card only divides some of a table's values, and the table keeps just those.
TEST(Sweep, KeepsTheValuesThatALastCardDivides) {
  const Hand kinds{0, 1, 3, 4, 7, 9, 25, 60, 100};
  Generator random(7);
  for (Rules rules : testing::every_basic_rules()) {
    if (rules.fractions || rules.negatives || !rules.ops.contains(Op::divide)) continue;
    if (random.one_in(4)) rules.max_value = 5000;
    const Range range{random.between(0, 1) * 50, 400};
    Meter meter(unhurried);
    const SweepTables tables(kinds, Hand(5, kinds.back()), rules, range, meter);
    Sweep sweep(tables);
    for (int round = 0; round < rounds(6); ++round) {
      std::vector<std::size_t> hand(5);
      for (std::size_t& kind : hand) kind = random.between(0, std::ssize(kinds) - 1);
      if (!rules.keep_order) std::sort(hand.begin(), hand.end());
      expect_plain_set(sweep, kinds, hand, rules, range);
    }
  }
}

// The fewest cards with which each whole value is made.
std::map<Number, int> fewest_cards(const Hand& cards) {
  std::map<Number, int> fewest;
  for (unsigned mask = 1; mask < 1U << cards.size(); ++mask) {
    Hand part;
    for (std::size_t card = 0; card < cards.size(); ++card) {
      if ((mask >> card & 1) != 0) part.push_back(cards[card]);
    }
    for (const Number& value : plain_values(part, Rules::named("krypto"))) {
      int& known = fewest.emplace(value, INT_MAX).first->second;
      known = std::min(known, std::popcount(mask));
    }
  }
  return fewest;
}

// Small cards try its bound on ones, and large ones the false alarms of its look at pairs.
TEST(Descent, FindsEachValueWithTheFewestCards) {
  Generator random(8);
  const Rules rules = Rules::named("countdown");
  for (int round = 0; round < rounds(40); ++round) {
    const Hand cards = natural_cards(random, round % 8 == 0 ? 6 : 5);
    std::map<Number, int> expected = fewest_cards(cards);
    for (std::int64_t target = 0; target < 200; ++target) expected.emplace(target, 0);
    Meter meter(unhurried);
    for (const auto& [target, count] : expected) {
      const std::optional<Plan> plan = descend(cards, target, rules, INT_MAX, meter);
      const std::size_t nodes = plan ? plan->express(cards, rules).nodes().size() : 0;
      ASSERT_EQ(static_cast<int>(nodes + 1) / 2, count) << describe({cards, target, rules});
    }
  }
}

TEST(Census, CountsAQuotientAtTheStartOfItsRange) {
  const Rules krypto = Rules::named("krypto");
  EXPECT_EQ(census({}, {1, 100}, krypto).solvable, 89'216);
  Uses uses;
  for (std::int64_t first = 0; first < 6; ++first) {
    expect_plain_rows({1, 5, 7, 8, 8, 11, 16}, 4, {first, first + 5}, krypto, uses);
  }
  EXPECT_GT(uses["sweep"], 100);
}

TEST(Census, CountsEachOrderAsAHandIfTheOrderIsKept) {
  const Census tickets = census(Deck::parse("0..9"), {10, 10}, {.keep_order = true});
  EXPECT_EQ(tickets.hands, 10'000);
  EXPECT_EQ(tickets.solvable, 5'878);
}

// The rows, up to the hand that the memory does not suffice for.
Rows rows_within(std::size_t memory_mib, unsigned threads) {
  Rows rows;
  try {
    census(Deck::parse("2,3,7,10,25,50,75,99", 7), {100, 399}, Rules::named("countdown"),
           {.memory_mib = memory_mib, .threads = threads},
           [&](const CensusRow& row) { rows.emplace_back(row.numbers, row.solvable); });
  } catch (const BudgetError& error) {
    EXPECT_EQ(error.cause(), BudgetError::Cause::memory);
  }
  return rows;
}

TEST(Census, NoRowDependsOnTheThreadsUnderAMemoryBudget) {
  const Rows all = rows_within(2048, 3);
  EXPECT_EQ(all.size(), 8U);
  for (const std::size_t memory_mib : {1, 2}) {
    const Rows some = rows_within(memory_mib, 1);
    EXPECT_EQ(some, rows_within(memory_mib, 3)) << memory_mib;
    EXPECT_TRUE(std::equal(some.begin(), some.end(), all.begin())) << memory_mib;
  }
}

TEST(Census, ShardsHoldEachHandOnce) {
  for (const bool keep_order : {false, true}) {
    const Deck deck = Deck::parse("1/2,1..9,9,9");
    const Rules rules{.keep_order = keep_order};
    const Rows all = census_rows(deck, {23, 24}, rules);
    for (const std::int64_t count : {1, 2, 7, 300}) {
      Rows rows;
      const auto keep = [&](const CensusRow& row) { rows.emplace_back(row.numbers, row.solvable); };
      const std::int64_t even_share = std::ssize(all) / count;
      for (std::int64_t index = 0; index < count; ++index) {
        const Census part = census(deck, {23, 24}, rules, {}, keep, {index, count});
        EXPECT_TRUE(std::is_sorted(rows.end() - part.hands, rows.end()));
        EXPECT_LE(std::abs(part.hands - even_share), even_share / 16 + 1);
      }
      std::sort(rows.begin(), rows.end());
      EXPECT_EQ(rows, all) << count;
    }
  }
}

// The parts of a long census may be run by different releases.
TEST(CensusCommand, GivesEachShardItsOwnHands) {
  EXPECT_EQ(shell("for i in 0 1 2; do make24 census --shard $i/3 --json; done").out,
            R"({"target":24,"hands":608,"puzzles":608,"solvable":447,"perfect":447})"
            "\n"
            R"({"target":24,"hands":604,"puzzles":604,"solvable":454,"perfect":454})"
            "\n"
            R"({"target":24,"hands":608,"puzzles":608,"solvable":461,"perfect":461})"
            "\n");
  EXPECT_EQ(shell("make24 census --deck 1,2,3,4 --list --shard 1/2 && echo done").out, "done\n");
  EXPECT_EQ(shell("make24 census --shard 3/3").status, 2);
}

TEST(Census, RefusesAShardThatIsNone) {
  for (const char* text : {"", "1", "1/", "/2", "2/2", "-1/2", "0/0", "0/2/3", "0.5/2", "0/1e3"}) {
    const InputError error = refusal_of([&] { Shard::parse(text); });
    EXPECT_EQ(error.code(), "bad_shard");
    EXPECT_EQ(value_of(error, "text"), text);
  }
  EXPECT_EQ(refusal_of([] { census({}, {}, {}, {}, {}, {0, 0}); }).code(), "bad_shard");
  EXPECT_EQ(census({}, {}, {}, {}, {}, Shard::parse("7/9223372036854775807")).hands, 1);
}

TEST(Census, TakesOneSizeOfHand) {
  EXPECT_EQ(census({.cards = 2}).hands, 91);
  const InputError error = refusal_of([] { census({.cards = {2, 3}}); });
  EXPECT_EQ(error.code(), "bad_hand_size");
  EXPECT_EQ(value_of(error, "cards"), "2..3");
}

TEST(Census, RefusesWhatIsTooLarge) {
  const InputError kinds = refusal_of([] { census(Deck::parse("1..1000001")); });
  EXPECT_EQ(kinds.code(), "census_too_large");
  EXPECT_EQ(value_of(kinds, "what"), "kinds");
  const InputError orders =
      refusal_of([] { census(Deck::parse("1..99", 10), {}, {.keep_order = true}); });
  EXPECT_EQ(value_of(orders, "what"), "puzzles");
}

}  // namespace
}  // namespace make24::census_test
