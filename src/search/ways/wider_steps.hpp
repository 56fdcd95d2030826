// LastSteps under the wider rules. It undoes powers and unary steps too, and a goal carries what
// its place asks of it. Every step that it shows is confirmed by apply(), and can be made.
//
// It leaves out two kinds of step that add no distinct solution: a unary step that changes nothing
// or undoes the one before, and all but one of the values that an operand swallows.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <vector>

#include "search/ways/numerals.hpp"
#include "search/ways/wider_tables.hpp"

namespace make24::ways {

class WiderSteps {
 public:
  using Value = Number;
  using Visit = std::function<bool(const LastStep<Number>&)>;
  static constexpr bool has_numerals = true;

  // The cards are arranged(), and must outlive this.
  WiderSteps(const std::vector<Number>& cards, const Rules& rules, Meter& meter);

  template <class VisitCards>
  bool each_root(int count, const Number& /*target*/, const VisitCards& visit) const {
    return tables_.splitter().each_choice(count, visit);
  }

  // Both call `visit` until it returns true.
  bool each(const Goal<Number>& wanted, const Visit& visit);
  bool each_numeral(const Goal<Number>& wanted, const std::function<bool(Numeral)>& visit);

 private:
  // A binary step whose operands have their cards and settings, and no values yet.
  using Frame = LastStep<Number>;
  struct Verdict {
    Goal<Number> goal;
    bool can_make;
  };

  bool may_be_result(const Number& value) const;
  Setting setting_under(Precedence least, bool is_lone) const;
  bool can_make(const Goal<Number>& goal);

  bool each_binary(const Goal<Number>& wanted, const Split& split, Op op, const Visit& visit);
  bool each_filling(Frame step, const Number& goal, const Visit& visit);
  bool each_swallowed(Frame step, const Number& goal, const Visit& visit);
  bool is_sound(const LastStep<Number>& step, const Number& goal);
  bool each_unary(const Goal<Number>& wanted, const Visit& visit);

  const std::vector<Number>& cards_;
  const Rules rules_;
  Meter& meter_;
  const int most_in_table_;
  std::size_t most_bits_ = 0;  // No legal value has a longer term.
  WiderTables tables_;
  ChargedVector<Verdict> verdicts_;
  Index verdict_index_;
  Tab big_values_;
};

}  // namespace make24::ways
