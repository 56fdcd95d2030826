// The inside of a Number: the arithmetic of lowest terms that fit 64 bits, and the way to all
// others. Each function on small terms gives nothing if those of the result do not fit, and never
// overflows.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <optional>

#include "make24/number.hpp"

namespace make24 {

using SmallTerms = Number::Fraction;
// Holds any sum of two products of terms.
__extension__ using Wide = __int128;

inline constexpr std::size_t bits_of_terms = 63;

inline std::size_t bits_of(SmallTerms terms) {
  return std::bit_width(static_cast<std::uint64_t>(std::abs(terms.numerator) | terms.denominator));
}

inline bool fits_terms(Wide term) { return term > INT64_MIN && term <= INT64_MAX; }

inline std::optional<SmallTerms> narrowed(Wide numerator, Wide denominator) {
  if (!fits_terms(numerator) || !fits_terms(denominator)) return std::nullopt;
  return SmallTerms{static_cast<std::int64_t>(numerator), static_cast<std::int64_t>(denominator)};
}

// Divides both by all that they have in common, and returns that. `denominator` is positive.
[[gnu::always_inline]] inline std::int64_t cancel(std::int64_t& numerator,
                                                  std::int64_t& denominator) {
  if (denominator == 1) return 1;
  // One remainder first, as one of the two is usually far smaller.
  const std::int64_t size = std::abs(numerator);
  const std::int64_t common = size >= denominator || size == 0
                                  ? std::gcd(size % denominator, denominator)
                                  : std::gcd(denominator % size, size);
  if (common != 1) {
    numerator /= common;
    denominator /= common;
  }
  return common;
}

inline SmallTerms negated(SmallTerms x) { return {-x.numerator, x.denominator}; }

// Of a value other than 0.
inline SmallTerms inverted(SmallTerms x) {
  return {x.numerator < 0 ? -x.denominator : x.denominator, std::abs(x.numerator)};
}

// Only what the denominators have in common can cancel (Knuth, TAOCP 4.5.1).
[[gnu::always_inline]] inline std::optional<SmallTerms> sum_of(SmallTerms x, SmallTerms y) {
  std::int64_t common = x.denominator == 1 ? 1 : cancel(x.denominator, y.denominator);
  Wide numerator = Wide{x.numerator} * y.denominator + Wide{y.numerator} * x.denominator;
  const Wide apart = Wide{x.denominator} * y.denominator;
  if (common == 1 || !fits_terms(apart)) return narrowed(numerator, apart);
  if (fits_terms(numerator)) {
    auto narrow = static_cast<std::int64_t>(numerator);
    cancel(narrow, common);
    return narrowed(narrow, apart * common);
  }
  auto remainder = static_cast<std::int64_t>(numerator % common);
  numerator /= cancel(remainder, common);
  return narrowed(numerator, apart * common);
}

[[gnu::always_inline]] inline std::optional<SmallTerms> product_of(SmallTerms x, SmallTerms y) {
  cancel(x.numerator, y.denominator);
  cancel(y.numerator, x.denominator);
  return narrowed(Wide{x.numerator} * y.numerator, Wide{x.denominator} * y.denominator);
}

// A value as `depth` square roots of the size of a fraction, with the sign of that fraction. Unless
// the depth is 0, the size is no square, so each value has just one such form.
struct Radical {
  Number fraction;
  int depth = 0;
};

// No Number has more roots.
inline constexpr int greatest_depth = 16;

// What the operators need from inside a Number. Nothing here limits the size of its result.
struct BigTerms {
  // Without the cost of reducing them again.
  static Number from_lowest_terms(Number::Fraction terms) {
    Number number;
    number.numerator_ = terms.numerator;
    number.denominator_ = terms.denominator;
    return number;
  }

  // A search makes millions of roots of small fractions, so those allocate nothing. Their terms
  // stay in the Number, with the denominator negated, and they point at a depth that all share.
  static bool is_small_root(const Number& number) {
    return number.denominator_ < 0 && number.denominator_ != mark_of_big_root;
  }

  static Radical radical(const Number& number) {
    if (number.is_rational()) return {number};
    if (!is_small_root(number)) return big_radical(number);
    return {from_lowest_terms({number.numerator_, -number.denominator_}), number.big_->depth};
  }

  static Number from_radical(Radical radical) {
    Number& number = radical.fraction;
    if (radical.depth == 0) return std::move(number);
    if (number.big_) return from_big_radical(radical);
    number.denominator_ = -number.denominator_;
    number.big_ = {std::shared_ptr<void>(), &shared_depths[radical.depth]};
    return std::move(number);
  }

  static int depth(const Number& number) { return number.big_ ? number.big_->depth : 0; }

  // The rest take rational numbers, but bits() also takes the fraction under a root.
  static Number numerator(const Number& number);
  static Number denominator(const Number& number);
  // The length of the longer term.
  static std::size_t bits(const Number& number);
  // The lowest terms, each from 0 to `modulus` - 1. The sign goes with the numerator.
  static Number::Fraction modulo(const Number& number, std::int64_t modulus);

  static Number power(const Number& base, unsigned exponent);
  // Of a number from 0, if it is rational.
  static std::optional<Number> root(const Number& number, unsigned degree);

 private:
  static constexpr std::int64_t mark_of_big_root = INT64_MIN;
  static constexpr auto shared_depths = [] {
    std::array<Number::Roots, greatest_depth + 1> depths;
    for (int depth = 0; depth <= greatest_depth; ++depth) depths[depth] = {depth};
    return depths;
  }();

  static Radical big_radical(const Number& number);
  static Number from_big_radical(const Radical& radical);
};

}  // namespace make24
