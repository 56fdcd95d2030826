// The arithmetic of a Number whose lowest terms fit 64 bits. Each function gives nothing if those
// of the result do not, and never overflows.
#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>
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

}  // namespace make24
