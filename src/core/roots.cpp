// Roots, and arithmetic on the irrational values that they give. Each is a Radical.

#include <cassert>
#include <cmath>
#include <utility>

#include "core/scope.hpp"
#include "core/steps.hpp"

namespace make24 {
namespace {

// Floating point only says where to start: the loops reach the floor of the root from anywhere.
std::optional<std::int64_t> whole_square_root(Wide value) {
  constexpr std::uint64_t squares_modulo_64 = 0x0202021202030213;
  if ((squares_modulo_64 >> static_cast<int>(value & 63) & 1) == 0) return std::nullopt;
  Wide root = static_cast<std::uint64_t>(std::sqrt(static_cast<long double>(value)));
  while ((root + 1) * (root + 1) <= value) ++root;
  while (root * root > value) --root;
  return root * root == value ? std::optional(static_cast<std::int64_t>(root)) : std::nullopt;
}

// False is a proof that the product of these is no square: a square has an even number of twos,
// and what is left of it is 1 modulo 8.
bool may_be_square(std::initializer_list<std::int64_t> factors) {
  int twos = 0;
  std::uint64_t rest = 1;
  for (const std::int64_t factor : factors) {
    const auto size = static_cast<std::uint64_t>(std::abs(factor));
    twos += std::countr_zero(size);
    rest *= size >> std::countr_zero(size);
  }
  return twos % 2 == 0 && rest % 8 == 1;
}

// The square root of `left * right` or `left / right`, with its sign, if it is rational. Neither
// fraction is 0. The root fits 64 bits if both fractions do, though their product may not.
std::optional<Number> root_of_step(const Number& left, Op op, const Number& right) {
  const int sign = left.sign() * right.sign();
  std::optional<SmallTerms> x = left.to_fraction();
  std::optional<SmallTerms> y = right.to_fraction();
  if (!x || !y) {
    const std::optional<Number> root = BigTerms::root(magnitude(calculate(left, op, right)), 2);
    return root ? std::optional(*root * sign) : std::nullopt;
  }
  if (!may_be_square({x->numerator, x->denominator, y->numerator, y->denominator}))
    return std::nullopt;
  if (op == Op::divide) y = inverted(*y);
  cancel(x->numerator, y->denominator);
  cancel(y->numerator, x->denominator);
  const auto numerator = whole_square_root(Wide{x->numerator} * y->numerator * sign);
  const auto denominator =
      numerator ? whole_square_root(Wide{x->denominator} * y->denominator) : numerator;
  if (!denominator) return std::nullopt;
  return BigTerms::from_lowest_terms({*numerator * sign, *denominator});
}

// The fraction must be no square.
Outcome under_roots(const std::optional<Number>& fraction, int depth) {
  if (!fraction) return refusal(Violation::too_large);
  return {BigTerms::from_radical({*fraction, depth})};
}

std::uint64_t power_modulo(std::uint64_t base, std::uint64_t exponent) {
  std::uint64_t power = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) power = power * base % Residues::prime;
    base = base * base % Residues::prime;
  }
  return power;
}

}  // namespace

Residues residues_of(const Number& value) {
  constexpr std::uint64_t prime = Residues::prime;
  constexpr std::uint64_t exponent = 1 << depth_for_small_fraction;
  const auto [fraction, depth] = BigTerms::radical(value);
  if (exponent >> depth == 0) return {};
  const SmallTerms terms = BigTerms::modulo(fraction, prime);
  const std::uint64_t numerator = power_modulo(terms.numerator, exponent >> depth);
  const std::uint64_t denominator = power_modulo(terms.denominator, exponent >> depth);
  // By Fermat's theorem this is the inverse of their product, unless that is 0.
  const std::uint64_t over_both = power_modulo(numerator * denominator % prime, prime - 2);
  return {static_cast<std::uint32_t>(numerator * numerator % prime * over_both % prime),
          static_cast<std::uint32_t>(denominator * denominator % prime * over_both % prime)};
}

Outcome rooted(Number fraction, int depth, Limits limits) {
  for (; depth > 0 && fraction.sign() != 0; --depth) {
    std::optional<Number> root = root_of_step(fraction, Op::multiply, 1);
    if (!root) break;
    fraction = *std::move(root);
  }
  if (fraction.sign() == 0) return {};
  if (depth > limits.depth) return refusal(Violation::irrational);
  return under_roots(fraction, depth);
}

Outcome product_with_root(const Number& left, const Number& right, Limits limits) {
  if (left.sign() == 0 || right.sign() == 0) return {};
  if (limits.only_multiples) limits = {bits_of_terms, limits.depth};
  Radical deep = BigTerms::radical(left);
  Radical shallow = BigTerms::radical(right);
  if (deep.depth == shallow.depth) {
    if (std::optional<Number> root = root_of_step(deep.fraction, Op::multiply, shallow.fraction))
      return rooted(*std::move(root), deep.depth - 1, limits);
    return under_roots(result_of(deep.fraction, Op::multiply, shallow.fraction, limits),
                       deep.depth);
  }
  // Under the deeper root, the other fraction becomes a square, so the product is none. That square
  // is taken in two halves. If a half or the first product is past the limits, so is the result.
  if (deep.depth < shallow.depth) std::swap(deep, shallow);
  // No more than the deeper fraction can cancel.
  const std::size_t least_bits = (bits_of(shallow.fraction) - 1) << (deep.depth - shallow.depth);
  if (least_bits >= std::max(limits.bits, bits_of_terms) + bits_of(deep.fraction))
    return refusal(Violation::too_large);
  const Number exponent = std::int64_t{1} << (deep.depth - shallow.depth - 1);
  const Number size = magnitude(shallow.fraction);
  const std::optional<Number> half = result_of(size, Op::power, exponent, limits);
  std::optional<Number> product =
      half ? result_of(deep.fraction, Op::multiply, *half, limits) : half;
  if (product) product = result_of(*product, Op::multiply, *half, limits);
  if (product && shallow.fraction.sign() < 0) product = -*product;
  return under_roots(product, deep.depth);
}

// Roots whose ratio is irrational are linearly independent, so their sum is no Radical.
Outcome sum_with_root(const Number& left, const Number& right, Limits limits) {
  if (left.sign() == 0) return {right};
  if (right.sign() == 0) return {left};
  const Radical x = BigTerms::radical(left);
  const Radical y = BigTerms::radical(right);
  if (x.depth != y.depth) return refusal(Violation::irrational);
  std::optional<Number> root = root_of_step(x.fraction, Op::divide, y.fraction);
  if (!root) return refusal(Violation::irrational);
  Outcome ratio = rooted(*std::move(root), x.depth - 1, {limits.bits, 0});
  if (ratio.violation) return ratio;
  return product_with_root(ratio.value + 1, right, limits);
}

}  // namespace make24
