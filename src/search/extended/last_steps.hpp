// What listing::LastSteps does, under rules with extras. Every step that it shows can be made.
//
// It leaves out two kinds of step that add no distinct solution: a unary step that changes nothing
// or undoes the one before, and all but one of the values that an operand swallows.
#pragma once

#include "search/extended/hand.hpp"
#include "search/listing/goal.hpp"

namespace make24::extended {

class LastSteps {
 public:
  using Goal = listing::Goal<Number>;
  using Step = listing::LastStep<Number>;
  using Visit = std::function<bool(const Step&)>;

  LastSteps(std::span<const Number> cards, const Rules& rules, Meter& meter)
      : hand_(cards, rules, meter) {
    meter.note_use("ways_wider");
  }

  // Both call `visit` until it returns true.
  bool each_root(int count, const Number& target, const std::function<bool(Mask)>& visit);
  bool each(const Goal& wanted, const Visit& visit);

  Shape root_shape() const { return hand_.root_shape(); }

  // Its cards are positions in the puzzle.
  std::optional<Numeral> numeral_for(const Goal& wanted) const;

 private:
  bool can_make(Part& part, const Number& value);
  bool each_by(const Split& split, const Number& goal, const Visit& visit);
  bool each_swallowed(Step step, Part& part, Sort sort, const Visit& visit);

  Hand hand_;
};

}  // namespace make24::extended
