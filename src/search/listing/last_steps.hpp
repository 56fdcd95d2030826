// The search behind listing and rating: which last steps could make this value from these cards?
#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "core/meter.hpp"
#include "search/listing/goal.hpp"

namespace make24::listing {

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
