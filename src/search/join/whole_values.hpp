#pragma once

#include <functional>

#include "search/join/tables.hpp"

namespace make24 {

// Lists the whole values of a hand by forward tables of all its sub-hands, under any of the basic
// rules. The work can be done in instalments, each of which first looks at what it would cost.
class WholeValues {
 public:
  // `hands` must outlive this.
  WholeValues(const SubHands& hands, Aim aim, Meter& meter)
      : tables_(hands, aim, meter), scratch_(meter) {}

  // Builds tables for as long as the rest of the work seems to be within `allowance`, in the
  // meter's units. Returns whether all are there.
  bool prepare(std::uint64_t allowance);

  // Shows `visit` every whole value of the aim's weights, some more than once, and some others.
  void list(const std::function<void(const Number&)>& visit);

 private:
  Tables tables_;
  ValueSet scratch_;
  int cards_done_ = 1;         // The tables up to this size are built.
  std::uint64_t outlook_ = 0;  // The work that the others seem to need; 0 if not known.
};

}  // namespace make24
