// The measure by which a list of solutions is ordered, and by which each gets its form.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "core/arithmetic.hpp"

namespace make24::explain::clumsiness {

inline constexpr unsigned point = 1024;
// For each power, unary step, join or decimal point.
inline constexpr unsigned of_extra = 256 * point;

// How much a step takes from the plainness of a solution. The size of the result only breaks ties.
template <class Value>
unsigned of_step(Op op, const Value& result) {
  static constexpr unsigned by_op[] = {4 * point, 5 * point, 4 * point, 7 * point};
  const std::optional<std::int64_t> whole = magnitude(result).to_int64();
  unsigned total = is_classic(op) ? by_op[static_cast<int>(op)] : of_extra;
  total += whole ? std::bit_width(static_cast<std::uint64_t>(*whole)) : 64;
  if (!result.is_whole()) total += 16 * point;
  if (result.sign() < 0) total += 8 * point;
  return total;
}

// What it takes that a step is an operand of another: brackets, or a run of like steps that does
// not go left to right with its additions or multiplications first.
inline unsigned of_nesting(Op inner, Op outer, bool on_right) {
  constexpr unsigned of_brackets = 2 * point;
  if (!is_classic(inner)) return 0;
  if (!is_classic(outer)) return of_brackets;
  if (is_additive(inner) != is_additive(outer)) return is_additive(inner) ? of_brackets : 0;
  if (!is_commutative(outer)) return on_right ? of_brackets : 0;
  return on_right || !is_commutative(inner) ? 64 : 0;
}

}  // namespace make24::explain::clumsiness
