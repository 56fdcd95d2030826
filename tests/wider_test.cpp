// The wider rules: the plain methods against each other, and the engine against them.

#include <gtest/gtest.h>

#include <climits>
#include <map>
#include <set>

#include "audit.hpp"
#include "generate.hpp"
#include "model/arithmetic.hpp"
#include "search/plain/reference.hpp"
#include "search/wider/hand.hpp"
#include "search/wider/wider.hpp"

namespace make24 {
namespace {

using testing::Audit;
using testing::describe;
using testing::Generator;
using testing::rounds;

const Budget ample{.seconds = 600};

// The first plan for each value that a plain method makes.
std::map<Number, Plan> plans_by(decltype(&recurse) method, const Puzzle& puzzle) {
  Meter meter(ample);
  std::map<Number, Plan> plans;
  method(puzzle.numbers, puzzle.rules, meter, [&](const Number& value, const Plan& plan) {
    plans.try_emplace(value, plan);
    return false;
  });
  return plans;
}

template <class Mapped>
std::set<Number> keys(const std::map<Number, Mapped>& map) {
  std::set<Number> found;
  for (const auto& entry : map) found.insert(entry.first);
  return found;
}

Puzzle wider_puzzle(Generator& random, std::int64_t count) {
  Puzzle puzzle{.rules = random.wider_rules()};
  const bool digits = random.one_in(2);
  for (std::int64_t card = 0; card < count; ++card) {
    if (card > 0 && random.one_in(4)) {
      puzzle.numbers.push_back(puzzle.numbers[random.between(0, card - 1)]);
    } else {
      puzzle.numbers.push_back(digits ? random.between(0, 9) : random.number());
    }
  }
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
    const Number near[] = {-value, value + 1, value * value, value * 10,
                           value == 0 ? 3 : 1 / value};
    targets.push_back(value);
    targets.push_back(near[random.between(0, 4)]);
  }
  return targets;
}

// A new search for each target reads the steps backward. One hand that is asked for all of them
// soon has its tables, which are made forward.
TEST(Wider, MakesJustWhatThePlainMethodMakes) {
  Generator random(2);
  Uses uses;
  for (int round = 0; round < rounds(300); ++round) {
    Puzzle puzzle = wider_puzzle(random, round % 25 == 0 ? 4 : random.between(1, 3));
    const std::set<Number> made = keys(plans_by(recurse, puzzle));
    Meter meter(ample, &uses);
    for (const Number& target : targets_around(made, random, 25)) {
      puzzle.target = target;
      const std::optional<Plan> plan =
          wider::find_plan(puzzle.numbers, target, puzzle.rules, meter);
      ASSERT_EQ(plan.has_value(), made.contains(target)) << describe(puzzle);
      if (!plan) continue;
      const std::string text = plan->express(puzzle.numbers, puzzle.rules).to_string();
      ASSERT_EQ(Audit::fault(text, puzzle), "") << describe(puzzle) << ": " << text;
    }
    wider::Hand hand(puzzle.numbers, puzzle.rules, meter);
    std::set<Number> whole;
    for (const Number& value : made) {
      ASSERT_TRUE(hand.makes(value)) << value << " from " << describe(puzzle);
      if (value.is_whole()) whole.insert(value);
    }
    std::set<Number> listed;
    while (!hand.list_if_tabled([&](const Number& value) { listed.insert(value); })) {
      hand.makes(Number(1, 1'000'003));
    }
    ASSERT_EQ(listed, whole) << describe(puzzle);
  }
  EXPECT_GT(uses["wider swallow"], 100);
}

TEST(Wider, UsesTheFewestExtrasAndCards) {
  Generator random(3);
  for (int round = 0; round < rounds(100); ++round) {
    Puzzle puzzle = wider_puzzle(random, random.between(2, 3));
    const std::map<Number, Least> least = least_by_plain_method(puzzle);
    for (const Number& target : targets_around(keys(least), random, 10)) {
      if (!least.contains(target)) continue;
      puzzle.target = target;
      Meter meter(ample);
      const Plan plan = wider::find_plan(puzzle.numbers, target, puzzle.rules, meter).value();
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
}  // namespace make24
