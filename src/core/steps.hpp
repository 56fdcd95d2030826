// What the calculations of the table share, and how a search calls them. Values that fit 64 bits go
// through core/terms.hpp and all others through Number, so nothing is lost to overflow.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/arithmetic.hpp"
#include "core/terms.hpp"

namespace make24 {

inline Outcome refusal(Violation violation) { return {.violation = violation}; }

// The length of the longer term. Each root halves it.
inline std::size_t bits_of(const Number& value) {
  const std::optional<SmallTerms> terms = value.to_fraction();
  if (terms) return bits_of(*terms);
  return ((BigTerms::bits(value) - 1) >> BigTerms::depth(value)) + 1;
}

inline Number larger_term(const Number& fraction) {
  if (const std::optional<SmallTerms> terms = fraction.to_fraction())
    return std::max(std::abs(terms->numerator), terms->denominator);
  return std::max(magnitude(BigTerms::numerator(fraction)), BigTerms::denominator(fraction));
}

// These give nothing where the result is undefined or irrational, or does not fit.
std::optional<SmallTerms> power_of(SmallTerms base, SmallTerms exponent);
std::optional<SmallTerms> root_of(SmallTerms value, std::int64_t degree);

// The size of a fraction under so many square roots, with the fraction's sign.
Outcome rooted(Number fraction, int depth, Limits limits);
// Both are for operands of which at least one is irrational.
Outcome sum_with_root(const Number& left, const Number& right, Limits limits);
Outcome product_with_root(const Number& left, const Number& right, Limits limits);

// A power of a value that undoes all the roots of a search, and that of its reciprocal, modulo a
// prime. Those of a product are the products of its factors'. Both are 0 where there is none, as
// for 0.
struct Residues {
  static constexpr std::uint64_t prime = (std::uint64_t{1} << 31) - 1;

  std::uint32_t own = 0;
  std::uint32_t inverse = 0;
};

Residues residues_of(const Number& value);

std::optional<Number> result_by_table(const Number& left, Op op, const Number& right,
                                      Limits limits);

// False is a proof that a step on these gives no multiple of 20! that is past 63 bits.
inline bool may_give_multiple(SmallTerms x, Op op, SmallTerms y) {
  if (is_additive(op)) return x.denominator == 1 && y.denominator == 1;
  constexpr std::int64_t primes = std::int64_t{11} * 13 * 17 * 19;
  const std::int64_t of_left = (x.numerator % primes) * (x.denominator % primes);
  const std::int64_t of_right = (y.numerator % primes) * (y.denominator % primes);
  return (op == Op::power ? of_left : of_left * of_right) % primes == 0;
}

// `left op right`, if it has a value. One that is past the limits may be left out.
[[gnu::always_inline]] inline std::optional<Number> result_of(const Number& left, Op op,
                                                              const Number& right, Limits limits) {
  const std::optional<SmallTerms> x = left.to_fraction();
  const std::optional<SmallTerms> y = right.to_fraction();
  if (!x || !y) return result_by_table(left, op, right, limits);
  std::optional<SmallTerms> result;
  bool may_be_root = false;
  switch (op) {
    case Op::add:
    case Op::subtract:
      result = sum_of(*x, op == Op::add ? *y : negated(*y));
      break;
    case Op::multiply:
    case Op::divide:
      if (op == Op::divide && y->numerator == 0) return std::nullopt;
      result = product_of(*x, op == Op::multiply ? *y : inverted(*y));
      break;
    case Op::power:
      result = power_of(*x, *y);
      may_be_root = limits.depth > 0 && y->denominator % 2 == 0;
      break;
    default:
      return result_by_table(left, op, right, limits);
  }
  if (result) return BigTerms::from_lowest_terms(*result);
  const bool may_be_big =
      limits.only_multiples ? may_give_multiple(*x, op, *y) : limits.bits > bits_of_terms;
  if (!may_be_big) limits.bits = bits_of_terms;
  return may_be_big || may_be_root ? result_by_table(left, op, right, limits) : std::nullopt;
}

inline constexpr Sort all_sorts[] = {Sort::any, Sort::nonzero, Sort::positive, Sort::even,
                                     Sort::odd};

bool is_of_sort(const Number& value, Sort sort);

// What makes `goal` together with the known operand, of all values within the limits.
inline Need need_of(const Number& goal, Op op, const Number& known, bool known_is_left,
                    Limits limits) {
  return operator_of(op).undo(goal, known, known_is_left, limits);
}

// The operand that a unary step turns into `goal`.
inline std::optional<Number> operand_needed(const Number& goal, Op op, Limits limits) {
  return need_of(goal, op, goal, false, limits).value;
}

}  // namespace make24
