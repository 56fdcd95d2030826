// The search behind listing and rating: which last steps could make this value from these cards?
// It is a template over the type of a value: Fraction where fits_fraction() holds, else Number.
// Both give the same results.
#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <optional>

#include "core/meter.hpp"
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

// The same puzzle as the searches take it: with equal cards side by side, and the quickest rules.
Puzzle arranged(Puzzle puzzle);

// Whether the target, and all that the cards can make, is light enough for a Fraction. A value that
// comes from undoing a step is not bound so, and LastSteps checks each.
inline bool fits_fraction(const Puzzle& puzzle) {
  return std::max(weight_of_leaves(puzzle.numbers), weight_of(puzzle.target)) < limit_of_double;
}

// Refers to a function that is shown items until it returns true. A search that takes one of these
// is compiled once for all its callers, and unlike a std::function it costs nothing to make.
template <class Item>
class Callback {
 public:
  template <class Visit>
  Callback(const Visit& visit)
      : visit_(&visit), call_([](const void* own, const Item& item) -> bool {
          return (*static_cast<const Visit*>(own))(item);
        }) {}

  bool operator()(const Item& item) const { return call_(visit_, item); }

 private:
  const void* visit_;
  bool (*call_)(const void*, const Item&);
};

template <class Exact>
class LastSteps {
 public:
  using Value = Exact;

  // The cards are arranged(). Only a Number can take rules with extras. In one order, each last
  // step takes the highest card.
  static std::unique_ptr<LastSteps> of(const std::vector<Number>& cards, const Rules& rules,
                                       bool in_one_order, Meter& meter);
  virtual ~LastSteps() = default;

  // Shows `visit` each set of `count` cards from which the target may be made, until it returns
  // true. Without extras, a single card is shown only if it is the target.
  virtual bool each_root(int count, const Value& target, Callback<Goal<Value>> visit) = 0;

  // Calls visit(step), until it returns true, for every legal last step that makes what is wanted
  // of two or more cards, and for some whose sought part cannot be made. Swapped operands of + and
  // * come once. Zero times or over anything comes with just one value other than zero.
  virtual bool each(const Goal<Value>& wanted, Callback<LastStep<Value>> visit) = 0;

  // The number that these cards write, if that meets the goal.
  virtual std::optional<extended::Numeral> numeral_for(const Goal<Value>& /*wanted*/) const {
    return std::nullopt;
  }
};

}  // namespace make24::listing

namespace make24::extended {

// The same search under rules with extras. Every step that it shows can be made.
std::unique_ptr<listing::LastSteps<Number>> last_steps(std::span<const Number> cards,
                                                       const Rules& rules, Meter& meter);

}  // namespace make24::extended
