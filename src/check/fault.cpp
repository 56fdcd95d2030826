#include "check/fault.hpp"

#include <algorithm>

#include "core/text/characters.hpp"
#include "core/text/lexer.hpp"
#include "core/text/words.hpp"
#include "make24/expression.hpp"

namespace make24 {
namespace {

using Code = Cause::Code;

// In a sentence, $t stands for the text, $q for it in quotes, $v for the value and $e for what was
// expected. The rows follow the order of the codes.
struct CauseWording {
  std::string_view name;
  Verdict verdict;
  std::string_view sentence;
};

constexpr CauseWording wordings[] = {
    {"empty", Verdict::no_answer, "the answer is empty"},
    {"not_found", Verdict::no_answer, "the reply has no final answer"},
    {"unexpected_text", Verdict::syntax_error,
     "$q cannot be read here: write numbers, + - * / and brackets"},
    {"expected_number", Verdict::syntax_error, "a number is missing before $q"},
    {"expected_operator", Verdict::syntax_error, "an operator (+ - * /) is missing before $q"},
    {"unclosed_bracket", Verdict::syntax_error, "the bracket $q is never closed"},
    {"unmatched_bracket", Verdict::syntax_error,
     "the bracket $q has no opening bracket to match it"},
    {"too_long", Verdict::syntax_error,
     "the answer is too long: the limit is 4,096 characters a step, 100 steps and 16 KiB"},
    {"too_deep", Verdict::syntax_error, "the brackets are past the limit of 100 deep"},
    {"power", Verdict::illegal_operation, "powers ($t) are not allowed"},
    {"root", Verdict::illegal_operation, "roots ($t) are not allowed"},
    {"factorial", Verdict::illegal_operation, "factorials ($t) are not allowed"},
    {"percent", Verdict::illegal_operation, "remainders and percentages ($t) are not allowed"},
    {"floor_division", Verdict::illegal_operation, "floor division ($t) is not allowed"},
    {"function", Verdict::illegal_operation, "functions ($t) are not allowed"},
    {"unary_minus", Verdict::illegal_operation,
     "$t is not allowed: a minus sign must stand between two numbers"},
    {"operator_not_allowed", Verdict::illegal_operation,
     "the operator $t is not allowed in this game"},
    {"division_by_zero", Verdict::illegal_operation, "$t divides by zero"},
    {"fraction", Verdict::illegal_operation, "$t is $v, but every step must give a whole number"},
    {"negative", Verdict::illegal_operation, "$t is $v, but no step may go below zero"},
    {"out_of_order", Verdict::illegal_operation, "the numbers must stay in the order given"},
    {"not_left_to_right", Verdict::illegal_operation,
     "$t does not go left to right: each step takes the result so far, then one number"},
    {"wrong_numbers", Verdict::wrong_numbers, ""},
    {"false_equality", Verdict::wrong_value, "$t is $v, not $e"},
    {"rounded", Verdict::wrong_value, "$t is exactly $v: keep the fraction, and do not round it"},
    {"not_target", Verdict::wrong_value, "the answer makes $v, not $e"},
    {"dead_end", Verdict::wrong_value, "$e can no longer be made from what is left"},
    {"solved", Verdict::correct, "the answer makes $v"},
    {"no_solution", Verdict::correct, "it is true that $e cannot be made"},
    {"valid_step", Verdict::correct, "the step is valid"},
    {"solution_exists", Verdict::missed_solution, "there is a way to make $e"},
    {"only_reasoning", Verdict::no_answer, "the reply has nothing outside its reasoning"},
    {"unclosed_answer", Verdict::no_answer, "the <answer> tag is never closed"},
    {"several_answers", Verdict::no_answer, "the reply offers more than one answer"},
    {"not_one_expression", Verdict::no_answer,
     "the <answer> tag must hold just one expression, or just 'no solution'"},
    {"unfinished", Verdict::no_answer,
     "words follow the answer, so it may be reasoning that was cut off"},
    {"past_max_value", Verdict::illegal_operation,
     "$t is past the limit of $e on the size of a step"},
    {"irrational", Verdict::illegal_operation,
     "$t is irrational, but every step must give a whole number or a fraction"},
    {"undefined", Verdict::illegal_operation, "$t has no value in this game"},
    {"needs_brackets", Verdict::illegal_operation,
     "$t needs brackets, which are not allowed in this game"},
    {"no_calculation", Verdict::illegal_operation, "a number alone is no solution in this game"},
    // These are no verdicts, but any graver fault comes before them.
    {"too_large", Verdict::wrong_value, "$t is too large to calculate: the limit is 5,000 digits"},
    {"inexact", Verdict::wrong_value,
     "$t cannot be calculated exactly: it is no fraction, nor a square root of one"}};
static_assert(std::size(wordings) == static_cast<std::size_t>(Code::inexact) + 1);

// Such as `1, 2 and 3 are not used`.
void append_clause(std::string& sentence, const std::vector<Number>& numbers,
                   std::string_view predicate) {
  if (numbers.empty()) return;
  if (!sentence.empty()) sentence += ", and ";
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    sentence += i == 0 ? "" : i + 1 < numbers.size() ? ", " : " and ";
    sentence += numbers[i].to_string();
  }
  sentence += numbers.size() == 1 ? " is " : " are ";
  sentence += predicate;
}

std::string about_numbers(const Cause& cause) {
  std::string sentence;
  append_clause(sentence, cause.unknown, "not among the numbers");
  append_clause(sentence, cause.overused, "used too often");
  std::vector<Number> untouched = cause.unused;
  for (const Number& number : cause.partly_used) std::erase(untouched, number);
  append_clause(sentence, untouched, "not used");
  for (const Number& number : cause.partly_used) {
    const auto copies = std::count(cause.unused.begin(), cause.unused.end(), number);
    if (!sentence.empty()) sentence += ", and ";
    sentence += copies == 1
                    ? "one " + number.to_string() + " is left"
                    : std::to_string(copies) + " copies of " + number.to_string() + " are left";
  }
  return sentence;
}

std::string filled_in(const Cause& cause) {
  if (cause.code == Code::expected_number && cause.text.empty()) {
    return "a number is missing at the end";
  }
  std::string sentence;
  std::string_view rest = wordings[static_cast<std::size_t>(cause.code)].sentence;
  for (std::size_t mark = rest.find('$'); mark != std::string_view::npos; mark = rest.find('$')) {
    sentence += rest.substr(0, mark);
    const char field = rest[mark + 1];
    if (field == 't') sentence += printable(cause.text);
    if (field == 'q') sentence += in_quotes(cause.text);
    if (field == 'v') sentence += cause.value.value_or(0).to_string();
    if (field == 'e') sentence += cause.expected.value_or(0).to_string();
    rest.remove_prefix(mark + 2);
  }
  sentence += rest;
  return sentence;
}

// With no default, so that the compiler misses none.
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
      return Code::undefined;
    case Violation::inexact:
      break;
  }
  return Code::inexact;
}

Cause not_allowed(const Number& left, Op op) {
  if (op == Op::negate) return {.code = Code::unary_minus, .text = operation_text(left, op, 0)};
  return {.code = refusal_of(op), .text = std::string(spelling(op))};
}

}  // namespace

std::string_view name(Verdict verdict) {
  constexpr std::string_view names[] = {"no_answer",      "syntax_error", "illegal_operation",
                                        "wrong_numbers",  "wrong_value",  "correct",
                                        "missed_solution"};
  return names[static_cast<std::size_t>(verdict)];
}

std::string_view name(Code code) { return wordings[static_cast<std::size_t>(code)].name; }

Verdict verdict_of(Code code) { return wordings[static_cast<std::size_t>(code)].verdict; }

std::string Cause::to_string() const {
  std::string sentence = code == Code::wrong_numbers ? about_numbers(*this) : filled_in(*this);
  if (position && verdict_of(code) == Verdict::syntax_error && !text.empty()) {
    sentence += " (character " + std::to_string(*position + 1) + ")";
  }
  if (needs_extract) sentence += "; to find the answer in a whole reply, use --extract";
  const bool has_scope =
      code == Code::no_solution || code == Code::not_found || code == Code::dead_end;
  if (has_scope && !text.empty()) sentence.append(" ").append(text);
  return step == 0 ? sentence : "step " + std::to_string(step) + ": " + sentence;
}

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
  Rules loose{.flat = rules.flat};
  for (const Operator& row : operators) {
    if (!is_classic(row.op)) loose.*row.allowed_by = rules.*row.allowed_by;
  }
  loose.unary_minus = true;
  return loose;
}

}  // namespace make24
