#include <gtest/gtest.h>

#include <set>

#include "core/operators.hpp"
#include "generate.hpp"
#include "make24/error.hpp"

namespace make24::number_test {
namespace {

TEST(Number, KeepsLowestTerms) {
  EXPECT_EQ(Number(6, -4).to_string(), "-3/2");
  EXPECT_EQ(Number(0, -4), 0);
  EXPECT_EQ(Number(8) / (3 - Number(8, 3)), 24);
  EXPECT_THROW(Number(1) / 0, InputError);
  EXPECT_THROW(Number(1, 0), InputError);
}

TEST(Number, CrossesSixtyFourBitsBothWays) {
  const Number past = Number(INT64_MAX) + 1;
  EXPECT_EQ(past.to_string(), "9223372036854775808");
  EXPECT_FALSE(past.to_int64());
  EXPECT_EQ(-past, INT64_MIN);
  EXPECT_EQ((past - 1).to_int64(), INT64_MAX);
  EXPECT_EQ((1 / -past).to_string(), "-1/9223372036854775808");
  EXPECT_EQ((1 / -past).floor(), -1);
  EXPECT_EQ(past * past / past, past);
}

TEST(Number, ObeysTheLawsOfArithmetic) {
  testing::Generator random(1);
  for (int round = 0; round < 3000; ++round) {
    const Number a = random.number() * random.number();
    const Number b = random.number();
    const Number c = random.number();
    ASSERT_EQ(a * (b + c), a * b + a * c);
    ASSERT_EQ(std::hash<Number>{}(a + b - b), std::hash<Number>{}(a));
    ASSERT_EQ(a < b, (a - b).sign() < 0);
    ASSERT_TRUE(a.floor().is_whole() && a.floor() <= a && a < a.floor() + 1);
    ASSERT_TRUE(b == 0 || a / b * b == a);
  }
}

const Rules all_steps = {
    .powers = true, .factorials = true, .roots = true, .unary_minus = true, .rational = true};

TEST(Operators, HaveOneRowEachInOrder) {
  std::set<char> symbols;
  for (std::size_t index = 0; index < std::size(operators); ++index) {
    EXPECT_EQ(static_cast<std::size_t>(operators[index].op), index);
    symbols.insert(symbol(operators[index].op));
    EXPECT_EQ(allows({}, operators[index].op), index < std::size(all_ops));
  }
  symbols.erase('\0');
  EXPECT_EQ(symbols.size(), std::size(operators));
}

TEST(Operators, CalculateExactly) {
  EXPECT_EQ(apply(all_steps, {8, 27}, Op::power, {-2, 3}), Number(9, 4));
  EXPECT_EQ(apply(all_steps, -2, Op::power, -3), Number(-1, 8));
  EXPECT_EQ(apply(all_steps, 0, Op::power, {1, 2}), Number(0));
  EXPECT_EQ(apply(all_steps, {-5, 7}, Op::power, 0), Number(1));
  EXPECT_EQ(apply(all_steps, -1, Op::power, 999'999'999'999'999'999), Number(-1));
  EXPECT_EQ(apply(all_steps, 0, Op::factorial), Number(1));
  EXPECT_EQ(apply(all_steps, 21, Op::factorial)->to_string(), "51090942171709440000");
  EXPECT_EQ(apply(all_steps, {9, 4}, Op::root), Number(3, 2));
  EXPECT_EQ(apply(all_steps, 3, Op::negate), Number(-3));
}

TEST(Operators, FindEveryRootAndNoFalseOne) {
  testing::Generator random(2);
  for (int round = 0; round < testing::rounds(200); ++round) {
    const Number base = random.between(2, std::int64_t{1} << random.between(1, 60));
    const std::int64_t degree = random.between(2, 40);
    const Number power = apply(all_steps, base, Op::power, degree).value();
    ASSERT_EQ(apply(all_steps, power, Op::power, {1, degree}), base);
    ASSERT_EQ(violation(all_steps, power + 1, Op::power, {1, degree}), Violation::irrational);
    ASSERT_EQ(violation(all_steps, power - 1, Op::power, {1, degree}), Violation::irrational);
  }
}

TEST(Operators, NameTheRuleThatAStepBreaks) {
  EXPECT_EQ(violation({}, 2, Op::power, 3), Violation::operator_not_allowed);
  EXPECT_EQ(violation(all_steps, 0, Op::power, 0), Violation::undefined);
  EXPECT_EQ(violation(all_steps, -8, Op::power, {1, 3}), Violation::undefined);
  EXPECT_EQ(violation(all_steps, {1, 2}, Op::factorial), Violation::undefined);
  EXPECT_EQ(violation(all_steps, -4, Op::root), Violation::undefined);
  EXPECT_EQ(violation(all_steps, 2, Op::root), Violation::irrational);
  EXPECT_EQ(violation(all_steps, 9, Op::power, 387'420'489), Violation::too_large);
  EXPECT_EQ(violation(all_steps, 362'880, Op::factorial), Violation::too_large);
  EXPECT_EQ(violation(all_steps, 10, Op::power, max_step_digits), Violation::too_large);
  EXPECT_EQ(violation(all_steps, 10, Op::power, max_step_digits - 1), std::nullopt);
  EXPECT_EQ(violation({.max_value = 24}, 5, Op::multiply, 5), Violation::past_max_value);
  EXPECT_EQ(violation({.max_value = 24}, 1, Op::divide, 25), Violation::past_max_value);
  EXPECT_EQ(violation({.max_value = 24}, 25, Op::subtract, 49), std::nullopt);
  EXPECT_EQ(violation({.powers = true, .max_value = INT64_MAX}, 2, Op::power, 62), std::nullopt);
  EXPECT_EQ(violation({.negatives = false, .unary_minus = true}, 1, Op::negate),
            Violation::negative);
}

TEST(Rules, RefuseWhatContradictsItself) {
  EXPECT_THROW(validate(Rules{.left_to_right = true, .brackets = false}), InputError);
  EXPECT_THROW(validate(Rules{.flat = true}), InputError);
  EXPECT_THROW(validate(Rules{.max_value = 0}), InputError);
  for (const std::string_view name : rule_names()) EXPECT_NO_THROW(validate(Rules::named(name)));
  EXPECT_EQ(search_bound({.roots = true}), std::nullopt);
  EXPECT_EQ(search_bound({.factorials = true}), default_max_value);
  EXPECT_EQ(search_bound({.powers = true, .max_value = 7}), 7);
}

Expression card(std::int64_t value) { return Expression(Number(value)); }

TEST(Expression, PrintsJustTheBracketsThatTheNewStepsNeed) {
  const Expression cube(card(2), Op::power, card(3));
  const Expression minus(Op::negate, card(2));
  EXPECT_EQ(Expression(card(2), Op::power, cube).to_string(), "2 ^ 2 ^ 3");
  EXPECT_EQ(Expression(cube, Op::power, minus).to_string(), "(2 ^ 3) ^ -2");
  EXPECT_EQ(Expression(minus, Op::power, card(2)).to_string(), "(-2) ^ 2");
  EXPECT_EQ(Expression(Op::negate, cube).to_string(), "-2 ^ 3");
  EXPECT_EQ(Expression(Op::factorial, Expression(Op::factorial, card(3))).to_string(), "(3!)!");
  const Expression root(Op::root, Expression(cube, Op::add, card(1)));
  EXPECT_EQ(Expression(Op::factorial, root).to_string(), "sqrt(2 ^ 3 + 1)!");

  const Expression five(card(6), Op::subtract, card(1));
  Expression chain(Expression(Expression(Op::negate, five), Op::add, card(7)), Op::power, card(2));
  EXPECT_EQ(chain.to_string(), "(-(6 - 1) + 7) ^ 2");
  chain.set_flat(true);
  EXPECT_EQ(chain.to_string(), "-(6 - 1) + 7 ^ 2");
}

TEST(Expression, WritesNumbersWithCards) {
  const Expression start(card(12), Op::join, Expression(Op::point, card(0)));
  const Expression number(start, Op::join, card(50));
  EXPECT_EQ(number.value(), Number(241, 20));
  const std::vector<Step> steps = Expression(number, Op::multiply, card(20)).steps();
  ASSERT_EQ(steps.size(), 1U);
  EXPECT_EQ(steps[0].to_string(), "12.050 * 20 = 241");
  EXPECT_THROW(Expression(card(0), Op::join, card(4)), InputError);
  EXPECT_THROW(Expression(card(4), Op::join, card(-4)), InputError);
  EXPECT_THROW(Expression(start, Op::join, Expression(Op::point, card(1))), InputError);
  EXPECT_THROW(Expression(Op::point, Expression(Op::root, card(4))), InputError);
  EXPECT_THROW(Expression(Op::add, card(4)), InputError);
}

}  // namespace
}  // namespace make24::number_test
