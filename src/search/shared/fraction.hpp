// The one small fraction. It is not reduced, so a step takes no gcd, and it checks no overflow: the
// caller shows by weight.hpp that there is none, and assertions hold it to that.
#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "core/scramble.hpp"
#include "core/terms.hpp"
#include "search/shared/weight.hpp"

namespace make24 {

struct Fraction {
  std::int64_t numerator = 0;
  std::int64_t denominator = 1;  // Positive.

  Fraction(std::int64_t dividend = 0, std::int64_t divisor = 1)
      : numerator(dividend), denominator(divisor) {}
  // The number's terms must fit 64 bits.
  explicit Fraction(const Number& number) {
    assert(weight_of(number) != boundless);
    const Number::Fraction terms = number.to_fraction().value_or(Number::Fraction{0, 1});
    numerator = terms.numerator;
    denominator = terms.denominator;
  }

  Weight weight() const { return weight_of(numerator, denominator); }
  Weight height() const { return static_cast<Weight>(std::max(std::abs(numerator), denominator)); }
  int sign() const { return (numerator > 0) - (numerator < 0); }
  // These two need a tidy() value.
  bool is_whole() const { return denominator == 1; }
  std::optional<std::int64_t> to_int64() const {
    return is_whole() ? std::optional(numerator) : std::nullopt;
  }

  // The nearest double. Both terms convert exactly and division rounds correctly, so equal
  // fractions give the same one, and a larger fraction never gives a smaller one.
  double quotient() const {
    assert(weight() < limit_of_double);
    return static_cast<double>(numerator) / static_cast<double>(denominator);
  }

  Fraction operator-() const { return {-numerator, denominator}; }
  friend Fraction operator+(Fraction x, Fraction y) {
    assert(step_fits(x, y));
    return {x.numerator * y.denominator + y.numerator * x.denominator,
            x.denominator * y.denominator};
  }
  friend Fraction operator-(Fraction x, Fraction y) { return x + -y; }
  friend Fraction operator*(Fraction x, Fraction y) {
    assert(step_fits(x, y));
    return {x.numerator * y.numerator, x.denominator * y.denominator};
  }
  friend Fraction operator/(Fraction x, Fraction y) {
    assert(step_fits(x, y) && y.numerator != 0);
    const std::int64_t signed_numerator = y.numerator < 0 ? -x.numerator : x.numerator;
    return {signed_numerator * y.denominator, x.denominator * std::abs(y.numerator)};
  }

  friend bool operator==(Fraction x, Fraction y) {
    return Wide{x.numerator} * y.denominator == Wide{y.numerator} * x.denominator;
  }
  friend bool operator<(Fraction x, Fraction y) {
    return Wide{x.numerator} * y.denominator < Wide{y.numerator} * x.denominator;
  }

 private:
  static bool step_fits(Fraction x, Fraction y) {
    return weight_of_step(x.weight(), y.weight()) < limit_of_int64;
  }
};

// The number as a Fraction, if it is light enough for all that a Fraction can do.
inline std::optional<Fraction> as_fraction(const Number& number) {
  if (weight_of(number) >= limit_of_double) return std::nullopt;
  return Fraction(number);
}

// Searches are templates over Fraction and Number, so each of these takes both.

inline Weight weight_of(Fraction value) { return value.weight(); }

inline Number as_number(Fraction value) {
  return value.denominator == 1 ? Number(value.numerator)
                                : Number(value.numerator, value.denominator);
}
// NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): a copy would slow every step.
inline const Number& as_number(const Number& value) { return value; }

// Gives a whole value the denominator 1. The quotient only suggests it, and a product confirms it.
inline Fraction tidy(Fraction value) {
  if (value.denominator == 1) return value;
  const auto whole = static_cast<std::int64_t>(value.quotient());
  return whole * value.denominator == value.numerator ? Fraction(whole) : value;
}
inline Number tidy(Number value) { return value; }

// In lowest terms, a value weighs no more than its own cards, however it was come by.
inline Fraction in_lowest_terms(Fraction value) {
  cancel(value.numerator, value.denominator);
  return value;
}
// NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): a copy would slow every step.
inline const Number& in_lowest_terms(const Number& value) { return value; }

[[gnu::noinline]] inline bool is_within(Fraction value, std::int64_t bound) {
  const auto most = static_cast<Weight>(bound);
  return value.height() <= most || in_lowest_terms(value).height() <= most;
}

// Equal for equal values, and good in its high bits.
inline std::uint64_t hash_of(Fraction value) {
  const auto bits = std::bit_cast<std::uint64_t>(value.quotient());
  return spread_upward(bits ^ bits >> 32);
}
inline std::uint64_t hash_of(const Number& value) {
  return spread_upward(std::hash<Number>{}(value));
}
inline std::uint64_t hash_of(SmallTerms terms) {
  const std::uint64_t bits = spread_upward(spread_upward(terms.denominator) + terms.numerator);
  return spread_upward(bits ^ bits >> 32);
}

// About how much memory a value holds besides its own, with terms of some hundred bits.
inline std::size_t bytes_held(const Number& value) { return value.to_fraction() ? 0 : 200; }
inline std::size_t bytes_held(Fraction /*value*/) { return 0; }
inline std::size_t bytes_held(SmallTerms /*terms*/) { return 0; }

}  // namespace make24
