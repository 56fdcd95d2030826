#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "make24/number.hpp"

namespace make24 {

// What the operators need from inside a Number. Nothing here limits the size of its result.
struct BigTerms {
  // Without the cost of reducing them again.
  static Number from_lowest_terms(Number::Fraction terms) {
    Number number;
    number.numerator_ = terms.numerator;
    number.denominator_ = terms.denominator;
    return number;
  }

  static Number numerator(const Number& number);
  static Number denominator(const Number& number);
  // The length of the longer term.
  static std::size_t bits(const Number& number);
  // The lowest terms, each from 0 to `modulus` - 1. The sign goes with the numerator.
  static Number::Fraction modulo(const Number& number, std::int64_t modulus);

  static Number power(const Number& base, unsigned exponent);
  // Of a number from 0, if it is rational.
  static std::optional<Number> root(const Number& number, unsigned degree);
  static Number factorial(unsigned count);
};

}  // namespace make24
