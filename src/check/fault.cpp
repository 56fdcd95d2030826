#include "check/fault.hpp"

#include "make24/expression.hpp"
#include "text/words.hpp"

namespace make24 {
namespace {

using Code = Cause::Code;

Code code_of(Violation violation) {
  switch (violation) {
    case Violation::operator_not_allowed:
      return Code::operator_not_allowed;
    case Violation::division_by_zero:
      return Code::division_by_zero;
    case Violation::fraction:
      return Code::fraction;
    case Violation::negative:
      return Code::negative;
    case Violation::past_max_value:
      return Code::past_max_value;
    case Violation::too_large:
      return Code::too_large;
    case Violation::irrational:
      return Code::irrational;
    case Violation::undefined:
      break;
  }
  return Code::undefined;
}

Cause not_allowed(const Number& left, Op op) {
  if (op == Op::negate) return {.code = Code::unary_minus, .text = operation_text(left, op, 0)};
  Cause cause{.code = Code::operator_not_allowed, .text = std::string(spelling(op))};
  if (op == Op::power) cause.code = Code::power;
  if (op == Op::root) cause.code = Code::root;
  if (op == Op::factorial) cause.code = Code::factorial;
  return cause;
}

}  // namespace

Cause cause_of(const Flaw& flaw, std::string_view text) {
  const std::string_view written = text.substr(flaw.begin, flaw.end - flaw.begin);
  return {.code = flaw.code,
          .position = count_characters(text.substr(0, flaw.begin)),
          .text = std::string(written.substr(0, written.find_first_of("\r\n")))};
}

std::string operation_text(const Number& left, Op op, const Number& right) {
  // With no result after it, `-3` needs no brackets to show that it is a step.
  if (op == Op::negate) return "-" + Expression(left).to_string();
  const std::string step = Step{left, op, right, 0}.to_string();
  return step.substr(0, step.find(" = "));
}

Fault illegal_step(const Rules& rules, const Number& left, Op op, const Number& right) {
  const std::optional<Violation> broken = violation(rules, left, op, right);
  if (!broken) return nullptr;
  if (broken == Violation::operator_not_allowed) return make_fault(not_allowed(left, op));
  Cause cause{.code = code_of(*broken),
              .text = operation_text(left, op, right),
              .value = apply(lenient(rules), left, op, right)};
  if (broken == Violation::past_max_value) cause.expected = rules.max_value;
  return make_fault(std::move(cause));
}

Rules lenient(const Rules& rules) {
  return {.powers = rules.powers,
          .factorials = rules.factorials,
          .roots = rules.roots,
          .unary_minus = true,
          .flat = rules.flat};
}

}  // namespace make24
