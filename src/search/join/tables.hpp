#pragma once

#include "search/join/table.hpp"
#include "search/parts/sub_hands.hpp"

namespace make24 {

// The weights between which the targets of a search lie.
struct Aim {
  Weight lightest = 0;
  Weight heaviest = boundless;

  static Aim at(const Number& target);
  static Aim at(Range targets);
};

// What each sub-hand can make with all its cards, as far as that can serve a target of the aim.
// A table is built when first asked for, by any thread, with that thread's `scratch`.
class Tables {
 public:
  // `hands` must outlive this.
  Tables(const SubHands& hands, Aim aim, Meter& meter)
      : hands_(hands), aim_(aim), tables_(hands.count(), meter) {}

  const SubHands& hands() const { return hands_; }
  Meter& meter() const { return tables_.get_allocator().meter(); }

  const Table& of(Mask mask, ValueSet& scratch) const {
    return tables_[hands_.index(mask)].get([&] { return build(mask, scratch); });
  }

  // How many pairs of values the last steps over `mask` join. It builds the tables of the parts.
  std::uint64_t pairs_in(Mask mask, ValueSet& scratch) const;

  // Adds to the plan a way to make a value of the table of `mask`.
  SubHands::Part write(Mask mask, const Number& value, Plan& plan, ValueSet& scratch) const;

 private:
  std::unique_ptr<Table> build(Mask mask, ValueSet& scratch) const;

  const SubHands& hands_;
  Aim aim_;
  ChargedVector<Lazy<Table>> tables_;
};

// In a chain whose order is kept, how many cards there are up to the last 0 that can swallow what
// stands before it. Otherwise 0.
int cards_that_zero_swallows(const SubHands& hands);

}  // namespace make24
