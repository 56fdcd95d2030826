// Decks, games, filters and percentiles, and the advice when they leave too few puzzles.

#include <gtest/gtest.h>

#include <map>

#include "audit.hpp"
#include "command.hpp"
#include "decks.hpp"
#include "generate.hpp"
#include "make24/census.hpp"
#include "make24/deal.hpp"
#include "make24/solve.hpp"

namespace make24::deal_choices_test {
namespace {

using testing::as_list;
using testing::Audit;
using testing::describe;
using testing::Generator;
using testing::Hand;
using testing::hands_of;
using testing::refusal_of;
using testing::rounds;
using testing::small_decks;
using testing::value_of;

using Key = std::pair<Hand, Number>;

Key key_of(Puzzle puzzle) {
  if (!puzzle.rules.keep_order) std::sort(puzzle.numbers.begin(), puzzle.numbers.end());
  return {puzzle.numbers, puzzle.target};
}

std::vector<Deal> deal_some(const DealOptions& options, int count) {
  const Dealer dealer(options);
  std::vector<Deal> deals;
  deals.reserve(count);
  for (int index = 0; index < count; ++index) deals.push_back(dealer.deal(index));
  return deals;
}

// With `unique`, up to the refusal.
std::vector<Deal> deal_all(DealOptions options) {
  options.unique = true;
  const Dealer dealer(options);
  std::vector<Deal> deals;
  const InputError end = refusal_of([&] {
    while (true) deals.push_back(dealer.deal(std::ssize(deals)));
  });
  EXPECT_EQ(end.code(), "too_few_puzzles");
  EXPECT_EQ(value_of(end, "found"), std::to_string(deals.size()));
  return deals;
}

std::multiset<Key> keys_of(const std::vector<Deal>& deals) {
  std::multiset<Key> keys;
  for (const Deal& deal : deals) keys.insert(key_of(deal.puzzle));
  return keys;
}

bool has_card(const Hand& hand, const Number& card) {
  return std::find(hand.begin(), hand.end(), card) != hand.end();
}

// What the options ask for, put plainly. Their `needs` is one of the four operators.
bool suits(const Puzzle& puzzle, const DealOptions& options) {
  const auto is_solvable = [&](const Rules& rules) {
    return solvable({puzzle.numbers, puzzle.target, rules}, {}, Method::recursive);
  };
  if (options.target_not_in_hand && has_card(puzzle.numbers, puzzle.target)) return false;
  for (Puzzle excluded : options.exclude) {
    excluded.rules = puzzle.rules;
    if (options.exclude_by == ExcludeBy::hand) excluded.target = puzzle.target;
    if (key_of(excluded) == key_of(puzzle)) return false;
  }
  if (options.unsolvable == 1) return !is_solvable(puzzle.rules);
  Rules plain = puzzle.rules;
  plain.rational = true;
  plain.recurring = false;
  if (!is_solvable(plain)) return false;
  Rules narrower = puzzle.rules;
  for (const Op op : all_ops) {
    if (options.needs.find(symbol(op)) != std::string::npos) {
      narrower.ops = narrower.ops.without(op);
    }
  }
  if (!options.needs.empty() && is_solvable(narrower)) return false;
  Rules whole = options.needs_fractions == true ? puzzle.rules : plain;
  whole.fractions = false;
  return !options.needs_fractions || is_solvable(whole) != *options.needs_fractions;
}

std::multiset<Key> list_plainly(const std::vector<Number>& deck, const DealOptions& options) {
  std::set<Key> all;
  for (int size = options.deck.cards.least; size <= options.deck.cards.most; ++size) {
    for (Hand hand : hands_of(deck, size + (options.target_from_deck ? 1 : 0), true)) {
      if (options.target_from_deck) {
        all.insert(key_of({{hand.begin() + 1, hand.end()}, hand[0], options.rules}));
        continue;
      }
      for (std::int64_t target = options.targets.first; target <= options.targets.last; ++target) {
        all.insert(key_of({hand, target, options.rules}));
      }
    }
  }
  std::multiset<Key> suitable;
  for (const auto& [hand, target] : all) {
    if (suits({hand, target, options.rules}, options)) suitable.emplace(hand, target);
  }
  return suitable;
}

DealOptions some_options(Generator& random, const std::vector<Number>& deck, bool is_wider) {
  DealOptions options{.deck = Deck::parse(as_list(deck))};
  options.rules = is_wider ? random.wider_rules() : random.rules();
  options.seed = random.between(0, 1000);
  const int most_cards = is_wider ? 2 : static_cast<int>(random.between(2, 4));
  options.deck.cards = {static_cast<int>(random.between(1, most_cards)), most_cards};
  const std::int64_t first_target = random.between(-1, 4);
  options.targets = {first_target, first_target + random.between(0, 3)};
  options.target_from_deck = random.one_in(3);
  options.target_not_in_hand = random.one_in(3);
  options.unsolvable = random.one_in(5) ? 1 : 0;
  if (random.one_in(4) && options.rules.fractions) options.needs_fractions = random.one_in(2);
  const bool has_needs = random.one_in(3);
  for (const Op op : all_ops) {
    if (has_needs && options.rules.ops.contains(op) && random.one_in(2))
      options.needs += symbol(op);
  }
  options.exclude_by = random.one_in(2) ? ExcludeBy::hand : ExcludeBy::puzzle;
  for (const Hand& hand : hands_of(deck, most_cards, true)) {
    const Number target = options.target_from_deck ? deck[random.between(0, 5)] : first_target;
    if (random.one_in(20)) options.exclude.push_back({hand, target});
  }
  return options;
}

TEST(DealChoices, TheDealerGivesJustThePuzzlesThatSuit) {
  Generator random(1);
  std::size_t total = 0;
  for (int round = 0; round < rounds(150); ++round) {
    const std::vector<Number>& deck = small_decks()[round % small_decks().size()];
    const DealOptions options = some_options(random, deck, round % 3 == 0);
    SCOPED_TRACE(std::to_string(round) + ": " + describe({deck, 0, options.rules}));
    const std::multiset<Key> expected = list_plainly(deck, options);
    const std::vector<Deal> deals = deal_all(options);
    ASSERT_EQ(keys_of(deals), expected);
    total += expected.size();
    if (expected.empty()) continue;
    for (const Deal& deal : deal_some(options, 10)) {
      ASSERT_EQ(expected.count(key_of(deal.puzzle)), 1U) << describe(deal.puzzle);
      ASSERT_EQ(deal.solution.has_value(), options.unsolvable == 0);
      if (!deal.solution) continue;
      ASSERT_EQ(Audit::fault(deal.solution->to_string(), deal.puzzle), "");
    }
  }
  EXPECT_GT(total, 2000U);
}

TEST(DealChoices, TheWiderRulesReachPastTheClassicBound) {
  DealOptions options{.deck = Deck::parse("1..4", 2), .targets = {81, 81}};
  EXPECT_EQ(refusal_of([&] { deal_some(options, 1); }).code(), "target_out_of_reach");
  options.rules.powers = true;
  EXPECT_EQ(keys_of(deal_all(options)), (std::multiset<Key>{{{3, 4}, 81}}));
  // 1,416 hands make 24 with powers, and 1,362 without.
  EXPECT_EQ(deal_all({.rules = {.powers = true}, .needs = "^"}).size(), 54U);
}

TEST(DealChoices, EachSizeIsDrawnAsOftenUntilItRunsOut) {
  std::map<std::size_t, int> sizes;
  for (const Deal& deal : deal_some({.deck = {.cards = {3, 5}}}, 300)) {
    ++sizes[deal.puzzle.numbers.size()];
  }
  ASSERT_EQ(sizes.size(), 3U);
  for (const auto& [size, count] : sizes) EXPECT_NEAR(count, 100, 30) << size;
  // Just five pairs make 24, and no single card does.
  const DealOptions options{.deck = {.cards = {1, 3}}, .unique = true};
  sizes.clear();
  for (const Deal& deal : deal_some(options, 60)) ++sizes[deal.puzzle.numbers.size()];
  EXPECT_EQ(sizes, (std::map<std::size_t, int>{{2, 5}, {3, 55}}));
}

TEST(DealChoices, TheLargestHandsAreAllDealtOnceFromAScarceDeck) {
  constexpr auto most = static_cast<int>(max_numbers);
  const Rules sums{.ops = Ops::parse("+")};
  // No sum of these cards is 0, so every hand is impossible.
  DealOptions options{.targets = {0, 0}, .rules = sums, .unsolvable = 1};
  for (const bool is_ordered : {false, true}) {
    options.rules.keep_order = is_ordered;
    options.deck =
        is_ordered ? Deck{{{{1, 1}, most}, {{2, 3}, 1}}, most} : Deck::parse("1..11", most, 2);
    std::multiset<Key> expected;
    census(options.deck, {0, 0}, options.rules, {},
           [&](const CensusRow& row) { expected.emplace(row.numbers, 0); });
    EXPECT_EQ(keys_of(deal_all(options)), expected);
  }
}

TEST(DealChoices, ASpaceTooLargeToNumberStillDealsUniquePuzzles) {
  const DealOptions options{
      .deck = Deck::parse("1..999999999999999999"), .unique = true, .unsolvable = 1};
  const std::multiset<Key> keys = keys_of(deal_some(options, 20));
  EXPECT_EQ(std::set<Key>(keys.begin(), keys.end()).size(), 20U);
}

std::map<Number, int> cards_of(const Deck& deck) {
  std::map<Number, int> cards;
  for (const Deck::Run& run : deck.runs) {
    for (std::int64_t value = run.values.first; value <= run.values.last; ++value) {
      cards[Number(value, run.denominator)] = run.copies;
    }
  }
  return cards;
}

TEST(Deck, AListHoldsEachCardAsOftenAsItIsGiven) {
  const std::map<Number, int> cards{
      {-2, 1}, {Number(-1, 2), 1}, {1, 2}, {Number(3, 2), 2}, {2, 3}, {3, 1}, {13, 1}};
  EXPECT_EQ(cards_of(Deck::parse("1..3, 2,K,1.5,3/2,-1/2,-2,1..2")), cards);
  EXPECT_EQ(cards_of(Deck::parse("1，2，2，5")), cards_of(Deck::parse("1,2,2,5")));
  EXPECT_EQ(cards_of(Deck::parse("4", 4, 4)), (std::map<Number, int>{{4, 4}}));
  EXPECT_EQ(Deck::parse("1..999999999999,5").runs.size(), 3U);
  const std::pair<const char*, const char*> refused[] = {{"", "unknown_deck"},
                                                         {"poker", "unknown_deck"},
                                                         {"1,2,,3,4", "bad_deck"},
                                                         {"1,2,3", "deck_too_small"}};
  for (const auto& text_and_code : refused) {
    EXPECT_EQ(refusal_of([&] { Deck::parse(text_and_code.first); }).code(), text_and_code.second);
  }
}

TEST(Games, KryptoTakesItsTargetOffTheDeck) {
  const DealOptions krypto = DealOptions::game("krypto");
  const std::map<Number, int> deck = cards_of(krypto.deck);
  EXPECT_EQ(deck, cards_of(Deck::parse("1..25,1..17,1..10,7..10")));
  std::set<Number> targets;
  for (const Deal& deal : deal_some(krypto, 300)) {
    Hand drawn = deal.puzzle.numbers;
    ASSERT_EQ(drawn.size(), 5U);
    EXPECT_FALSE(deal.puzzle.rules.fractions);
    drawn.push_back(deal.puzzle.target);
    for (const Number& card : drawn) {
      EXPECT_LE(std::count(drawn.begin(), drawn.end(), card), deck.at(card));
    }
    targets.insert(deal.puzzle.target);
  }
  EXPECT_GT(targets.size(), 22U);
}

TEST(Games, OtherOptionsOverrideThem) {
  EXPECT_FALSE(DealOptions::game("krypto", {.targets = Range{24, 24}}).target_from_deck);
  EXPECT_EQ(DealOptions::game("krypto", {.deck = "1..10"}).deck.cards, 5);
  EXPECT_EQ(DealOptions::game("classic", {.deck = "countdown"}).deck.cards, 6);
  EXPECT_EQ(DealOptions::game("make10", {.cards = Range{3, 3}}).deck.cards, 3);
  EXPECT_EQ(DealOptions::game("krypto", {.cards = Range{3, 6}}).deck.cards, HandSize(3, 6));
  const DealOptions low = DealOptions::game("countdown", {.targets = Range{1, 10}});
  for (const Deal& deal : deal_some(low, 30)) {
    EXPECT_FALSE(has_card(deal.puzzle.numbers, deal.puzzle.target)) << describe(deal.puzzle);
  }
  EXPECT_EQ(refusal_of([] { DealOptions::game("snap"); }).code(), "unknown_game");
}

// The four quarters must share out the puzzles evenly and in order, whatever the seed.
void expect_even_quarters(DealOptions options) {
  const std::multiset<Key> all = keys_of(deal_all(options));
  std::multiset<Key> together;
  double hardest_so_far = 0;
  for (const std::int64_t first : {0, 25, 50, 75}) {
    options.percentile = Range{first, first + 25};
    options.seed = first;
    const std::vector<Deal> deals = deal_all(options);
    EXPECT_NEAR(static_cast<double>(deals.size()), static_cast<double>(all.size()) / 4, 1);
    const double floor = hardest_so_far;
    for (const Deal& deal : deals) {
      EXPECT_GE(deal.difficulty.value(), floor) << describe(deal.puzzle);
      hardest_so_far = std::max(hardest_so_far, deal.difficulty.value());
    }
    std::multiset<Key> quarter = keys_of(deals);
    for (const Deal& deal : deal_some(options, 20)) {
      EXPECT_EQ(quarter.count(key_of(deal.puzzle)), 1U) << describe(deal.puzzle);
    }
    together.merge(quarter);
  }
  EXPECT_EQ(together, all);
}

TEST(Percentile, QuartersShareOutASmallSpace) {
  expect_even_quarters({});
  expect_even_quarters({.deck = Deck::parse("1..9", {2, 4}), .needs = "*"});
}

// Each puzzle is a card that is the target, and large cards all look alike to the model.
TEST(Percentile, TiesAreSharedOutToo) {
  const Deck deck = Deck::parse("10000001..10000060", 1);
  const DealOptions options{.deck = deck, .target_from_deck = true};
  std::set<double> difficulties;
  for (const Deal& deal : deal_all(options)) difficulties.insert(deal.difficulty.value());
  ASSERT_LT(difficulties.size(), 4U);
  expect_even_quarters(options);
}

TEST(Percentile, NoBandIsEmpty) {
  for (const std::int64_t first : {0, 40, 99}) {
    const Range band{first, first + 1};
    EXPECT_EQ(deal_all({.deck = Deck::parse("6..6"), .percentile = band}).size(), 1U);
  }
}

TEST(Percentile, ASampleFindsTheCutsOfALargeSpace) {
  for (const bool unique : {false, true}) {
    DealOptions options{.deck = Deck::parse("1..40"), .targets = {1, 40}, .unique = unique};
    std::vector<double> all;
    for (const Deal& deal : deal_some(options, 2000)) all.push_back(deal.difficulty.value());
    std::sort(all.begin(), all.end());
    options.percentile = Range{30, 50};
    options.seed = 1;
    const std::vector<Deal> band = Dealer(options).rising(0, 200);
    EXPECT_GT(band.front().difficulty, all[520]);
    EXPECT_LT(band.front().difficulty, all[680]);
    EXPECT_GT(band.back().difficulty, all[920]);
    EXPECT_LT(band.back().difficulty, all[1080]);
  }
}

TEST(DealChoices, RisingSortsTheSamePuzzles) {
  const DealOptions options{.seed = 4, .unique = true, .unsolvable = 0.2};
  const Dealer dealer(options);
  const std::vector<Deal> deals = dealer.rising(10, 20);
  std::set<std::int64_t> indexes;
  std::vector<double> difficulties;
  for (const Deal& deal : deals) {
    EXPECT_EQ(deal.puzzle.numbers, dealer.deal(deal.index).puzzle.numbers);
    EXPECT_EQ(describe(deal.puzzle), describe(dealer.puzzle(deal.index)));
    indexes.insert(deal.index);
    difficulties.push_back(deal.difficulty.value_or(101));
  }
  EXPECT_EQ(indexes.size(), 20U);
  EXPECT_EQ(*indexes.begin(), 10);
  EXPECT_TRUE(std::is_sorted(difficulties.begin(), difficulties.end()));
}

// The values `choice`, `would_work` and `available`.
std::string advice(const DealOptions& options, std::int64_t count) {
  const InputError error = refusal_of([&] { Dealer(options).require(0, count); });
  EXPECT_EQ(error.code(), "too_few_puzzles") << error.what();
  return value_of(error, "choice") + "=" + value_of(error, "would_work") + " " +
         value_of(error, "available");
}

TEST(Shortage, NamesTheCauseAndWhatWouldWork) {
  const Deck tens = Deck::parse("1..10");
  const DealOptions fractions{
      .deck = tens, .level = Level::easy, .needs_fractions = true, .unique = true};
  EXPECT_EQ(advice(fractions, 200), "difficulty=expert 10");
  EXPECT_STREQ(refusal_of([&] { Dealer(fractions).deal(0); }).what(),
               "the deck, targets and rules leave no easy puzzles that need fractions; they are "
               "all expert, and there are 10");
  EXPECT_EQ(advice({.deck = tens, .needs_fractions = true, .unique = true}, 11),
            "needs-fractions= 566");
  EXPECT_EQ(advice({.unique = true}, 1363), "count=1362 1362");
  EXPECT_EQ(advice({.percentile = Range{0, 25}, .unique = true}, 400), "percentile= 1362");
  EXPECT_EQ(advice({.level = Level::easy, .unique = true}, 500), "difficulty= 1362");
  EXPECT_EQ(advice({.rules = {.ops = Ops::parse("+-*")}, .unique = true}, 1200), "ops=+-*/ 1362");
  EXPECT_EQ(advice({.rules = {.fractions = false}, .unique = true}, 1350), "no-fractions= 1362");
  EXPECT_EQ(advice({.rules = {.max_value = 23}}, 1), "max-value= 1362");
  const Deck sixes = Deck::parse("6..6");
  EXPECT_EQ(advice({.deck = sixes, .needs = "/"}, 1), "needs= 1");
  EXPECT_EQ(advice({.deck = sixes, .exclude = {{{6, 6, 6, 6}}}}, 1), "exclude= 1");
  EXPECT_EQ(advice({.deck = sixes, .unsolvable = 1}, 1), "unsolvable= ");
  EXPECT_EQ(advice({.deck = Deck::parse("1..1"), .targets = {9, 9}}, 1), "target=4 1");
}

TEST(LargeTiles, EachHandHasJustAsManyAsAsked) {
  const auto is_large = [](const Number& tile) { return tile > 10; };
  for (int large = 0; large <= 4; ++large) {
    for (const bool unique : {false, true}) {
      DealOptions options = DealOptions::game("countdown");
      options.large = large;
      options.unique = unique;
      for (const Deal& deal : deal_some(options, 3)) {
        const Hand& hand = deal.puzzle.numbers;
        EXPECT_EQ(hand.size(), 6U);
        EXPECT_EQ(std::count_if(hand.begin(), hand.end(), is_large), large);
      }
    }
  }
}

TEST(LargeTiles, EveryHandWithSoManyCanBeDealt) {
  // With `subset`, the 100 alone makes the target. Two small tiles can be chosen in 55 ways.
  const DealOptions options{.deck = Deck::parse("countdown"),
                            .targets = {100, 100},
                            .rules = {.subset = true},
                            .large = 4};
  EXPECT_EQ(deal_all(options).size(), 55U);
}

TEST(LargeTiles, TheCommandTakesThem) {
  const std::string deal = "make24 deal --game countdown --seed 1 --large ";
  EXPECT_EQ(testing::shell(deal + "4").out, "100 75 3 50 25 5 = 325\n");
  EXPECT_EQ(testing::shell(deal + "5").err,
            "make24: a hand of 6 can hold 0 to 4 large tiles, not 5\n");
}

TEST(Shortage, ContradictionsAreRefusedAtOnce) {
  const Deck tiles = Deck::parse("countdown");
  const std::pair<DealOptions, const char*> cases[] = {
      {{.rules = {.fractions = false}, .needs_fractions = true}, "conflicting_options"},
      {{.rules = {.ops = Ops::parse("+-")}, .needs = "*/"}, "conflicting_options"},
      {{.needs = "!"}, "conflicting_options"},
      {{.needs = "%"}, "bad_needs"},
      {{.percentile = Range{50, 50}}, "bad_percentile"},
      {{.percentile = Range{0, 101}}, "bad_percentile"},
      {{.deck = {.cards = {3, 21}}}, "bad_hand_size"},
      {{.deck = {.cards = {0, 4}}}, "bad_hand_size"},
      {{.deck = {.cards = {5, 3}}}, "backward_range"},
      {{.deck = Deck::parse("1,2,3,4"), .target_from_deck = true}, "deck_too_small"},
      {{.deck = {{{{1, 5}}, {{9, 9}, 1, 2}}}}, "bad_deck"},
      {{.large = 1}, "conflicting_options"},
      {{.deck = Deck::parse("countdown", 6, 1), .large = 1}, "conflicting_options"},
      {{.deck = tiles, .large = 5}, "not_in_range"},
      {{.deck = tiles, .large = -1}, "not_in_range"},
      {{.deck = Deck::parse("countdown", {3, 6}), .large = 4}, "not_in_range"},
      {{.unsolvable = 2}, "bad_share"}};
  for (const auto& options_and_code : cases) {
    const InputError error = refusal_of([&] { deal_some(options_and_code.first, 0); });
    EXPECT_EQ(error.code(), options_and_code.second) << error.what();
  }
  EXPECT_EQ(refusal_of([] { Dealer({}).deal(-1); }).code(), "bad_index");
  EXPECT_EQ(refusal_of([] { parse_exclude_by("cards"); }).code(), "unknown_exclude_by");
}

}  // namespace
}  // namespace make24::deal_choices_test
