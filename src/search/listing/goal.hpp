// What the searches of this folder ask for and answer with. They are templates over the type of a
// value: Fraction where fits_fraction() holds, else Number. Both give the same results.
#pragma once

#include <bit>

#include "make24/puzzle.hpp"
#include "search/extended/cards.hpp"
#include "search/shared/fraction.hpp"
#include "search/shared/mask.hpp"

namespace make24::listing {

// A Mask here has cards only. Of equal cards it holds the first, so that a sub-hand has one name.
inline unsigned first_card(Mask cards) { return std::countr_zero(cards); }

// Positions in a list, from `first` up to `end`.
struct Positions {
  unsigned first = 0;
  unsigned end = 0;

  unsigned size() const { return end - first; }
};

// A value, to be made from just these cards.
template <class Value>
struct Goal {
  Mask cards = 0;
  Value value{};
  // What its place asks of it, under rules with extras.
  extended::Shape shape{};
  bool is_negated = false;  // A minus sign stands before it, so it begins with none.

  bool operator==(const Goal&) const = default;
  friend std::uint64_t hash_of(const Goal& goal) {
    return hash_of(goal.value) + spread_upward(goal.cards);
  }
  friend std::size_t bytes_held(const Goal& goal) { return bytes_held(goal.value); }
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

}  // namespace make24::listing
