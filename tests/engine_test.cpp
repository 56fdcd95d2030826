// Each engine for one target by itself, and then the routes between them, against plain solvers.

#include <gtest/gtest.h>

#include <climits>
#include <numeric>

#include "audit.hpp"
#include "hands.hpp"
#include "make24/solve.hpp"
#include "plain_tables.hpp"
#include "search/four/descent.hpp"
#include "search/four/kernel.hpp"
#include "search/four/sieves.hpp"
#include "search/join/filter.hpp"
#include "search/join/join.hpp"
#include "search/join/lookup.hpp"
#include "search/plain/reference.hpp"
#include "search/route.hpp"

namespace make24::engine_test {
namespace {

using namespace make24::testing;

const Budget no_hurry{.seconds = 600};

// Whether there is a plan. If so, it must be a solution.
bool audited(const std::optional<Plan>& plan, const Puzzle& puzzle) {
  if (!plan) return false;
  const std::string text = plan->express(puzzle.numbers, puzzle.rules).to_string();
  EXPECT_EQ(Audit::fault(text, puzzle), "") << describe(puzzle) << ": " << text;
  return true;
}

bool audited_solve(const Puzzle& puzzle, Method method = Method::automatic) {
  const auto solution = solve(puzzle, no_hurry, method);
  if (solution) {
    EXPECT_EQ(Audit::fault(solution->to_string(), puzzle), "")
        << describe(puzzle) << ": " << solution->to_string();
  }
  return solution.has_value();
}

std::optional<Plan> by_join(const Puzzle& puzzle, Meter& meter, Start start = Start::anywhere) {
  const auto& [cards, target, rules] = puzzle;
  const int size = static_cast<int>(cards.size());
  const bool may_take_steps = is_legal_result(rules, target);
  const SubHands hands(cards, rules, start);
  const Tables tables(hands, Aim::at(target), meter);
  return join(tables, target, {rules.subset ? 1 : size, may_take_steps ? size : 1}, 1);
}

// Holds `search` to the plain tables, on a sample of targets.
template <class Search>
void expect_same_values(Puzzle puzzle, Generator& random, int samples, const Search& search) {
  const std::set<Number> values = plain_values(puzzle.numbers, puzzle.rules);
  for (const Number& target : sample_targets(values, random, samples)) {
    puzzle.target = target;
    ASSERT_EQ(audited(search(puzzle), puzzle), values.contains(target)) << describe(puzzle);
  }
}

// Rules under which plain tables of six or seven cards are quick.
Rules narrow_rules(Generator& random) {
  Rules rules = random.rules();
  const std::int64_t way = random.between(0, 3);
  rules.keep_order = rules.keep_order || way == 0;
  rules.left_to_right = rules.left_to_right || way == 1;
  if (way != 0) rules.fractions = false;
  if (way >= 2) rules.negatives = false;
  return rules;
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
    for (int hand = 0; hand < 6 * 6 * 6 * 6; ++hand) {
      constexpr std::int64_t kinds[] = {0, 1, 2, 3, 8, 15};
      const std::array cards{kinds[hand % 6], kinds[hand / 6 % 6], kinds[hand / 36 % 6],
                             kinds[hand / 216]};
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

TEST(Join, MakesThePlainValuesUnderEverySwitch) {
  Generator random(5);
  Uses uses;
  Meter meter(no_hurry, &uses);
  const auto search = [&](const Puzzle& puzzle) { return by_join(puzzle, meter); };
  for (int round = 0; round < rounds(2); ++round) {
    for (const Rules& rules : every_basic_rules()) {
      const int size = random.one_in(4) ? 5 : static_cast<int>(random.between(2, 4));
      expect_same_values({any_cards(random, size), 0, rules}, random, 12, search);
    }
  }
  EXPECT_GT(uses["join by residues"], 100);
}

TEST(Join, MakesThePlainValuesOfSixAndSevenCards) {
  Generator random(6);
  Meter meter(no_hurry);
  const auto search = [&](const Puzzle& puzzle) { return by_join(puzzle, meter); };
  for (int round = 0; round < rounds(24); ++round) {
    const Rules rules = round % 12 == 0 ? Rules() : narrow_rules(random);
    const auto cards = natural_cards(random, round % 12 != 0 && round % 3 == 0 ? 7 : 6);
    expect_same_values({cards, 0, rules}, random, 50, search);
  }
}

TEST(Join, WorksBackThroughZero) {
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
        ASSERT_EQ(audited(by_join(puzzle, meter), puzzle), values.contains(target))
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
    const std::optional<Plan> plan = find_plan(puzzle.numbers, puzzle.target, puzzle.rules, meter);
    EXPECT_EQ(audited(by_join(puzzle, meter), puzzle), plan.has_value()) << describe(puzzle);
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

TEST(Join, TellsApartFractionsThatRoundAlike) {
  Meter meter(no_hurry);
  const std::int64_t n = 1'000'000'000;
  const Rules rules{.ops = Ops::parse("*/")};
  EXPECT_EQ(Fraction(n + 1, n + 2).quotient(), Fraction(n + 2, n + 3).quotient());
  EXPECT_FALSE(by_join({{n + 1, n + 2, 1}, Number(n + 2, n + 3), rules}, meter));
  EXPECT_TRUE(by_join({{n + 1, n + 2, 1}, Number(n + 1, n + 2), rules}, meter));
}

// 2^31 * 2^30 - 1 is the prime of the residues, and here it is a divisor.
TEST(Join, FindsValuesThatVanishModuloItsPrime) {
  Meter meter(no_hurry);
  const std::vector<Number> cards{1 << 30, std::int64_t{1} << 31, 1, 999'999'937, 5, 7, 11};
  const Number prime = cards[0] * cards[1] - 1;
  for (const Number& target : {(cards[3] * 5 + 7) / prime + 11, prime / (cards[3] * 5 + 7) * 11}) {
    const std::optional<Plan> plan = by_join({cards, target}, meter);
    EXPECT_EQ(plan.value().express(cards, {}).value(), target);
  }
}

TEST(Filter, StopsAtEveryMatchAtBothWidths) {
  Generator random(9);
  Meter meter(no_hurry);
  const auto fraction = [&] {
    const std::int64_t above = random.between(-40, 40);
    return Fraction(above, random.between(1, 12));
  };
  ValueSet set(meter);
  set.clear(0);
  for (int count = 0; count < 20; ++count) set.insert(fraction(), sum);
  const Table table(set);
  const Filter& filter = table.lookup().filter();
  int passed = 0;
  for (int round = 0; round < rounds(5000); ++round) {
    const Fraction x = fraction();
    const Kind kind = round % 2 == 0 ? sum : product;
    Block block{};
    bool matches = false;
    for (std::size_t lane = 0; lane < Block::size; ++lane) {
      const Fraction y = fraction();
      block.above[lane] = static_cast<double>(y.above);
      block.below[lane] = static_cast<double>(y.below);
      matches |= Junction{0b111111}.only(kind).any_result(
          as_number(x), as_number(y),
          [&](Form, const Number& result) { return table.lookup().contains(result); });
    }
    const Block* stop = filter.scan(kind, x, &block, &block + 1);
    ASSERT_EQ(stop, filter.scan(kind, x, &block, &block + 1, Width::portable));
    ASSERT_TRUE(!matches || stop == &block);
    passed += stop == &block ? 0 : 1;
  }
  EXPECT_GT(passed, rounds(1000));
}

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
  for (const char* engine : {"kernel", "descent", "peel", "join"})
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
    for (const Number& target : sample_targets(plain_values(cards, rules), random, 10)) {
      ASSERT_EQ(can_continue(cards[0], std::span(cards).subspan(1), target, rules, meter),
                values.contains(target))
          << describe({cards, target, rules});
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
// join leaves out any kind of centre.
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

TEST(Routes, TakeTwentyCardsInOneOrderWhereAllStepsAreOfOneKind) {
  std::vector<Number> cards;
  while (cards.size() < max_numbers) cards.emplace_back(std::ssize(cards) + 1);
  Meter meter(no_hurry);
  // Their sum is even, and none has the factor 23.
  EXPECT_FALSE(is_solvable({cards, 1, {.ops = Ops::parse("+-")}}, meter));
  EXPECT_FALSE(is_solvable({cards, 23, {.ops = Ops::parse("*/")}}, meter));
  EXPECT_LT(meter.work(), 50'000'000);
  EXPECT_TRUE(audited_solve({cards, 2, {.ops = Ops::parse("+-")}}));
}

TEST(Routes, RefuteBySignOrByACommonFactorWithoutASearch) {
  Meter meter(no_hurry);
  const char* const cards = "2 4 6 8 10 12 14 16 18 20 22 24";
  EXPECT_FALSE(is_solvable(Puzzle::parse(cards, 0, {.ops = Ops::parse("+*/")}), meter));
  EXPECT_FALSE(is_solvable(Puzzle::parse(cards, 25, {.ops = Ops::parse("+-*")}), meter));
  EXPECT_LT(meter.work(), 10'000);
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
}

}  // namespace
}  // namespace make24::engine_test
