// Arithmetic on lowest terms of 64 bits. The kit's Fraction is unreduced and needs a bound on
// weight, but here values reach 10^18 and a bound on their lowest terms is part of the rules. Each
// function gives nothing if the result's lowest terms do not fit, and never overflows.
#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <optional>

#include "make24/number.hpp"

namespace make24::wider {

using Terms = Number::Fraction;
__extension__ using Wide = __int128;

inline constexpr std::size_t bits_of_terms = 63;

inline std::size_t bits_of(Terms terms) {
  return std::bit_width(static_cast<std::uint64_t>(std::abs(terms.numerator) | terms.denominator));
}

inline bool fits_terms(Wide term) { return term > INT64_MIN && term <= INT64_MAX; }

inline std::optional<Terms> narrowed(Wide numerator, Wide denominator) {
  if (!fits_terms(numerator) || !fits_terms(denominator)) return std::nullopt;
  return Terms{static_cast<std::int64_t>(numerator), static_cast<std::int64_t>(denominator)};
}

// Divides both by all that they have in common, and returns that. `denominator` is positive.
inline std::int64_t cancel(std::int64_t& numerator, std::int64_t& denominator) {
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

inline Terms negated(Terms x) { return {-x.numerator, x.denominator}; }

// Of a value other than 0.
inline Terms inverted(Terms x) {
  return {x.numerator < 0 ? -x.denominator : x.denominator, std::abs(x.numerator)};
}

// Only what the denominators have in common can cancel (Knuth, TAOCP 4.5.1).
inline std::optional<Terms> sum_of(Terms x, Terms y) {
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

inline std::optional<Terms> product_of(Terms x, Terms y) {
  cancel(x.numerator, y.denominator);
  cancel(y.numerator, x.denominator);
  return narrowed(Wide{x.numerator} * y.numerator, Wide{x.denominator} * y.denominator);
}

// These also give nothing where the result is undefined or irrational.
std::optional<Terms> power_of(Terms base, Terms exponent);
std::optional<Terms> root_of(Terms value, std::int64_t degree);
std::optional<Terms> factorial_of(Terms value);

// The whole number, other than the value itself, whose factorial this is.
std::optional<Terms> factorial_base(Terms value);

}  // namespace make24::wider
