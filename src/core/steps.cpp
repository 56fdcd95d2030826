// Each operator read forward and backward.

#include "core/steps.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

namespace make24 {
namespace {

// Both are from 0.
std::optional<std::int64_t> whole_power(std::int64_t base, std::int64_t exponent) {
  if (base <= 1) return exponent == 0 ? 1 : base;
  if (exponent >= 63) return std::nullopt;
  std::int64_t result = 1;
  for (; exponent > 0; --exponent) {
    if (__builtin_mul_overflow(result, base, &result)) return std::nullopt;
  }
  return result;
}

std::optional<std::int64_t> whole_root(std::int64_t value, std::int64_t degree) {
  if (value <= 1) return value;
  // A root from 2 needs more bits than the degree, and the twos must share out evenly.
  const auto bits = static_cast<std::uint64_t>(value);
  if (degree >= static_cast<std::int64_t>(std::bit_width(bits)) ||
      std::countr_zero(bits) % static_cast<int>(degree) != 0)
    return std::nullopt;
  // Floating point only says where to start: the loops reach the floor of the root from anywhere.
  const auto real = static_cast<double>(value);
  auto root = static_cast<std::int64_t>(
      degree == 2 ? std::sqrt(real) : std::pow(real, 1 / static_cast<double>(degree)));
  const auto is_past = [&](std::int64_t base) {
    const std::optional<std::int64_t> power = whole_power(base, degree);
    return !power || *power > value;
  };
  while (!is_past(root + 1)) ++root;
  while (is_past(root)) --root;
  return whole_power(root, degree) == value ? std::optional(root) : std::nullopt;
}

bool is_even(const Number& whole) {
  const std::optional<std::int64_t> small = whole.to_int64();
  return small ? *small % 2 == 0 : (whole / 2).is_whole();
}

std::optional<std::int64_t> exact_quotient(std::int64_t numerator, std::int64_t denominator) {
  return numerator % denominator == 0 ? std::optional(numerator / denominator) : std::nullopt;
}

std::optional<Number> exact_quotient(const Number& numerator, const Number& denominator) {
  const Number quotient = numerator / denominator;
  return quotient.is_whole() ? std::optional(quotient) : std::nullopt;
}

// The fraction e with base ^ e = power, for whole numbers from 2. There is one just if both are
// powers of one number, and then the smaller divides the larger: Euclid's algorithm on exponents.
template <class Whole>
std::optional<SmallTerms> logarithm(const Whole& base, const Whole& power) {
  if (power == base) return SmallTerms{1, 1};
  if (power < base) {
    const std::optional<SmallTerms> opposite = logarithm(power, base);
    return opposite ? std::optional(inverted(*opposite)) : std::nullopt;
  }
  const std::optional<Whole> rest = exact_quotient(power, base);
  const std::optional<SmallTerms> less_one = rest ? logarithm(base, *rest) : std::nullopt;
  return less_one ? sum_of(*less_one, {1, 1}) : std::nullopt;
}

// A power raises each term by itself, so the larger terms settle the size of the exponent.
std::optional<SmallTerms> size_of_exponent(const Radical& base, const Radical& goal) {
  const Number of_base = larger_term(base.fraction);
  const Number of_goal = larger_term(goal.fraction);
  if (of_goal == 1) return std::nullopt;
  const std::optional<std::int64_t> small_base = of_base.to_int64();
  const std::optional<std::int64_t> small_goal = of_goal.to_int64();
  const std::optional<SmallTerms> size =
      small_base && small_goal ? logarithm(*small_base, *small_goal) : logarithm(of_base, of_goal);
  const int roots = base.depth - goal.depth;
  const SmallTerms scale{std::int64_t{1} << std::abs(roots), 1};
  return size ? product_of(*size, roots < 0 ? inverted(scale) : scale) : size;
}

// The whole number, if it is from 0 to `most`.
std::optional<unsigned> count_up_to(const Number& whole, std::size_t most) {
  const std::int64_t count = whole.to_int64().value_or(-1);
  if (count < 0 || count > static_cast<std::int64_t>(most)) return std::nullopt;
  return static_cast<unsigned>(count);
}

// Of a positive fraction other than 1. Each unit of the exponent adds a bit to its larger term.
Outcome power_of_fraction(const Number& base, const Number& exponent, std::size_t most_bits) {
  const std::optional<SmallTerms> x = base.to_fraction();
  const std::optional<SmallTerms> y = exponent.to_fraction();
  if (x && y) {
    const std::optional<SmallTerms> root = y->denominator == 1 ? x : root_of(*x, y->denominator);
    if (!root) return refusal(Violation::irrational);
    if (const std::optional<SmallTerms> power = power_of(*root, {y->numerator, 1}))
      return {BigTerms::from_lowest_terms(*power)};
    if (most_bits <= bits_of_terms) return refusal(Violation::too_large);
  }
  // With p/q in lowest terms, a^(p/q) is rational just if a^(1/q) is, and that needs over q bits.
  const std::optional<unsigned> degree =
      count_up_to(BigTerms::denominator(exponent), BigTerms::bits(base));
  std::optional<Number> root = base;
  if (degree != 1U) root = degree ? BigTerms::root(base, *degree) : std::nullopt;
  if (!root) return refusal(Violation::irrational);
  const std::size_t bits_per_unit = BigTerms::bits(*root) - 1;
  const std::optional<unsigned> count =
      count_up_to(magnitude(BigTerms::numerator(exponent)), most_bits / bits_per_unit);
  if (!count) return refusal(Violation::too_large);
  return {BigTerms::power(exponent.sign() < 0 ? 1 / *root : *root, *count)};
}

// Of a positive value other than 1. The twos of the exponent and the roots of the base are settled
// first, since the power alone may be huge where its root is small.
Outcome power_of_size(const Number& base, const Number& exponent, Limits limits) {
  auto [fraction, depth] = BigTerms::radical(base);
  std::optional<SmallTerms> rest = exponent.to_fraction();
  if (!rest) {
    if (depth > 0) return refusal(Violation::too_large);
    return power_of_fraction(base, exponent, limits.bits);
  }
  for (; rest->denominator % 2 == 0; rest->denominator /= 2) ++depth;
  for (; depth > 0 && rest->numerator % 2 == 0; rest->numerator /= 2) --depth;
  if (base.is_rational() && depth > 0) {
    Outcome root = rooted(fraction, depth, limits);
    if (root.violation) return root;
    return power_of_size(root.value, BigTerms::from_lowest_terms(*rest), limits);
  }
  if (depth > limits.depth) return refusal(Violation::irrational);
  // Under a root, both terms of what is left of the exponent are odd, so it makes no square.
  Outcome power = power_of_fraction(fraction, BigTerms::from_lowest_terms(*rest), limits.bits);
  if (!power.violation) power.value = BigTerms::from_radical({power.value, depth});
  return power;
}

// The product of the operand and of every `stride`th whole number below it.
Outcome falling_product(const Number& operand, unsigned stride, Limits limits) {
  if (!operand.is_whole() || operand.sign() < 0) return refusal(Violation::undefined);
  // From 24 on, each factor adds over four bits.
  const std::optional<unsigned> count = count_up_to(operand, stride * (24 + limits.bits / 4));
  if (!count) return refusal(Violation::too_large);
  Number product = 1;
  for (std::int64_t factor = *count; factor > 1; factor -= stride) product = product * factor;
  return {product};
}

// The same read backward.
Need start_of_falling_product(const Number& goal, int stride) {
  if (goal == 1) return {Number(0)};
  if (!goal.is_whole()) return {};
  for (std::int64_t first = 2; first < 2 + stride; ++first) {
    Number product = first;
    std::int64_t last = first;
    while (product < goal) {
      last += stride;
      product = product * last;
    }
    if (product == goal && goal != last) return {Number(last)};
  }
  return {};
}

Number opposite_of(const Number& value) {
  const Radical radical = BigTerms::radical(value);
  const std::optional<SmallTerms> terms = radical.fraction.to_fraction();
  const Number turned = terms ? BigTerms::from_lowest_terms(negated(*terms)) : -radical.fraction;
  return BigTerms::from_radical({turned, radical.depth});
}

// Of a value other than 0.
Number reciprocal_of(const Number& value) {
  const Radical radical = BigTerms::radical(value);
  const std::optional<SmallTerms> terms = radical.fraction.to_fraction();
  const Number turned =
      terms ? BigTerms::from_lowest_terms(inverted(*terms)) : 1 / radical.fraction;
  return BigTerms::from_radical({turned, radical.depth});
}

Need base_needed(const Number& goal, const Number& exponent, Limits limits) {
  if (exponent.sign() == 0) return goal == 1 ? Need{.sort = Sort::nonzero} : Need{};
  if (goal.sign() == 0) return exponent.sign() > 0 ? Need{Number(0)} : Need{};
  // The size of the base is the opposite power of the size of the goal. A negative base needs a
  // whole exponent, and passes on its sign just if that is odd.
  const bool negative = goal.sign() < 0;
  if (negative && !is_of_sort(exponent, Sort::odd)) return {};
  std::optional<Number> base =
      result_of(negative ? opposite_of(goal) : goal, Op::power, reciprocal_of(exponent), limits);
  if (!base) return {};
  if (negative) return {opposite_of(*base)};
  return {std::move(base), is_of_sort(exponent, Sort::even)};
}

Need exponent_needed(const Number& goal, const Number& base, Limits limits) {
  if (base.sign() == 0) return goal.sign() == 0 ? Need{.sort = Sort::positive} : Need{};
  if (base == 1) return goal == 1 ? Need{.sort = Sort::any} : Need{};
  if (base == -1 && goal == 1) return {.sort = Sort::even};
  if (base == -1) return goal == -1 ? Need{.sort = Sort::odd} : Need{};
  if (goal == 1) return {Number(0)};
  if (goal.sign() == 0) return {};
  const std::optional<SmallTerms> size =
      size_of_exponent(BigTerms::radical(base), BigTerms::radical(goal));
  if (!size) return {};
  const Limits goal_limits{std::max(bits_of(goal), bits_of_terms), limits.depth};
  for (const SmallTerms candidate : {*size, negated(*size)}) {
    const Number exponent = BigTerms::from_lowest_terms(candidate);
    if (result_of(base, Op::power, exponent, goal_limits) == goal) return {exponent};
  }
  return {};
}

bool are_rational(const Number& left, const Number& right) {
  return left.is_rational() && right.is_rational();
}

}  // namespace

std::optional<SmallTerms> root_of(SmallTerms value, std::int64_t degree) {
  assert(degree > 1);
  if (value.numerator < 0) return std::nullopt;
  const std::optional<std::int64_t> denominator = whole_root(value.denominator, degree);
  if (!denominator) return std::nullopt;
  const std::optional<std::int64_t> numerator = whole_root(value.numerator, degree);
  if (!numerator) return std::nullopt;
  return SmallTerms{*numerator, *denominator};
}

std::optional<SmallTerms> power_of(SmallTerms base, SmallTerms exponent) {
  if (base.numerator == 0) return exponent.numerator > 0 ? std::optional(base) : std::nullopt;
  if (exponent.denominator != 1) {
    const std::optional<SmallTerms> root = root_of(base, exponent.denominator);
    if (!root) return std::nullopt;
    base = *root;
  }
  if (exponent.numerator < 0) base = inverted(base);
  const std::int64_t count = std::abs(exponent.numerator);
  const std::optional<std::int64_t> numerator = whole_power(std::abs(base.numerator), count);
  if (!numerator) return std::nullopt;
  const std::optional<std::int64_t> denominator = whole_power(base.denominator, count);
  if (!denominator) return std::nullopt;
  const bool negative = base.numerator < 0 && count % 2 == 1;
  return SmallTerms{negative ? -*numerator : *numerator, *denominator};
}

std::optional<Number> result_by_table(const Number& left, Op op, const Number& right,
                                      Limits limits) {
  Outcome outcome = operator_of(op).calculate(left, right, limits);
  if (outcome.violation) return std::nullopt;
  return std::move(outcome.value);
}

bool is_of_sort(const Number& value, Sort sort) {
  switch (sort) {
    case Sort::any:
      return true;
    case Sort::nonzero:
      return value.sign() != 0;
    case Sort::positive:
      return value.sign() > 0;
    default:
      return value.is_whole() && is_even(value) == (sort == Sort::even);
  }
}

namespace forward {

Outcome add(const Number& left, const Number& right, Limits limits) {
  return are_rational(left, right) ? Outcome{left + right} : sum_with_root(left, right, limits);
}

Outcome subtract(const Number& left, const Number& right, Limits limits) {
  return add(left, opposite_of(right), limits);
}

Outcome multiply(const Number& left, const Number& right, Limits limits) {
  return are_rational(left, right) ? Outcome{left * right} : product_with_root(left, right, limits);
}

Outcome divide(const Number& left, const Number& right, Limits limits) {
  if (right.sign() == 0) return refusal(Violation::division_by_zero);
  return multiply(left, reciprocal_of(right), limits);
}

Outcome power(const Number& left, const Number& right, Limits limits) {
  if (left.sign() == 0) return right.sign() > 0 ? Outcome{0} : refusal(Violation::undefined);
  const bool is_negative = left.sign() < 0;
  if (is_negative && !right.is_whole()) return refusal(Violation::undefined);
  const Number size = is_negative ? opposite_of(left) : left;
  if (size != 1 && !right.is_rational()) return refusal(Violation::irrational);
  Outcome outcome = size == 1 ? Outcome{1} : power_of_size(size, right, limits);
  if (is_negative && !is_even(right)) outcome.value = opposite_of(outcome.value);
  return outcome;
}

Outcome factorial(const Number& left, const Number& /*right*/, Limits limits) {
  return falling_product(left, 1, limits);
}

Outcome double_factorial(const Number& left, const Number& /*right*/, Limits limits) {
  return falling_product(left, 2, limits);
}

Outcome root(const Number& left, const Number& /*right*/, Limits limits) {
  if (left.sign() < 0) return refusal(Violation::undefined);
  const auto [fraction, depth] = BigTerms::radical(left);
  return rooted(fraction, depth + 1, limits);
}

Outcome negate(const Number& left, const Number& /*right*/, Limits /*limits*/) {
  return {opposite_of(left)};
}

}  // namespace forward

namespace backward {

Need add(const Number& goal, const Number& known, bool /*known_is_left*/, Limits limits) {
  return {result_of(goal, Op::subtract, known, limits)};
}

Need subtract(const Number& goal, const Number& known, bool known_is_left, Limits limits) {
  if (known_is_left) return {result_of(known, Op::subtract, goal, limits)};
  return {result_of(goal, Op::add, known, limits)};
}

Need multiply(const Number& goal, const Number& known, bool /*known_is_left*/, Limits limits) {
  if (known.sign() == 0 && goal.sign() == 0) return {.sort = Sort::any};
  return {result_of(goal, Op::divide, known, limits)};
}

Need divide(const Number& goal, const Number& known, bool known_is_left, Limits limits) {
  if (known.sign() == 0)
    return known_is_left && goal.sign() == 0 ? Need{.sort = Sort::nonzero} : Need{};
  if (known_is_left) return {result_of(known, Op::divide, goal, limits)};
  return {result_of(goal, Op::multiply, known, limits)};
}

Need power(const Number& goal, const Number& known, bool known_is_left, Limits limits) {
  return known_is_left ? exponent_needed(goal, known, limits) : base_needed(goal, known, limits);
}

Need factorial(const Number& goal, const Number& /*known*/, bool /*known_is_left*/,
               Limits /*limits*/) {
  return start_of_falling_product(goal, 1);
}

Need double_factorial(const Number& goal, const Number& /*known*/, bool /*known_is_left*/,
                      Limits /*limits*/) {
  return start_of_falling_product(goal, 2);
}

Need root(const Number& goal, const Number& /*known*/, bool /*known_is_left*/, Limits limits) {
  if (goal.sign() <= 0 || goal == 1) return {};
  return {result_of(goal, Op::power, 2, limits)};
}

Need negate(const Number& goal, const Number& /*known*/, bool /*known_is_left*/,
            Limits /*limits*/) {
  return goal.sign() == 0 ? Need{} : Need{opposite_of(goal)};
}

}  // namespace backward

}  // namespace make24
