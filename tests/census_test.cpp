#include "make24/census.hpp"

#include <gtest/gtest.h>

#include "decks.hpp"
#include "generate.hpp"
#include "make24/solve.hpp"
#include "search/hand_counter.hpp"

namespace make24::census_test {
namespace {

using testing::as_list;
using testing::describe;
using testing::Generator;
using testing::Hand;
using testing::hands_of;
using testing::refusal_of;
using testing::rounds;
using testing::small_decks;
using testing::value_of;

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
  HandCounter counter(kinds, rows.at(0).first.size(), targets, rules);
  const Budget budget;
  Meter meter(budget, &uses);
  for (const auto& [hand, solvable] : rows) {
    std::vector<std::size_t> positions;
    for (const Number& card : hand) {
      positions.push_back(std::find(kinds.begin(), kinds.end(), card) - kinds.begin());
    }
    EXPECT_EQ(counter.count(positions, meter), solvable);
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
  for (const char* engine : {"descent", "sweep", "join"}) EXPECT_GT(uses[engine], 0) << engine;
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
  EXPECT_GT(uses["wider"], 100);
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
