// The short way for the answer that graders see most: one legal expression in digits, `+ - * /`,
// round brackets and spaces that uses the right cards, perhaps followed by `= 24`. A `$` is a
// space here, as it is to the lexer.
//
// It is exact because it decides nothing that has a second reading: it takes only hands of whole
// numbers and no minus sign before an operand, so every `/` divides, and reading a card as joined
// cards could only change which are used. Whatever else it meets, right or wrong, it leaves to
// the parser and the walk.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "core/arithmetic.hpp"
#include "core/text/characters.hpp"
#include "core/text/parser.hpp"
#include "make24/check.hpp"

namespace make24 {

class PlainAnswer {
 public:
  PlainAnswer(std::string_view text, const Puzzle& puzzle) : text_(text), puzzle_(puzzle) {}

  // The value of such an answer; nothing for any other.
  std::optional<Number> read() {
    const Rules& rules = puzzle_.rules;
    // So short a text cannot pass the limits of length or depth.
    if (text_.size() > 2 * max_bracket_depth || rules.keep_order || rules.left_to_right ||
        has_restrictions(rules))
      return {};
    for (const Number& card : puzzle_.numbers) {
      if (!card.is_whole()) return {};
    }
    Number value;
    std::int64_t said = 0;
    if (!sum(value)) return {};
    if (take('=') && (!digits(said) || value.to_int64() != said)) return {};
    const bool uses_all = may_leave_cards(rules) || taken_ + 1 == 1U << puzzle_.numbers.size();
    if (peek() != '\0' || at_ != text_.size() || !uses_all) return {};
    return value;
  }

 private:
  char peek() {
    while (at_ < text_.size() && (text_[at_] == ' ' || text_[at_] == '$')) ++at_;
    return at_ < text_.size() ? text_[at_] : '\0';
  }

  bool take(char wanted) {
    const bool found = peek() == wanted;
    at_ += found ? 1 : 0;
    return found;
  }

  bool sum(Number& value) {
    if (!product(value)) return false;
    for (char sign = peek(); sign == '+' || sign == '-'; sign = peek()) {
      ++at_;
      Number right;
      if (!product(right) || !step(value, sign == '+' ? Op::add : Op::subtract, right))
        return false;
    }
    return true;
  }

  bool product(Number& value) {
    if (!operand(value)) return false;
    for (char sign = peek(); sign == '*' || sign == '/'; sign = peek()) {
      ++at_;
      Number right;
      if (!operand(right) || !step(value, sign == '*' ? Op::multiply : Op::divide, right))
        return false;
    }
    return true;
  }

  // As apply(), whose call and copy would take a tenth of the time.
  bool step(Number& left, Op op, const Number& right) const {
    const Rules& rules = puzzle_.rules;
    if (!rules.ops.contains(op) || (op == Op::divide && right.sign() == 0)) return false;
    left = calculate(left, op, right);
    return is_legal_result(rules, left);
  }

  bool operand(Number& value) {
    if (take('(')) return sum(value) && take(')');
    std::int64_t whole = 0;
    if (!digits(whole)) return false;
    unsigned equal = 0;
    for (std::size_t card = 0; card < puzzle_.numbers.size(); ++card) {
      equal |= (puzzle_.numbers[card].to_int64() == whole ? 1U : 0U) << card;
    }
    equal &= ~taken_;
    const unsigned first_equal = equal & (~equal + 1);
    taken_ |= first_equal;
    value = whole;
    return equal != 0;
  }

  // A longer number leaves a digit behind, which nothing can read.
  bool digits(std::int64_t& whole) {
    if (!is_digit(peek())) return false;
    const std::size_t end = std::min(text_.size(), at_ + max_digits);
    for (; at_ < end && is_digit(text_[at_]); ++at_) whole = whole * 10 + (text_[at_] - '0');
    return true;
  }

  std::string_view text_;
  const Puzzle& puzzle_;
  std::size_t at_ = 0;
  unsigned taken_ = 0;  // A bit for each card.
};

// Sets the verdict, the cause and the value of `result`, if the answer is plain.
inline bool judge_plain_answer(std::string_view answer, const Puzzle& puzzle, CheckResult& result) {
  result.value = PlainAnswer(answer, puzzle).read();
  if (!result.value) return false;
  const bool solved = *result.value == puzzle.target;
  result.verdict = solved ? Verdict::correct : Verdict::wrong_value;
  result.cause.code = solved ? Cause::Code::solved : Cause::Code::not_target;
  result.cause.value = result.value;
  if (!solved) result.cause.expected = puzzle.target;
  return true;
}

}  // namespace make24
