#include "search/wider/steps.hpp"

#include <algorithm>
#include <cassert>

namespace make24::wider {
namespace {

bool is_even(const Number& whole) {
  const std::optional<std::int64_t> small = whole.to_int64();
  return small ? *small % 2 == 0 : (whole / 2).is_whole();
}

std::optional<std::int64_t> exact_quotient(std::int64_t above, std::int64_t below) {
  return above % below == 0 ? std::optional(above / below) : std::nullopt;
}

std::optional<Number> exact_quotient(const Number& above, const Number& below) {
  const Number quotient = above / below;
  return quotient.is_whole() ? std::optional(quotient) : std::nullopt;
}

// The fraction e with base ^ e = power, for whole numbers from 2. There is one just if both are
// powers of one number, and then the smaller divides the larger: Euclid's algorithm on exponents.
template <class Whole>
std::optional<Terms> logarithm(const Whole& base, const Whole& power) {
  if (power == base) return Terms{1, 1};
  if (power < base) {
    const std::optional<Terms> opposite = logarithm(power, base);
    return opposite ? std::optional(inverted(*opposite)) : std::nullopt;
  }
  const std::optional<Whole> rest = exact_quotient(power, base);
  const std::optional<Terms> less_one = rest ? logarithm(base, *rest) : std::nullopt;
  return less_one ? sum_of(*less_one, {1, 1}) : std::nullopt;
}

std::int64_t larger_term(Terms terms) {
  return std::max(std::abs(terms.numerator), terms.denominator);
}

// A power raises each term by itself, so the larger terms settle the size of the exponent.
std::optional<Terms> size_of_exponent(const Number& base, Terms goal) {
  if (const std::optional<Terms> terms = base.to_fraction())
    return logarithm(larger_term(*terms), larger_term(goal));
  const Number larger = std::max(magnitude(BigTerms::numerator(base)), BigTerms::denominator(base));
  return logarithm(larger, Number(larger_term(goal)));
}

}  // namespace

std::optional<Number> result_by_table(const Number& left, Op op, const Number& right,
                                      std::size_t most_bits) {
  Outcome outcome = operator_of(op).calculate(left, right, most_bits);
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

// Powers always have a bound, so in both of these the goal's terms fit 64 bits.

Need base_needed(const Number& goal, const Number& exponent, std::size_t most_bits) {
  if (exponent.sign() == 0) return goal == 1 ? Need{.sort = Sort::nonzero} : Need{};
  if (goal.sign() == 0) return exponent.sign() > 0 ? Need{Number(0)} : Need{};
  // The size of the base is the opposite power of the size of the goal. A negative base needs a
  // whole exponent, and passes on its sign just if that is odd.
  const bool negative = goal.sign() < 0;
  if (negative && !is_of_sort(exponent, Sort::odd)) return {};
  const std::optional<Terms> terms = exponent.to_fraction();
  const Number opposite = terms ? BigTerms::from_lowest_terms(inverted(*terms)) : 1 / exponent;
  const Terms size = goal.to_fraction().value_or(Terms{});
  const Number positive_goal = BigTerms::from_lowest_terms(negative ? negated(size) : size);
  std::optional<Number> base = result_of(positive_goal, Op::power, opposite, most_bits);
  if (!base) return {};
  if (negative) return {-*base};
  return {std::move(base), is_of_sort(exponent, Sort::even)};
}

Need exponent_needed(const Number& goal, const Number& base) {
  if (base.sign() == 0) return goal.sign() == 0 ? Need{.sort = Sort::positive} : Need{};
  if (base == 1) return goal == 1 ? Need{.sort = Sort::any} : Need{};
  if (base == -1 && goal == 1) return {.sort = Sort::even};
  if (base == -1) return goal == -1 ? Need{.sort = Sort::odd} : Need{};
  if (goal == 1) return {Number(0)};
  const Terms terms = goal.to_fraction().value_or(Terms{});
  if (larger_term(terms) == 1) return {};
  const std::optional<Terms> size = size_of_exponent(base, terms);
  if (!size) return {};
  for (const Terms candidate : {*size, negated(*size)}) {
    const Number exponent = BigTerms::from_lowest_terms(candidate);
    if (result_of(base, Op::power, exponent, bits_of_terms) == goal) return {exponent};
  }
  return {};
}

std::optional<Number> operand_needed(const Number& goal, Op op, std::size_t most_bits) {
  if (goal.sign() == 0) return std::nullopt;
  if (op == Op::negate) return result_of(goal, Op::negate, goal, most_bits);
  if (goal.sign() < 0) return std::nullopt;
  if (op == Op::root)
    return goal == 1 ? std::nullopt : result_of(goal, Op::multiply, goal, most_bits);
  assert(op == Op::factorial);
  const std::optional<Terms> base = factorial_base(goal.to_fraction().value_or(Terms{}));
  return base ? std::optional(BigTerms::from_lowest_terms(*base)) : std::nullopt;
}

}  // namespace make24::wider
