#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "make24/number.hpp"

namespace make24 {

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
