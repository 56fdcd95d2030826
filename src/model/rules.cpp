#include "make24/rules.hpp"

#include "make24/error.hpp"
#include "model/arithmetic.hpp"

namespace make24 {

Ops Ops::parse(std::string_view symbols) {
  Ops ops;
  ops.bits_ = 0;
  for (const char written : symbols) {
    if (written == ' ' || written == ',') continue;
    const std::size_t position = std::string_view("+-*/").find(written == 'x' ? '*' : written);
    if (position == std::string_view::npos) {
      throw InputError("operators must be among + - * /, but got '" + std::string(symbols) + "'");
    }
    ops.bits_ |= 1U << position;
  }
  if (ops.bits_ == 0) throw InputError("at least one of the operators + - * / is needed");
  return ops;
}

std::string Ops::to_string() const {
  std::string symbols;
  for (const Op op : all_ops) {
    if (contains(op)) symbols += symbol(op);
  }
  return symbols;
}

std::span<const RuleSwitch> rule_switches() {
  static constexpr RuleSwitch switches[] = {
      {"fractions", "no-fractions", &Rules::fractions, "Every step gives a whole number"},
      {"negatives", "no-negatives", &Rules::negatives, "No step gives a value below zero"},
      {"subset", "subset", &Rules::subset, "Numbers may be left unused"},
      {"keep_order", "keep-order", &Rules::keep_order, "The numbers appear in the order given"},
      {"left_to_right", "left-to-right", &Rules::left_to_right, "Only the shape ((a ? b) ? c) ? d"},
  };
  return switches;
}

Rules Rules::named(std::string_view name) {
  if (name == "classic") return {};
  if (name == "krypto") return {.fractions = false, .negatives = false};
  if (name == "countdown") {
    return {.fractions = false, .negatives = false, .subset = true, .nearest = true};
  }
  throw InputError("unknown rules '" + std::string(name) + "': use classic, krypto or countdown");
}

std::optional<Number> apply(const Rules& rules, const Number& left, Op op, const Number& right) {
  if (!rules.ops.contains(op) || (op == Op::divide && right.sign() == 0)) return std::nullopt;
  Number result = calculate(left, op, right);
  if (!is_legal_result(rules, result)) return std::nullopt;
  return result;
}

std::optional<Violation> violation(const Rules& rules, const Number& left, Op op,
                                   const Number& right) {
  if (apply(rules, left, op, right)) return std::nullopt;
  if (!rules.ops.contains(op)) return Violation::operator_not_allowed;
  if (op == Op::divide && right.sign() == 0) return Violation::division_by_zero;
  if (!rules.fractions && !calculate(left, op, right).is_whole()) return Violation::fraction;
  return Violation::negative;
}

}  // namespace make24
