// The one bound on the size of values, on which all narrow arithmetic rests.
//
// The weight of a fraction p/q is |p| + q. With r/s, a step of + - * / gives terms among ps ± rq,
// pr, ps, rq and qs, and any numerator and denominator of those together are at most
// (|p| + q)(|r| + s). So a result weighs at most the product of its operands' weights, reduced or
// not, and no expression outweighs the product over its leaves.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>

#include "make24/number.hpp"

namespace make24 {

using Weight = std::uint64_t;

// Stands for every weight that does not fit. It is past all limits, and past every target.
inline constexpr Weight boundless = UINT64_MAX;

// Below each of these, both terms of a value fit the type exactly.
inline constexpr Weight limit_of_double = Weight{1} << 53;
inline constexpr Weight limit_of_int64 = Weight{1} << 63;

// The most that a step on operands of these weights can weigh.
constexpr Weight weight_of_step(Weight left, Weight right) {
  Weight product = 0;
  return __builtin_mul_overflow(left, right, &product) ? boundless : product;
}

// Where every step is whole, no divisor is below 1, and from 2 on a product is at least the sum. So
// no result is larger in size than the product of these over the cards, which is less than their
// weight.
inline Weight factor_of_whole(std::int64_t card) {
  const auto size = static_cast<Weight>(std::abs(card));
  return size < 2 ? size + 1 : size;
}

inline Weight weight_of(std::int64_t numerator, std::int64_t denominator) {
  return static_cast<Weight>(std::abs(numerator)) + static_cast<Weight>(denominator);
}

inline Weight weight_of(const Number& number) {
  const std::optional<Number::Fraction> terms = number.to_fraction();
  return terms ? weight_of(terms->numerator, terms->denominator) : boundless;
}

// The larger term of a value, which is its height, has a closer bound. Let g be the positive root
// of g² = |p| g + q², which lies between the height and the weight of p/q. It is the norm of the
// matrix (q p; 0 q), and a sum multiplies those matrices. For the other steps, expanding (g g')²
// shows that g g' is past the result's root. So g too is at most the product over the leaves, and
// for a whole card c it is below c + 1/c. This takes one more card into such a bound.
inline Weight height_with(Weight height, const Number& card) {
  const auto size = static_cast<Weight>(std::abs(card.to_int64().value_or(0)));
  const Weight product = weight_of_step(height, size);
  if (size == 0 || product >= limit_of_int64) return weight_of_step(height, weight_of(card));
  return product + (height + size - 1) / size;
}

inline Weight height_of(const Number& number) {
  const std::optional<Number::Fraction> terms = number.to_fraction();
  return terms ? std::max(std::abs(terms->numerator), terms->denominator) : limit_of_int64;
}

// The most that an expression over some of these leaves can weigh.
inline Weight weight_of_leaves(std::span<const Number> leaves) {
  Weight weight = 1;
  for (const Number& leaf : leaves) weight = weight_of_step(weight, weight_of(leaf));
  return weight;
}

}  // namespace make24
