// The two plain methods, and what they share. They use nothing but the table of operators, under
// any rules.
#pragma once

#include <algorithm>
#include <bit>
#include <functional>
#include <vector>

#include "core/arithmetic.hpp"
#include "core/digits.hpp"
#include "core/meter.hpp"
#include "core/plan.hpp"
#include "core/scope.hpp"

namespace make24 {

// Gets the value and the plan of an expression; returns true to end the search.
using Visitor = std::function<bool(const Number& value, const Plan& plan)>;

// The two reference methods. Each shows `visit` every legal expression over `cards`, some more
// than once, and returns whether it was stopped.
bool enumerate(std::span<const Number> cards, const Rules& rules, Meter& meter,
               const Visitor& visit);
bool recurse(std::span<const Number> cards, const Rules& rules, Meter& meter, const Visitor& visit);

struct Operand {
  Number value;
  Plan::Slot slot;
  Precedence precedence = Precedence::number;
  bool is_calculated = false;
};

// Each function shows `next` its results while the plan ends with them. It returns true, and leaves
// the plan as it is, as soon as `next` does.
class OperandBuilder {
 public:
  OperandBuilder(const Rules& rules, Meter& meter) : rules_(rules), meter_(meter) {
    for (const Operator& row : operators) {
      if (is_step(row.op) && allows(rules, row.op)) {
        (row.arity == 1 ? unary_ops_ : binary_ops_).push_back(row.op);
      }
    }
  }

  // Shows `visit` the operand that was shown last, if it may be a whole solution.
  bool finish(const Operand& root, const Visitor& visit) const {
    if (rules_.must_calculate && !root.is_calculated) return false;
    return visit(root.value, root.slot < max_numbers ? Plan(root.slot) : plan_);
  }

  // Just `left op right`, whose value is given.
  template <class Next>
  bool write(const Operand& left, Op op, const Operand& right, const Number& value,
             const Next& next) {
    const Plan::Slot slot = plan_.add(left.slot, op, right.slot);
    const bool is_calculated = left.is_calculated || is_calculation(left.value, op, value);
    if (next(Operand{value, slot, operator_of(op).precedence, is_calculated})) return true;
    plan_.undo();
    return false;
  }

  // The card after these digits, with each mark and with none; and the digits that it then ends.
  template <class Next>
  bool each_marking(const Operand& card, const Digits& digits, const Next& next) {
    return std::any_of(std::begin(all_marks), std::end(all_marks), [&](Mark mark) {
      if (mark && !allows(rules_, *mark)) return false;
      const std::optional<Digits> longer = digits.then(card.value, mark);
      if (!longer) return false;
      const auto go_on = [&](const Operand& piece) { return next(piece, *longer); };
      return mark ? write(card, *mark, card, longer->value(), go_on) : go_on(card);
    });
  }

  // The card as it is, and with each mark.
  template <class Next>
  bool each_form(const Operand& card, const Next& next) {
    if (next(card)) return true;
    return has_numerals(rules_) &&
           each_marking(card, Digits(), [&](const Operand& piece, const Digits& /*digits*/) {
             return piece.slot != card.slot && next(piece);
           });
  }

  // Every legal step on the two.
  template <class Next>
  bool each_step(const Operand& left, const Operand& right, const Next& next) {
    meter_.spend(400);
    for (const Op op : binary_ops_) {
      if (!rules_.brackets && !needs_no_brackets(left.precedence, op, right.precedence)) continue;
      const std::optional<Number> result = step(left.value, op, right.value);
      if (result && write(left, op, right, *result, next)) return true;
    }
    return false;
  }

  // The operand itself, and it under every legal chain of unary steps that repeats no value.
  template <class Next>
  bool each_chain(const Operand& operand, const Next& next) {
    std::vector<Number> met;
    return extend_chain(operand, met, next);
  }

 private:
  std::optional<Number> step(const Number& left, Op op, const Number& right) const {
    const Limits limits{bits_of_multiples, search_limits(rules_, 0).depth};
    Outcome outcome = operator_of(op).calculate(left, right, limits);
    if (outcome.violation || !is_searched(rules_, outcome.value)) return std::nullopt;
    return std::move(outcome.value);
  }

  template <class Next>
  bool extend_chain(const Operand& operand, std::vector<Number>& met, const Next& next) {
    if (next(operand)) return true;
    for (const Op op : unary_ops_) {
      meter_.spend(200);
      if (!rules_.brackets && !needs_no_brackets(operand.precedence, op)) continue;
      const std::optional<Number> result = step(operand.value, op, {});
      if (!result || *result == operand.value || std::count(met.begin(), met.end(), *result) > 0)
        continue;
      met.push_back(operand.value);
      const auto go_on = [&](const Operand& longer) -> bool {
        return extend_chain(longer, met, next);
      };
      if (write(operand, op, operand, *result, go_on)) return true;
      met.pop_back();
    }
    return false;
  }

  Rules rules_;
  Meter& meter_;
  std::vector<Op> unary_ops_;
  std::vector<Op> binary_ops_;
  Plan plan_;
};

// Shows `next` the positions of each set of cards that may be used; under `fewest`, by rising size.
template <class Next>
bool each_choice(std::size_t count, const Rules& rules, const Next& next) {
  const unsigned all = (1U << count) - 1;
  for (std::size_t size = rules.fewest ? 1 : count; size <= count; ++size) {
    for (unsigned chosen = may_leave_cards(rules) ? 1 : all; chosen <= all; ++chosen) {
      if (rules.fewest && std::popcount(chosen) != static_cast<int>(size)) continue;
      std::vector<Plan::Slot> positions;
      for (std::size_t card = 0; card < count; ++card) {
        if ((chosen >> card & 1) != 0) positions.push_back(static_cast<Plan::Slot>(card));
      }
      if (next(positions)) return true;
    }
  }
  return false;
}

}  // namespace make24
