// The table of operators. Printing, the checks of a step and the plain methods all work from it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "make24/rules.hpp"

namespace make24 {

// How tightly the outermost operation of an expression binds. A card is a `number`.
enum class Precedence : unsigned char { sum, product, sign, power, root, factorial, number };

// a + b, -a, a!, sqrt(a), and the two that only write a number: ab and .a
enum class Notation : unsigned char { infix, prefix, postfix, function, digits };

// The exact result of a step, or why it has none.
struct Outcome {
  Number value{};
  std::optional<Violation> violation{};
};

// It may answer `too_large` for a result with a term of more than `most_bits` bits.
using Calculation = Outcome(const Number& left, const Number& right, std::size_t most_bits);

namespace exactly {
Calculation add, subtract, multiply, divide, power, factorial, root, negate;
}

struct Operator {
  Op op;
  std::string_view spelling;
  int arity;
  Notation notation;
  Precedence precedence;
  Precedence least_left;  // An operand that binds less tightly than this needs brackets.
  Precedence least_right;
  bool Rules::*allowed_by;  // Null for the four that `Rules::ops` allows.
  Calculation* calculate;   // Null for what is no step: see model/digits.hpp.
};

// clang-format off
inline constexpr Operator operators[] = {
  {Op::add,       "+",    2, Notation::infix,    Precedence::sum,       Precedence::sum,     Precedence::product, nullptr,               exactly::add},
  {Op::subtract,  "-",    2, Notation::infix,    Precedence::sum,       Precedence::sum,     Precedence::product, nullptr,               exactly::subtract},
  {Op::multiply,  "*",    2, Notation::infix,    Precedence::product,   Precedence::product, Precedence::sign,    nullptr,               exactly::multiply},
  {Op::divide,    "/",    2, Notation::infix,    Precedence::product,   Precedence::product, Precedence::sign,    nullptr,               exactly::divide},
  {Op::power,     "^",    2, Notation::infix,    Precedence::power,     Precedence::root,    Precedence::sign,    &Rules::powers,        exactly::power},
  {Op::factorial, "!",    1, Notation::postfix,  Precedence::factorial, Precedence::number,  Precedence::number,  &Rules::factorials,    exactly::factorial},
  {Op::root,      "sqrt", 1, Notation::function, Precedence::root,      Precedence::root,    Precedence::number,  &Rules::roots,         exactly::root},
  {Op::negate,    "-",    1, Notation::prefix,   Precedence::sign,      Precedence::power,   Precedence::number,  &Rules::unary_minus,   exactly::negate},
  {Op::join,      "",     2, Notation::digits,   Precedence::number,    Precedence::number,  Precedence::number,  &Rules::join,          nullptr},
  {Op::point,     ".",    1, Notation::digits,   Precedence::number,    Precedence::number,  Precedence::number,  &Rules::decimal_point, nullptr},
};
// clang-format on

constexpr const Operator& operator_of(Op op) { return operators[static_cast<int>(op)]; }

// Whether it is one of `all_ops`.
constexpr bool is_classic(Op op) { return op <= Op::divide; }

constexpr bool is_step(Op op) { return operator_of(op).notation != Notation::digits; }

inline bool allows(const Rules& rules, Op op) {
  return is_classic(op) ? rules.ops.contains(op) : rules.*operator_of(op).allowed_by;
}

// Whether `op` can be written over operands that bind so, with no brackets. A root counts as the
// sign √, which can stand before a number or another root: √9 needs none, √(4 + 5) and (√9)! do.
constexpr bool needs_no_brackets(Precedence left, Op op, Precedence right = Precedence::number) {
  return left >= operator_of(op).least_left && right >= operator_of(op).least_right;
}

// The result of a step, or the first rule that it breaks. This is apply() and violation() in one.
Outcome take_step(const Rules& rules, const Number& left, Op op, const Number& right = {});

// Throws InputError if the step has no exact result.
Number calculate_by_table(const Number& left, Op op, const Number& right);

[[noreturn]] void refuse_division_by_zero();

}  // namespace make24
