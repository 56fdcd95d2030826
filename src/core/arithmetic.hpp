#pragma once

#include "core/operators.hpp"
#include "core/terms.hpp"
#include "make24/expression.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

// Whether a solution that the basic engines find may be against the rules.
inline bool has_restrictions(const Rules& rules) { return !rules.brackets || rules.must_calculate; }

// Whether the rules need the extended engine: they have restrictions, or more than the four
// operators. It avoids a branch for each.
inline bool has_extras(const Rules& rules) {
  int switches = int{has_restrictions(rules)};
#pragma GCC unroll 16
  for (const Operator& row : operators) {
    if (!is_classic(row.op)) switches |= int{rules.*row.allowed_by};
  }
  return switches != 0;
}

inline bool has_decimals(const Rules& rules) { return rules.decimal_point || rules.recurring; }

// Whether a number may be written with a point, or with several cards.
inline bool has_numerals(const Rules& rules) { return rules.join || has_decimals(rules); }

// Whether they have any switch of docs/games.md that changes what can be made.
inline bool is_wider(const Rules& rules) {
  return has_extras(rules) || rules.max_value || rules.repeat;
}

// validate(rules), without a call where it could refuse nothing.
inline void validate_quickly(const Rules& rules) {
  if (rules.flat || !rules.brackets || rules.max_value) validate(rules);
}

// Throws InputError if the range is malformed or has more targets than `most`.
void validate_targets(Range range, std::int64_t most);

inline bool may_leave_cards(const Rules& rules) { return rules.subset || rules.fewest; }

inline bool is_repeated(const Puzzle& puzzle) {
  return puzzle.rules.repeat && puzzle.numbers.size() == 1;
}

// The puzzle with all the cards that its hand stands for.
Puzzle with_copies(Puzzle puzzle);

// The rules with search_bound() written in, so that apply() holds a step to it.
inline Rules with_search_bound(Rules rules) {
  rules.max_value = search_bound(rules);
  return rules;
}

// The step `left op right`, whatever the rules. Throws InputError if it has no exact result.
inline Number calculate(const Number& left, Op op, const Number& right) {
  switch (op) {
    case Op::add:
      return left + right;
    case Op::subtract:
      return left - right;
    case Op::multiply:
      return left * right;
    case Op::divide:
      return left / right;
    default:
      return calculate_by_table(left, op, right);
  }
}

inline bool is_additive(Op op) { return op == Op::add || op == Op::subtract; }
inline bool is_commutative(Op op) { return op == Op::add || op == Op::multiply; }

template <class Value>
Value magnitude(const Value& value) {
  return value.sign() < 0 ? -value : value;
}

// Whether it is a fraction of which neither term is larger in size than `bound`.
inline bool has_terms_within(const Number& number, std::int64_t bound) {
  const auto terms = number.to_fraction();
  return terms && terms->numerator <= bound && terms->numerator >= -bound &&
         terms->denominator <= bound;
}

// Whether the roots of its terms are within the bound: sqrt(200) is within 15.
bool is_root_within(const Number& irrational, std::int64_t bound);

inline bool is_within(const Number& number, std::int64_t bound) {
  return has_terms_within(number, bound) ||
         (!number.is_rational() && is_root_within(number, bound));
}

// Whether a step may have this result.
template <class Value>
inline bool is_legal_result(const Rules& rules, const Value& result) {
  if ((!rules.fractions && !result.is_whole()) || (!rules.negatives && result.sign() < 0))
    return false;
  return !rules.max_value || is_within(result, *rules.max_value);
}

// Whether the step makes a number more than that number alone. A sign does not.
inline bool is_calculation(const Number& left, Op op, const Number& result) {
  if (!is_step(op) || op == Op::negate) return false;
  return operator_of(op).arity == 2 || result != left;
}

// Whether the expression meets Rules::must_calculate.
bool has_calculation(const Expression& expression);

// Whether the node is among Expression::steps(). `sqrt(3) = sqrt(3)` would say nothing.
inline bool is_shown_as_step(const Expression::Node& node) {
  return !node.is_leaf() && is_step(node.op) && (node.op != Op::root || node.value.is_rational());
}

// Whether a number has few enough digits to be a card or a target.
inline bool fits_puzzle(const Number& number) {
  return has_terms_within(number, 999'999'999'999'999'999);
}

}  // namespace make24
