// The wider rules: the plain methods against each other, and the engine against them.

#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <limits>
#include <map>
#include <set>

#include "audit.hpp"
#include "core/arithmetic.hpp"
#include "generate.hpp"
#include "make24/solve.hpp"
#include "search/extended/hand.hpp"
#include "search/reach.hpp"
#include "search/reference/methods.hpp"
#include "search/route.hpp"

namespace make24::extended_test {
namespace {

using testing::Audit;
using testing::describe;
using testing::Generator;
using testing::rounds;

const Budget ample{.seconds = std::numeric_limits<double>::infinity()};

// The first plan for each value that a plain method makes. Empty if there are more than `most`
// expressions to go through.
std::map<Number, Plan> plans_by(decltype(&recurse) method, const Puzzle& puzzle,
                                int most = INT_MAX) {
  Meter meter(ample);
  std::map<Number, Plan> plans;
  const bool gave_up =
      method(puzzle.numbers, puzzle.rules, meter, [&](const Number& value, const Plan& plan) {
        plans.try_emplace(value, plan);
        --most;
        return most == 0;
      });
  if (gave_up) plans.clear();
  return plans;
}

template <class Mapped>
std::set<Number> keys(const std::map<Number, Mapped>& map) {
  std::set<Number> found;
  for (const auto& entry : map) found.insert(entry.first);
  return found;
}

// Cards that swallow, that have roots, and that pass 64 bits when joined or multiplied.
Number awkward_card(Generator& random) {
  const Number cards[] = {0,
                          0,
                          1,
                          1,
                          -1,
                          -1,
                          2,
                          -2,
                          3,
                          4,
                          8,
                          10,
                          20,
                          64,
                          {1, 2},
                          {-1, 2},
                          {1, 3},
                          {9, 4},
                          {1, 4'000'000'000},
                          {2'999'999'999, 6'000'000'000},
                          4'000'000'000,
                          100'000'000'000'000'000,
                          999'999'999'999'999'999};
  return cards[random.between(0, std::ssize(cards) - 1)];
}

// Chains of roots multiply what the plain methods go through. tests/roots_test.cpp has such hands.
void keep_plain_methods_quick(Puzzle& puzzle) {
  Rules& rules = puzzle.rules;
  const int multipliers = int{rules.powers} + int{rules.unary_minus} + int{rules.decimal_point} +
                          int{rules.recurring} + int{rules.factorials} +
                          int{rules.double_factorials};
  if (puzzle.numbers.size() > 2 && multipliers > 1) rules.rational = true;
  if (puzzle.numbers.size() > 2 && multipliers > 4) rules.recurring = false;
}

Puzzle wider_puzzle(Generator& random, std::int64_t count) {
  Puzzle puzzle{.rules = random.wider_rules()};
  const std::int64_t deck = random.between(0, 3);
  for (std::int64_t card = 0; card < count; ++card) {
    if (card > 0 && random.one_in(4)) {
      puzzle.numbers.push_back(puzzle.numbers[random.between(0, card - 1)]);
    } else if (deck == 0) {
      puzzle.numbers.push_back(random.between(0, 9));
    } else {
      puzzle.numbers.push_back(deck == 1 ? random.number() : awkward_card(random));
    }
  }
  keep_plain_methods_quick(puzzle);
  return puzzle;
}

TEST(WiderPlain, MethodsAgreeAndPrintLegalSolutions) {
  Generator random(1);
  for (int round = 0; round < rounds(150); ++round) {
    Puzzle puzzle = wider_puzzle(random, random.between(1, 3));
    const std::map<Number, Plan> plans = plans_by(recurse, puzzle);
    const std::map<Number, Plan> others = plans_by(enumerate, puzzle);
    ASSERT_EQ(keys(plans), keys(others)) << describe(puzzle);
    for (const auto& [value, plan] : round % 2 == 0 ? plans : others) {
      puzzle.target = value;
      const std::string text = plan.express(puzzle.numbers, puzzle.rules).to_string();
      ASSERT_EQ(Audit::fault(text, puzzle), "") << describe(puzzle) << ": " << text;
    }
  }
}

// Of the expressions for one value.
struct Least {
  int extras = INT_MAX;
  std::pair<int, int> cards_then_extras{INT_MAX, INT_MAX};
};

std::pair<int, int> cards_and_extras(const Expression& expression) {
  std::pair<int, int> counts;
  for (const Expression::Node& node : expression.nodes()) {
    if (node.is_leaf()) ++counts.first;
    if (!node.is_leaf() && !is_classic(node.op)) ++counts.second;
  }
  return counts;
}

std::map<Number, Least> least_by_plain_method(const Puzzle& puzzle) {
  Meter meter(ample);
  std::map<Number, Least> found;
  recurse(puzzle.numbers, puzzle.rules, meter, [&](const Number& value, const Plan& plan) {
    const std::pair<int, int> counts = cards_and_extras(plan.express(puzzle.numbers, puzzle.rules));
    Least& least = found[value];
    least.extras = std::min(least.extras, counts.second);
    least.cards_then_extras = std::min(least.cards_then_extras, counts);
    return false;
  });
  return found;
}

// Values that the hand makes, and values near them that it may not.
std::vector<Number> targets_around(const std::set<Number>& made, Generator& random, int count) {
  std::vector<Number> targets{0, 1, -1, 2};
  const std::vector<Number> listed(made.begin(), made.end());
  for (int index = 0; index < count && !listed.empty(); ++index) {
    const Number& value = listed[random.between(0, std::ssize(listed) - 1)];
    const Number near[] = {-value, value.floor() + 1, value * value, value * 10,
                           value == 0 ? 3 : 1 / value};
    targets.push_back(value);
    targets.push_back(near[random.between(0, 4)]);
  }
  return targets;
}

// A new search for each target reads the steps backward. One hand that is asked for all of them
// soon has its tables, which are made forward; and so is the list of whole values.
void expect_just(const std::set<Number>& made, Puzzle puzzle, Generator& random, Uses& uses) {
  Meter meter(ample, &uses);
  const std::vector<Number> targets = targets_around(made, random, 20);
  for (const Number& target : targets) {
    puzzle.target = target;
    const std::optional<Plan> plan =
        extended::Hand(puzzle.numbers, puzzle.rules, meter).find(target);
    ASSERT_EQ(plan.has_value(), made.contains(target)) << describe(puzzle);
    if (!plan) continue;
    const std::string text = plan->express(puzzle.numbers, puzzle.rules).to_string();
    ASSERT_EQ(Audit::fault(text, puzzle), "") << describe(puzzle) << ": " << text;
  }
  extended::Hand hand(puzzle.numbers, puzzle.rules, meter);
  std::set<Number> whole;
  for (const Number& value : made) {
    ASSERT_TRUE(hand.makes(value)) << value << " from " << describe(puzzle);
    if (value.is_whole()) whole.insert(value);
  }
  for (const Number& target : targets) {
    ASSERT_EQ(hand.makes(target), made.contains(target)) << target << " from " << describe(puzzle);
  }
  std::set<Number> listed;
  extended::Hand unused(puzzle.numbers, puzzle.rules, meter);
  unused.list({}, boundless, [&](const Number& value) { listed.insert(value); });
  ASSERT_EQ(listed, whole) << describe(puzzle);
}

TEST(Wider, SmallHandsMakeJustWhatThePlainMethodMakes) {
  Generator random(2);
  Uses uses;
  for (int round = 0; round < rounds(600) && !HasFailure(); ++round) {
    const Puzzle puzzle = wider_puzzle(random, round % 10 == 0 ? 1 : random.between(2, 3));
    expect_just(keys(plans_by(recurse, puzzle)), puzzle, random, uses);
  }
  EXPECT_GT(uses["extended swallow"], 500);
}

// Sets each switch by one bit of `mix`. Returns false if they do not go together.
bool set_switches(Rules& rules, unsigned mix) {
  for (const RuleSwitch& row : rule_switches()) {
    rules.*row.member = mix % 2 == 1;
    mix /= 2;
  }
  return rules.left_to_right ? rules.brackets : !rules.flat;
}

// An odd stride comes to no mix twice.
TEST(Wider, MixesOfSwitchesAgreeWithThePlainMethodsThroughTheLibrary) {
  Generator random(7);
  for (int round = 0; round < rounds(400) && !HasFailure(); ++round) {
    Puzzle puzzle = wider_puzzle(random, round % 4 == 0 ? 2 : 3);
    if (!set_switches(puzzle.rules, static_cast<unsigned>(round) * 324'031U)) continue;
    keep_plain_methods_quick(puzzle);
    const std::set<Number> made = keys(plans_by(round % 3 == 0 ? enumerate : recurse, puzzle));
    const TargetSet set(puzzle.numbers, {-20, 100}, puzzle.rules, {.expressions = true}, ample);
    std::int64_t rank = 0;
    for (std::int64_t target = -20; target <= 100; ++target) {
      puzzle.target = target;
      ASSERT_EQ(set.contains(target), made.contains(target)) << describe(puzzle);
      if (!set.contains(target)) continue;
      ASSERT_EQ(Audit::fault(set.expression(rank).to_string(), puzzle), "") << describe(puzzle);
      ++rank;
    }
    for (const Number& target : targets_around(made, random, 4)) {
      if (!fits_puzzle(target)) continue;
      puzzle.target = target;
      ASSERT_EQ(solvable(puzzle, ample), made.contains(target)) << describe(puzzle);
    }
  }
}

// From five cards on there are hasty passes and notes of failure, and from six, sampled parts.
TEST(Wider, LargerHandsMakeJustWhatThePlainMethodMakes) {
  Generator random(4);
  Uses uses;
  for (int round = 0; round < rounds(100) && !HasFailure();) {
    const int count = 4 + round % 4;
    Puzzle puzzle = wider_puzzle(random, count);
    // The plain method can go through only so much.
    Rules& rules = puzzle.rules;
    rules.keep_order = rules.keep_order || count > 5 || (count == 5 && !rules.left_to_right);
    for (int fewer = 4; fewer < count; ++fewer)
      rules.ops = rules.ops.without(all_ops[random.between(0, 3)]);
    rules.unary_minus = rules.unary_minus && count == 4;
    const std::set<Number> made = keys(plans_by(enumerate, puzzle, 20'000));
    if (made.empty()) continue;
    expect_just(made, puzzle, random, uses);
    ++round;
  }
  EXPECT_GT(uses["extended sample"], 20);
  EXPECT_GT(uses["extended known failure"], 20);
}

// Where the plain methods are too slow, the forward listing, which is held to them above, stands
// in.
TEST(Wider, LargerHandsUnderManySwitchesAgreeForwardAndBackward) {
  Generator random(8);
  for (int round = 0; round < rounds(30);) {
    Puzzle puzzle = wider_puzzle(random, 4 + round % 3);
    Meter meter(ample);
    std::set<Number> whole;
    extended::Hand forward(puzzle.numbers, puzzle.rules, meter);
    if (!forward.list({}, 5'000'000, [&](const Number& value) { whole.insert(value); })) continue;
    for (const Number& target : targets_around(whole, random, 10)) {
      if (!target.is_whole()) continue;
      puzzle.target = target;
      ASSERT_EQ(can_make(puzzle.numbers, target, puzzle.rules, meter), whole.contains(target))
          << describe(puzzle);
    }
    ++round;
  }
}

TEST(Wider, AnswersAboutRangesAsThePlainMethodDoes) {
  Generator random(5);
  Uses uses;
  for (int round = 0; round < rounds(150); ++round) {
    Puzzle puzzle = wider_puzzle(random, random.between(2, 3));
    const auto& [cards, target, rules] = puzzle;
    const std::set<Number> made = keys(plans_by(recurse, puzzle));
    const std::int64_t first = random.between(-30, 5);
    const Range range{first, first + random.between(0, 300)};
    Meter meter(ample, &uses);
    Marks marks(range);
    mark_reachable(cards, rules, marks, meter);
    std::map<Number, Plan> plans;
    each_plan(cards, rules, marks, meter, [&](const Plan& plan) {
      plans.emplace(plan.express(puzzle.numbers, puzzle.rules).value(), plan);
    });
    for (std::int64_t value = range.first; value <= range.last; ++value) {
      puzzle.target = value;
      ASSERT_EQ(marks.has(value), made.contains(value)) << describe(puzzle);
      ASSERT_EQ(plans.contains(value), made.contains(value)) << describe(puzzle);
      if (!made.contains(value)) continue;
      ASSERT_EQ(Audit::fault(plans.at(value).express(cards, rules).to_string(), puzzle), "");
    }
    std::int64_t gap = 0;
    while (made.contains(gap)) ++gap;
    std::int64_t found = 0;
    find_gap(cards, rules, found, INT64_MAX, meter);
    ASSERT_EQ(found, gap) << describe(puzzle);

    puzzle.target = Number(random.between(-100, 300), 2);
    std::optional<Number> nearest;
    for (const Number& value : made) {
      if (!value.is_whole()) continue;
      if (!nearest || magnitude(value - target) < magnitude(*nearest - target)) nearest = value;
    }
    const std::optional<Expression> found_nearest = make24::nearest(puzzle, ample);
    ASSERT_EQ(found_nearest ? std::optional(found_nearest->value()) : std::nullopt, nearest)
        << describe(puzzle);
  }
  EXPECT_GT(uses["extended listing"], 50);
}

// The exact results of the model are the reference, right up to the edge of 64 bits.
TEST(Wider, NarrowStepsAgreeWithTheModel) {
  Generator random(6);
  const Rules rules{
      .powers = true, .factorials = true, .roots = true, .rational = true, .max_value = INT64_MAX};
  const auto term = [&] {
    std::int64_t product = random.between(1, 3);
    const std::int64_t factor = random.between(2, std::int64_t{1} << random.between(1, 31));
    while (product < INT64_MAX / factor && !random.one_in(4)) product *= factor;
    return product;
  };
  for (int round = 0; round < rounds(10'000); ++round) {
    const std::int64_t denominator = random.one_in(2) ? 1 : term();
    const Number left(term() * random.between(-1, 1), denominator);
    const std::int64_t numerator = random.one_in(2) ? term() : random.between(-6, 6);
    const Number right(numerator, random.one_in(2) ? denominator : random.between(1, 6));
    for (const Operator& row : operators) {
      if (!is_step(row.op) || !allows(rules, row.op)) continue;
      std::optional<Number> narrow = result_of(left, row.op, right, {bits_of_terms});
      if (narrow && !narrow->to_fraction()) narrow.reset();
      ASSERT_EQ(narrow, apply(rules, left, row.op, right))
          << left << ' ' << row.spelling << ' ' << right;
    }
  }
}

bool meets(const Need& need, const Number& value) {
  if (need.sort) return is_of_sort(value, *need.sort);
  return need.value == value || (need.either_sign && need.value == -value);
}

// Small hands soon get tables, so whole searches seldom read the rarer steps backward.
TEST(Wider, StepsReadBackwardNeedJustTheOperandsThatGiveTheGoal) {
  const Rules rules = {.powers = true, .roots = true};
  std::vector<Number> values{0};
  for (const Number& size :
       std::vector<Number>{1, 2, 3, 4, 8, 9, 64, {1, 2}, {1, 3}, {1, 8}, {2, 3}, {3, 2}, {9, 4}}) {
    values.push_back(size);
    values.push_back(-size);
  }
  for (const Number& square : std::vector<Number>{2, 8, 12, {1, 2}, {3, 4}}) {
    const Number root = apply(rules, square, Op::root).value();
    values.insert(values.end(), {root, -root, apply(rules, root, Op::root).value()});
  }
  const auto expect_exact = [&](Op op, const Number& known, bool is_left, const Number& other) {
    const std::optional<Number> result =
        is_left ? apply(rules, known, op, other) : apply(rules, other, op, known);
    for (const Number& goal : {result.value_or(2), Number(0), Number(1), Number(-1), other}) {
      if (BigTerms::bits(goal) > bits_of_terms) continue;
      const Need need = need_of(goal, op, known, is_left, {bits_of_terms, greatest_depth});
      ASSERT_EQ(meets(need, other), result == goal)
          << known << ' ' << spelling(op) << ' ' << other << " = " << goal << ", " << is_left;
    }
  };
  for (const Op op : {Op::add, Op::subtract, Op::multiply, Op::divide, Op::power}) {
    for (const Number& known : values) {
      for (const Number& other : values) {
        expect_exact(op, known, true, other);
        expect_exact(op, known, false, other);
      }
    }
  }
}

TEST(Wider, UsesTheFewestExtrasAndCards) {
  Generator random(3);
  for (int round = 0; round < rounds(100); ++round) {
    Puzzle puzzle = wider_puzzle(random, random.between(2, 3));
    // The last resorts come after any number of other extras.
    puzzle.rules.rational = true;
    puzzle.rules.recurring = false;
    const std::map<Number, Least> least = least_by_plain_method(puzzle);
    for (const Number& target : targets_around(keys(least), random, 10)) {
      if (!least.contains(target)) continue;
      puzzle.target = target;
      Meter meter(ample);
      const Plan plan = find_plan(puzzle.numbers, target, puzzle.rules, meter).value();
      const std::pair<int, int> counts =
          cards_and_extras(plan.express(puzzle.numbers, puzzle.rules));
      if (puzzle.rules.fewest) {
        ASSERT_EQ(counts, least.at(target).cards_then_extras) << describe(puzzle);
      } else {
        ASSERT_EQ(counts.second, least.at(target).extras) << describe(puzzle);
      }
    }
  }
}

}  // namespace
}  // namespace make24::extended_test
