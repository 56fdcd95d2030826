#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/number.hpp"

namespace make24 {

/// Why an answer or a step is right or wrong, as data that can be worded in any language.
struct Cause {
  /// Beside each code are the members that it sets. Later releases may add codes.
  enum class Code {
    // Verdict::no_answer
    empty,      ///< The answer is blank.
    not_found,  ///< The reply holds no final answer; `text` may say where it was sought.
    // Verdict::syntax_error. All set `position`.
    unexpected_text,    ///< `text` has no meaning here.
    expected_number,    ///< A number is missing before `text`, or at the end if that is empty.
    expected_operator,  ///< An operator is missing before `text`.
    unclosed_bracket,   ///< The bracket `text` is never closed.
    unmatched_bracket,  ///< The bracket `text` closes nothing of its kind.
    too_long,           ///< Past 4,096 characters in an expression, or 100 steps or 16 KiB in all.
    too_deep,           ///< Past brackets 100 deep.
    // Verdict::illegal_operation. The first six set `position`, and `text` to the symbol.
    power,
    root,
    factorial,
    percent,               ///< `%` or `mod`.
    floor_division,        ///< `//`.
    function,              ///< Such as `log` or `abs`.
    unary_minus,           ///< `text` is the minus sign with its operand.
    operator_not_allowed,  ///< `text` is one of `+ - * /`.
    division_by_zero,      ///< `text` is the operation, such as `24 / 0`.
    fraction,              ///< The operation `text` gives `value`.
    negative,              ///< The operation `text` gives `value`.
    out_of_order,          ///< The numbers do not keep the order given.
    not_left_to_right,     ///< The operation `text` does not add one number to the running result.
    // Verdict::wrong_numbers
    wrong_numbers,  ///< Some of `unused`, `overused` and `unknown`.
    // Verdict::wrong_value
    false_equality,  ///< `text` is `value`, but is said to be `expected`.
    rounded,         ///< The same, where `expected` is a decimal that is `value` rounded.
    not_target,      ///< The answer makes `value`, and the target is `expected`.
    dead_end,        ///< Only in a trace: after this step the target `expected` is out of reach.
                     ///< `text` is the scope_of_proof().
    // Verdict::correct
    solved,       ///< The answer makes the target, `value`.
    no_solution,  ///< It is true that nothing makes `expected`, with steps up to `value` if set.
    valid_step,   ///< Only in a trace.
    // Verdict::missed_solution
    solution_exists,  ///< The claim is false: the target `expected` can be made.
    // Verdict::no_answer
    only_reasoning,      ///< The reply has nothing outside its reasoning.
    unclosed_answer,     ///< Under Extract::strict, `<answer>` is never closed.
    several_answers,     ///< Under Extract::strict, there is a second tag with other text.
    not_one_expression,  ///< Under Extract::strict, the tag holds more or less than it should.
    unfinished,          ///< Words follow the answer, and nothing shows that the reasoning ended.
    // Verdict::illegal_operation. The first four set `text` to the operation.
    past_max_value,  ///< It passes Rules::max_value, which is `expected`.
    irrational,      ///< Its result is no fraction.
    undefined,       ///< It has no result, as with `0 ^ 0` or `(1/2)!`.
    needs_brackets,  ///< It cannot be written without brackets, and the rules allow none.
    no_calculation,  ///< The answer is a number alone, under Rules::must_calculate.
    // The operation `text` is legal, but is not calculated. For these, check() throws BudgetError.
    too_large,  ///< Its result has more digits than are calculated.
    inexact     ///< Its result is no Number, as with `sqrt(2) + 1`.
  };

  Code code = Code::empty;
  /// In a list of steps, the step at fault, from 1. Otherwise 0.
  int step = 0;
  /// How many Unicode characters of CheckResult::answer stand before the fault.
  std::optional<std::size_t> position{};
  std::string text{};
  std::optional<Number> value{};
  std::optional<Number> expected{};
  std::vector<Number> unused{};    ///< Cards or results of steps that the answer leaves out.
  std::vector<Number> overused{};  ///< Those used more often than they are there; each once.
  std::vector<Number> unknown{};   ///< Numbers that were never there; each once.
  /// Those of `unused` that are there several times, and used at least once; each once.
  std::vector<Number> partly_used{};
  bool needs_extract = false;  ///< The syntax error is in what looks like a whole reply.

  /// In English, such as `8 is used too often, and 3 is not used`.
  std::string to_string() const;
};

/// The enumerator's name, such as `division_by_zero`.
std::string_view name(Cause::Code code);

}  // namespace make24
