#pragma once

#include "search/join/tables.hpp"

namespace make24 {

// How many cards a solution may have.
struct CardCount {
  int fewest;
  int most;
};

// For a sub-hand of more than half the cards: the values from which the other cards lead to the
// target. A table is built when first asked for, by any thread, with that thread's `scratch`.
class Needs {
 public:
  // `tables` and `target` must outlive this.
  Needs(const Tables& tables, const Number& target, CardCount count)
      : tables_(tables),
        hands_(tables.hands()),
        target_(target),
        count_(count),
        needs_(hands_.count(), tables.meter()) {
    tables.meter().spend(hands_.count());
  }

  const Table& of(Mask mask, ValueSet& scratch) const {
    return needs_[hands_.index(mask)].get([&] { return build(mask, scratch); });
  }
  // The same, for a table that is not worth keeping.
  std::unique_ptr<Table> build(Mask mask, ValueSet& scratch) const;

  // Whether these cards may make the target by themselves.
  bool may_make_target(Mask mask) const;

  // Adds the steps that lead to the target from `made`, whose value is among its needs.
  void write(SubHands::Part made, const Number& value, Plan& plan, ValueSet& scratch) const;

 private:
  template <class Visit>
  bool any_source(Mask mask, ValueSet& scratch, const Visit& visit) const;

  const Tables& tables_;
  const SubHands& hands_;
  const Number& target_;
  CardCount count_;
  ChargedVector<Lazy<Table>> needs_;
};

}  // namespace make24
