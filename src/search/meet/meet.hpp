// The tables of a hand, and the search that meets in the middle of them.
#pragma once

#include "search/engine.hpp"
#include "search/meet/value_table.hpp"
#include "search/shared/sub_hands.hpp"

namespace make24 {

// What each sub-hand can make with all its cards, as far as that can serve a target of the aim.
// A table is built when first asked for, by any thread, with that thread's `scratch`.
class HandTables {
 public:
  // `hands` must outlive this.
  HandTables(const SubHands& hands, Aim aim, Meter& meter)
      : hands_(hands), aim_(aim), tables_(hands.count(), meter) {}

  const SubHands& hands() const { return hands_; }
  Meter& meter() const { return tables_.get_allocator().meter(); }

  const ValueTable& of(Mask mask, ValueSet& scratch) const {
    return tables_[hands_.index(mask)].get([&] { return build(mask, scratch); });
  }
  // The same, for a table that is not worth keeping.
  std::unique_ptr<ValueTable> build(Mask mask, ValueSet& scratch) const;

  // Adds to the plan a way to make a value of the table of `mask`.
  SubHands::Part write(Mask mask, const Number& value, Plan& plan, ValueSet& scratch) const;

  // Shows `visit` every whole value of the hand within the aim, some more than once,
  // and some others. It goes on only while the rest of the work seems to be within `allowance`, and
  // returns whether it came to the end. What it has built serves the next call.
  bool list(std::uint64_t allowance, const ValueVisitor& visit);

 private:
  // How many pairs of values the last steps over `mask` join. It builds the tables of the parts.
  std::uint64_t pairs_in(Mask mask, ValueSet& scratch) const;

  bool prepare_list(std::uint64_t allowance, ValueSet& scratch);

  const SubHands& hands_;
  Aim aim_;
  ChargedVector<Lazy<ValueTable>> tables_;
  int cards_prepared_ = 1;     // For the list, all tables up to this size are built,
  std::uint64_t outlook_ = 0;  // and this is the work that the others seem to need.
};

// How many cards a solution may have.
struct CardCount {
  int fewest;
  int most;
};

// The complete search for one target, under any of the basic rules. The target must be within the
// aim of the tables, and a legal result unless it is a card. The solution does not depend on
// `threads`.
std::optional<Plan> find_by_meeting(const HandTables& tables, const Number& target, CardCount count,
                                    unsigned threads);

}  // namespace make24
