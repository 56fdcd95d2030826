// A step under the rules.

#include "core/operators.hpp"

#include <string>

#include "core/arithmetic.hpp"
#include "core/steps.hpp"
#include "make24/error.hpp"

namespace make24 {
namespace {

// A term of more bits has more than max_step_digits digits, as 2^10 > 10^3.
constexpr std::size_t most_step_bits = std::size_t{max_step_digits} * 10 / 3 + 1;

bool has_too_many_digits(const Number& number) {
  if (BigTerms::bits(number) <= std::size_t{max_step_digits} * 3) return false;
  static const Number first_too_long = BigTerms::power(10, max_step_digits);
  const Number fraction = BigTerms::radical(number).fraction;
  return magnitude(BigTerms::numerator(fraction)) >= first_too_long ||
         BigTerms::denominator(fraction) >= first_too_long;
}

// What it means under these rules that a calculation has no result.
Violation under_rules(Violation violation, const Rules& rules, Limits limits) {
  if (violation == Violation::irrational && allows_irrational(rules)) return Violation::inexact;
  if (violation == Violation::too_large && limits.bits < most_step_bits)
    return Violation::past_max_value;
  return violation;
}

}  // namespace

std::string_view spelling(Op op) { return operator_of(op).spelling; }

bool is_unary(Op op) { return operator_of(op).arity == 1; }

bool is_root_within(const Number& irrational, std::int64_t bound) {
  const auto [fraction, depth] = BigTerms::radical(irrational);
  if (has_terms_within(fraction, bound)) return true;
  // The larger term alone may be a square.
  return rooted(larger_term(fraction), depth, {most_step_bits, depth}).value <= bound;
}

Outcome take_step(const Rules& rules, const Number& left, Op op, const Number& right) {
  if (!is_step(op) || !allows(rules, op)) return refusal(Violation::operator_not_allowed);
  Limits limits{most_step_bits, allows_irrational(rules) ? greatest_depth : 0};
  const bool may_end_under_root = limits.depth > 0 && !(left.is_rational() && right.is_whole());
  if (rules.max_value && !may_end_under_root) limits.bits = 64;
  Outcome outcome = operator_of(op).calculate(left, right, limits);
  if (outcome.violation) return refusal(under_rules(*outcome.violation, rules, limits));
  const Number& value = outcome.value;
  if (!rules.fractions && !value.is_whole()) return refusal(Violation::fraction);
  if (!rules.negatives && value.sign() < 0) return refusal(Violation::negative);
  if (rules.max_value && !is_within(value, *rules.max_value))
    return refusal(Violation::past_max_value);
  if ((has_unbounded_steps(rules) || !value.is_rational()) && has_too_many_digits(value))
    return refusal(Violation::too_large);
  return outcome;
}

std::optional<Number> apply(const Rules& rules, const Number& left, Op op, const Number& right) {
  if (has_extras(rules)) {
    Outcome outcome = take_step(rules, left, op, right);
    if (outcome.violation) return std::nullopt;
    return std::move(outcome.value);
  }
  // The same, without the table: the checker spends most of its time here.
  if (!rules.ops.contains(op) || (op == Op::divide && right.sign() == 0)) return std::nullopt;
  Number result = calculate(left, op, right);
  if (!is_legal_result(rules, result)) return std::nullopt;
  return result;
}

std::optional<Violation> violation(const Rules& rules, const Number& left, Op op,
                                   const Number& right) {
  return take_step(rules, left, op, right).violation;
}

Number calculate_by_table(const Number& left, Op op, const Number& right) {
  Outcome outcome = operator_of(op).calculate(left, right, {most_step_bits, greatest_depth});
  if (!outcome.violation && !has_too_many_digits(outcome.value)) return std::move(outcome.value);
  std::string text = left.to_string();
  if (!is_unary(op)) text += " and " + right.to_string();
  const std::string name(spelling(op));
  throw InputError("'" + name + "' has no exact result for " + text, "no_exact_result",
                   {{"operator", name}, {"text", text}});
}

void refuse_division_by_zero() { throw InputError("division by zero", "division_by_zero"); }

}  // namespace make24
