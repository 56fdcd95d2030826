// What the searches of this folder ask for and answer with. They are templates over the type of a
// value: Fraction where fits_fraction() holds, else Number. Both give the same results.
#pragma once

#include <algorithm>
#include <bit>
#include <numeric>

#include "make24/puzzle.hpp"
#include "model/operators.hpp"
#include "search/parts/fraction.hpp"
#include "search/parts/mask.hpp"
#include "search/route.hpp"

namespace make24::ways {

// A Mask here has cards only. Of equal cards it holds the first, so that a sub-hand has one name.
inline bool is_single(Mask cards) { return (cards & (cards - 1)) == 0; }
inline unsigned first_card(Mask cards) { return std::countr_zero(cards); }

// Positions in a list, from `first` up to `end`.
struct Positions {
  unsigned first = 0;
  unsigned end = 0;

  unsigned size() const { return end - first; }
};

// What the place of an operand asks of it. Only the wider rules ask anything.
struct Setting {
  Precedence least = Precedence::sum;  // It binds at least so tightly.
  bool is_lone = false;                // It is one written number, under unary steps at most.
  bool is_negated = false;             // A minus sign stands before it, so it begins with none.

  bool operator==(const Setting&) const = default;
};

// A value, to be made from just these cards.
template <class Value>
struct Goal {
  Mask cards = 0;
  Value value{};
  Setting setting{};

  bool operator==(const Goal& other) const {
    return cards == other.cards && setting == other.setting && value == other.value;
  }
};

template <class Value>
struct LastStep {
  Goal<Value> known;   // It can be made. A unary step has no cards here.
  Goal<Value> sought;  // What undoing the step asks of the other cards.
  Op op;
  bool known_first;

  const Goal<Value>& left() const { return known_first ? known : sought; }
  const Goal<Value>& right() const { return known_first ? sought : known; }
};

// The same puzzle as the searches take it: with equal cards side by side, and the quickest rules.
inline Puzzle arranged(Puzzle puzzle) {
  const auto is_lower = [](const Number& one, const Number& other) {
    const bool are_small = one.to_int64() && other.to_int64();  // Saves the dealer a call.
    return are_small ? one.to_int64() < other.to_int64() : one < other;
  };
  if (!puzzle.rules.keep_order) std::sort(puzzle.numbers.begin(), puzzle.numbers.end(), is_lower);
  puzzle.rules = without_needless_negatives(puzzle.numbers, puzzle.target, puzzle.rules);
  return puzzle;
}

// Whether the target, and all that the cards can make, is light enough for a Fraction. A value that
// comes from undoing a step is not bound so, and LastSteps checks each.
inline bool fits_fraction(const Puzzle& puzzle) {
  return std::max(weight_of_leaves(puzzle.numbers), weight_of(puzzle.target)) < limit_of_double;
}

// In lowest terms, a value weighs no more than its own cards, however it was come by.
inline Fraction in_lowest_terms(Fraction value) {
  if (value.below == 1) return value;
  const std::int64_t common = std::gcd(value.above, value.below);
  return {value.above / common, value.below / common};
}
inline const Number& in_lowest_terms(const Number& value) { return value; }

// About how much memory a value holds besides its own.
inline std::size_t bytes_held(Fraction /*value*/) { return 0; }
inline std::size_t bytes_held(const Number& value) { return value.to_fraction() ? 0 : 160; }

}  // namespace make24::ways
