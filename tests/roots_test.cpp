// Irrational values: their arithmetic against 100-digit reals, and the engine against plain sets.

#include <gtest/gtest.h>

#include <limits>
#include <map>
#include <set>
#include <unordered_set>

#include "audit.hpp"
#include "core/scope.hpp"
#include "generate.hpp"
#include "make24/solve.hpp"
#include "real.hpp"
#include "search/extended/hand.hpp"

namespace make24::roots_test {
namespace {

using testing::agrees;
using testing::Audit;
using testing::describe;
using testing::Generator;
using testing::Real;
using testing::real_of;
using testing::rounds;

const Budget ample{.seconds = std::numeric_limits<double>::infinity()};
const Rules with_roots{.powers = true, .roots = true};

Number root(const Number& fraction, int depth = 1) {
  return depth == 0 ? fraction : apply(with_roots, root(fraction, depth - 1), Op::root).value();
}

TEST(Roots, HaveOneFormEach) {
  EXPECT_EQ(root(12).to_string(), "sqrt(12)");
  EXPECT_EQ((-root({3, 2}, 2)).to_string(), "-sqrt(sqrt(3/2))");
  EXPECT_EQ(root(4, 2), root(2));
  EXPECT_EQ(root(2) * root(8), 4);
  EXPECT_EQ(root(12) + root(12), root(48));
  EXPECT_EQ(root(2) - root(2), 0);
  EXPECT_EQ(std::hash<Number>{}(root(2) * 3), std::hash<Number>{}(root(18)));
  EXPECT_NE(root(2), root(2, 2));
  EXPECT_EQ(root(2).to_fraction(), std::nullopt);
  EXPECT_THROW(root(2) + 1, InputError);
  EXPECT_THROW(solvable({{root(2), root(8)}, 4}), InputError);
}

// Smooth terms, so that ratios and products are often squares, on both sides of 64 bits.
Number random_value(Generator& random) {
  Number fraction = 1;
  const std::int64_t factors = random.between(0, random.one_in(3) ? 90 : 6);
  for (std::int64_t count = 0; count < factors; ++count) {
    const Number prime = random.between(2, 3);
    fraction = random.one_in(4) ? fraction / prime : fraction * prime;
  }
  return root(fraction, static_cast<int>(random.between(0, 3))) * (random.one_in(4) ? -1 : 1);
}

TEST(Roots, CalculateAsRealsDo) {
  Generator random(1);
  std::map<Op, int> results;
  for (int round = 0; round < rounds(1500); ++round) {
    const Number left = random_value(random);
    const Number right = random_value(random);
    const Real x = real_of(left);
    ASSERT_EQ(left < right, left != right && x < real_of(right)) << left << " < " << right;
    ASSERT_TRUE(agrees(left.floor(), floor(x))) << left;
    const Number exponent(random.between(-9, 9), std::int64_t{1} << random.between(0, 2));
    for (const Op op : {Op::add, Op::subtract, Op::multiply, Op::divide, Op::power}) {
      const Number& other = op == Op::power ? exponent : right;
      const std::optional<Number> result = apply(with_roots, left, op, other);
      const bool has_result = is_additive(op)   ? (left / right).is_rational()
                              : op == Op::power ? left > 0 || other.is_whole()
                                                : true;
      ASSERT_EQ(result.has_value(), has_result) << left << symbol(op) << other;
      if (!result) continue;
      ++results[op];
      ASSERT_TRUE(agrees(*result, testing::real_step(x, symbol(op), real_of(other))))
          << left << symbol(op) << other << " = " << *result;
      // A search may leave out only what it does not cover.
      if (!is_searched(with_roots, left) || !is_searched(with_roots, other)) continue;
      if (!is_searched(with_roots, *result)) continue;
      ASSERT_EQ(result_of(left, op, other, search_limits(with_roots, bits_of_terms)), result)
          << left << symbol(op) << other;
    }
  }
  EXPECT_GT(results[Op::add], 150);
}

// Every value of each set of cards, by the table of operators alone. The rules leave order and
// shape free.
class PlainSets {
 public:
  using Values = std::unordered_set<Number>;

  explicit PlainSets(const Rules& rules) : rules_(rules) {}

  const Values& of(const std::vector<Number>& cards) {
    if (const auto known = sets_.find(cards); known != sets_.end()) return known->second;
    Values values;
    if (cards.size() == 1) add(cards[0], values);
    if (rules_.join) add_joined(cards, values);
    std::set<std::vector<Number>> lefts;
    for (unsigned mask = 1; mask + 1 < 1U << cards.size(); ++mask) {
      std::vector<Number> sides[2];
      for (std::size_t card = 0; card < cards.size(); ++card)
        sides[mask >> card & 1].push_back(cards[card]);
      if (lefts.insert(sides[0]).second) add_steps(of(sides[0]), of(sides[1]), values);
    }
    return sets_[cards] = std::move(values);
  }

 private:
  // Only for equal digits.
  void add_joined(const std::vector<Number>& cards, Values& values) const {
    Number joined = 0;
    for (const Number& card : cards) joined = joined * 10 + card;
    add(joined, values);
  }

  void add_steps(const Values& lefts, const Values& rights, Values& values) const {
    for (const Number& left : lefts) {
      for (const Number& right : rights) {
        for (const Operator& row : operators) {
          if (row.arity == 2) add_step(left, row.op, right, values);
        }
      }
    }
  }

  void add_step(const Number& left, Op op, const Number& right, Values& values) const {
    if (!is_step(op) || !allows(rules_, op)) return;
    const Outcome outcome = operator_of(op).calculate(left, right, {200, greatest_depth});
    if (!outcome.violation && is_searched(rules_, outcome.value)) add(outcome.value, values);
  }

  void add(const Number& value, Values& values) const {
    if (!values.insert(value).second) return;
    for (const Operator& row : operators) {
      if (row.arity == 1) add_step(value, row.op, 0, values);
    }
  }

  Rules rules_;
  std::map<std::vector<Number>, Values> sets_;
};

void expect_same_sets(Puzzle puzzle, Uses& uses) {
  PlainSets plain(puzzle.rules);
  const PlainSets::Values& made = plain.of(puzzle.numbers);
  Meter meter(ample, &uses);
  std::set<Number> whole;
  std::set<Number> listed;
  extended::Hand(puzzle.numbers, puzzle.rules, meter).list({}, boundless, [&](const Number& value) {
    listed.insert(value);
  });
  // A new hand reads the steps backward for a while, before it makes its last table.
  std::optional<extended::Hand> hand;
  std::size_t asked = 0;
  for (const Number& value : made) {
    if (value.is_whole()) whole.insert(value);
    if (asked++ % 2000 == 0) hand.emplace(puzzle.numbers, puzzle.rules, meter);
    if (asked % 2000 > 200 && !value.is_whole()) continue;
    ASSERT_TRUE(hand->makes(value)) << value << " from " << describe(puzzle);
    const Number near = value * 11 / 13;
    ASSERT_EQ(hand->makes(near), made.contains(near)) << near << " from " << describe(puzzle);
  }
  ASSERT_EQ(listed, whole) << describe(puzzle);
  for (std::int64_t target = -5; target <= 150; ++target) {
    puzzle.target = target;
    if (target % 10 == 0) hand.emplace(puzzle.numbers, puzzle.rules, meter);
    const std::optional<Plan> plan = hand->find(target);
    ASSERT_EQ(plan.has_value(), made.contains(target)) << describe(puzzle);
    if (!plan) continue;
    const std::string text = plan->express(puzzle.numbers, puzzle.rules).to_string();
    ASSERT_EQ(Audit::fault(text, puzzle), "") << describe(puzzle) << ": " << text;
  }
}

TEST(Roots, HandsMakeJustWhatPlainSetsHold) {
  Rules digits = Rules::named("tchisla");
  digits.fewest = false;
  Uses uses;
  expect_same_sets({{7, 7, 7, 7}, 0, digits}, uses);
  expect_same_sets({{4, 4, 4}, 0, digits}, uses);
  expect_same_sets({{3, 7, 12, 12}, 0, {.roots = true}}, uses);
  expect_same_sets({{2, 3, 6}, 0, {.powers = true, .roots = true, .double_factorials = true}},
                   uses);
  expect_same_sets({{0, 1, 2, 8}, 0, {.powers = true, .roots = true, .unary_minus = true}}, uses);
  expect_same_sets({{2, 5, 8}, 0, {.powers = true, .roots = true, .max_value = 30}}, uses);
  EXPECT_GT(uses["extended sieve"], 1000);
  EXPECT_GT(uses["extended sizes"], 1000);
}

}  // namespace
}  // namespace make24::roots_test
