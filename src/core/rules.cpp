#include "make24/rules.hpp"

#include "make24/error.hpp"
#include "make24/puzzle.hpp"

namespace make24 {
namespace {

[[noreturn]] void refuse_rules(std::string_view name) {
  const std::string text(name);
  std::string message = "unknown rules '" + text + "': use one of";
  for (const std::string_view known : rule_names()) message.append(" ").append(known) += ',';
  message.pop_back();
  throw InputError(message, "unknown_rules", {{"text", text}});
}

}  // namespace

Ops Ops::parse(std::string_view symbols) {
  Ops ops;
  ops.bits_ = 0;
  for (const char written : symbols) {
    if (written == ' ' || written == ',') continue;
    const std::size_t position = std::string_view("+-*/").find(written == 'x' ? '*' : written);
    if (position == std::string_view::npos) {
      const std::string text(symbols);
      std::string message = "operators must be among + - * /, but got '" + text + "'";
      if (written == '^' || written == '!')
        message += ": powers and factorials have switches of their own";
      throw InputError(message, "unknown_operator", {{"text", text}});
    }
    ops.bits_ |= 1U << position;
  }
  if (ops.bits_ == 0)
    throw InputError("at least one of the operators + - * / is needed", "no_operators");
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
      {"powers", "powers", &Rules::powers, "Allow a ^ b"},
      {"factorials", "factorials", &Rules::factorials, "Allow a!, of a whole value from 0"},
      {"double_factorials", "double-factorials", &Rules::double_factorials,
       "Allow a!!, of a whole value from 0: 6!! is 6 * 4 * 2"},
      {"roots", "roots", &Rules::roots, "Allow sqrt(a), and with it irrational values on the way"},
      {"rational", "rational", &Rules::rational, "Every step gives a rational value"},
      {"unary_minus", "unary-minus", &Rules::unary_minus, "Allow a minus sign before an operand"},
      {"join", "join", &Rules::join, "Allow cards side by side, as in 12"},
      {"decimal_point", "decimal-point", &Rules::decimal_point,
       "Allow .4, and with joined cards 4.4"},
      {"recurring", "recurring", &Rules::recurring, "Allow a recurring decimal: .(4) is 4/9"},
      {"brackets", "no-brackets", &Rules::brackets, "Only what can be written with no brackets"},
      {"flat", "flat", &Rules::flat, "Left to right, print and read with no precedence"},
      {"fewest", "fewest", &Rules::fewest, "Use as few of the numbers as can be"},
      {"repeat", "repeat", &Rules::repeat, "A single number may be used as often as needed"},
      {"must_calculate", "must-calculate", &Rules::must_calculate,
       "A number alone, joined or not, is no solution"},
  };
  return switches;
}

std::span<const RuleLimit> rule_limits() {
  static constexpr RuleLimit limits[] = {
      {"max_value", "max-value", &Rules::max_value,
       "No step gives a larger numerator or denominator (with powers or factorials, a search stops "
       "at 10^18 by default)"},
  };
  return limits;
}

std::span<const std::string_view> rule_names() {
  static constexpr std::string_view names[] = {"classic",   "krypto",  "countdown", "four-fours",
                                               "year-game", "tchisla", "friedman"};
  return names;
}

Rules Rules::named(std::string_view name) {
  if (name == "classic") return {};
  if (name == "krypto") return {.fractions = false, .negatives = false};
  if (name == "countdown") {
    return {.fractions = false, .negatives = false, .subset = true, .nearest = true};
  }
  if (name == "friedman") {
    return {.powers = true, .unary_minus = true, .join = true, .must_calculate = true};
  }
  Rules digits{
      .powers = true, .factorials = true, .roots = true, .unary_minus = true, .join = true};
  if (name == "four-fours") {
    digits.decimal_point = true;
    digits.recurring = true;
  } else if (name == "year-game") {
    digits.decimal_point = true;
    digits.double_factorials = true;
  } else if (name == "tchisla") {
    digits.fewest = true;
    digits.repeat = true;
  } else {
    refuse_rules(name);
  }
  return digits;
}

void validate(const Rules& rules) {
  if (!rules.brackets && rules.left_to_right) {
    throw InputError(
        "no-brackets does not go with left-to-right: for that shape without brackets, use flat",
        "rules_conflict", {{"rule", "no-brackets"}, {"other", "left-to-right"}});
  }
  if (rules.flat && !rules.left_to_right) {
    throw InputError("flat needs left-to-right", "rule_needs_other",
                     {{"rule", "flat"}, {"other", "left-to-right"}});
  }
  if (rules.max_value && *rules.max_value < 1) {
    const std::string text = std::to_string(*rules.max_value);
    throw InputError("max-value must be at least 1, but got " + text, "bad_max_value",
                     {{"text", text}});
  }
}

std::string describe(const Rules& rules) {
  std::string text = "Use each number exactly once";
  if (rules.subset || rules.fewest) text = "Use each number at most once";
  if (rules.repeat) text = "Use the number up to " + std::to_string(max_numbers) + " times";
  text += ", with";
  for (const char written : rules.ops.to_string()) text += {' ', written};
  text += rules.brackets && !rules.flat ? " and brackets." : ".";
  for (const RuleSwitch& rule : rule_switches()) {
    const bool is_said = rule.member == &Rules::subset || rule.member == &Rules::repeat;
    if (is_said || rules.*rule.member == Rules().*rule.member) continue;
    text.append(" ").append(rule.description).append(".");
  }
  if (!rules.max_value) return text;
  const std::string bound = std::to_string(*rules.max_value);
  return text + " No step gives a numerator or denominator past " + bound + " in size.";
}

}  // namespace make24
