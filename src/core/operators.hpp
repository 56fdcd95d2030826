// The table of operators. Reading, printing, checking, every search and the hints work from it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "make24/rules.hpp"

namespace make24 {

// How tightly the outermost operation of an expression binds. A card is a `number`.
enum class Precedence : unsigned char { sum, product, sign, power, root, factorial, number };

// a + b, -a, a!, sqrt(a), and those that only write a number: ab, .a and .(a)
enum class Notation : unsigned char { infix, prefix, postfix, function, digits };

// How far a calculation must go. Past these it may answer `too_large` or `irrational`.
struct Limits {
  std::size_t bits;             // In a term of the result, or of the fraction under its roots.
  int depth = 0;                // Of those roots.
  bool only_multiples = false;  // Past 63 bits, only multiples of 20! are wanted.
};

// The exact result of a step, or why it has none.
struct Outcome {
  Number value{};
  std::optional<Violation> violation{};
};

// Where 0, 1 or -1 swallows the other operand, any value of some sort will do.
enum class Sort : unsigned char { any, nonzero, positive, even, odd };

// All that an operand can be. With neither `value` nor `sort`, there is nothing.
struct Need {
  std::optional<Number> value{};
  bool either_sign = false;  // The negative of `value` serves too.
  std::optional<Sort> sort{};
};

// A unary step ignores `right` and `known`. Read backward, it is left out where it does nothing.
using Calculation = Outcome(const Number& left, const Number& right, Limits limits);
using Undoing = Need(const Number& goal, const Number& known, bool known_is_left, Limits limits);

namespace forward {
Calculation add, subtract, multiply, divide, power, factorial, double_factorial, root, negate;
}
namespace backward {
Undoing add, subtract, multiply, divide, power, factorial, double_factorial, root, negate;
}

struct Operator {
  Op op;
  std::string_view spelling;
  std::string_view names{};  // What else an answer may write before the operands, parted by spaces.
  int arity = 2;
  Notation notation = Notation::infix;
  Precedence precedence = Precedence::number;
  Precedence least_left = Precedence::number;  // An operand that binds less tightly needs brackets.
  Precedence least_right = Precedence::number;
  bool Rules::*allowed_by = nullptr;  // Null for the four that `Rules::ops` allows.
  Calculation* calculate = nullptr;   // Both are null for what is no step: see core/digits.hpp.
  Undoing* undo = nullptr;
  int blemish = 0;    // Between solutions with equally many extras, the lower total wins.
  int obscurity = 0;  // Of the extras in a solution, the hint names the highest.
  std::string_view hint_name{};
  std::string_view hint{};
};

// clang-format off
inline constexpr Operator operators[] = {
  {.op = Op::add, .spelling = "+",
   .precedence = Precedence::sum, .least_left = Precedence::sum, .least_right = Precedence::product,
   .calculate = forward::add, .undo = backward::add},

  {.op = Op::subtract, .spelling = "-",
   .precedence = Precedence::sum, .least_left = Precedence::sum, .least_right = Precedence::product,
   .calculate = forward::subtract, .undo = backward::subtract},

  {.op = Op::multiply, .spelling = "*",
   .precedence = Precedence::product, .least_left = Precedence::product, .least_right = Precedence::sign,
   .calculate = forward::multiply, .undo = backward::multiply},

  {.op = Op::divide, .spelling = "/",
   .precedence = Precedence::product, .least_left = Precedence::product, .least_right = Precedence::sign,
   .calculate = forward::divide, .undo = backward::divide, .blemish = 1},

  {.op = Op::power, .spelling = "^", .names = "pow",
   .precedence = Precedence::power, .least_left = Precedence::root, .least_right = Precedence::sign,
   .allowed_by = &Rules::powers, .calculate = forward::power, .undo = backward::power,
   .blemish = 3, .obscurity = 4,
   .hint_name = "use_power", .hint = "Try raising one value to the power of another."},

  {.op = Op::factorial, .spelling = "!", .names = "factorial", .arity = 1, .notation = Notation::postfix,
   .precedence = Precedence::factorial,
   .allowed_by = &Rules::factorials, .calculate = forward::factorial, .undo = backward::factorial,
   .blemish = 2, .obscurity = 5,
   .hint_name = "use_factorial", .hint = "Try a factorial."},

  {.op = Op::root, .spelling = "sqrt", .names = "√ sqrt", .arity = 1, .notation = Notation::function,
   .precedence = Precedence::root, .least_left = Precedence::root,
   .allowed_by = &Rules::roots, .calculate = forward::root, .undo = backward::root,
   .blemish = 1, .obscurity = 3,
   .hint_name = "use_root", .hint = "Try a square root."},

  {.op = Op::negate, .spelling = "-", .arity = 1, .notation = Notation::prefix,
   .precedence = Precedence::sign, .least_left = Precedence::power,
   .allowed_by = &Rules::unary_minus, .calculate = forward::negate, .undo = backward::negate,
   .blemish = 4, .obscurity = 1,
   .hint_name = "use_minus_sign", .hint = "Try a minus sign before a value."},

  {.op = Op::join, .spelling = "", .notation = Notation::digits,
   .allowed_by = &Rules::join, .obscurity = 2,
   .hint_name = "join_digits", .hint = "Try writing numbers side by side, as one."},

  {.op = Op::point, .spelling = ".", .arity = 1, .notation = Notation::digits,
   .allowed_by = &Rules::decimal_point, .blemish = 2, .obscurity = 6,
   .hint_name = "use_decimal_point", .hint = "Try a decimal point."},

  {.op = Op::double_factorial, .spelling = "!!", .arity = 1, .notation = Notation::postfix,
   .precedence = Precedence::factorial,
   .allowed_by = &Rules::double_factorials, .calculate = forward::double_factorial, .undo = backward::double_factorial,
   .blemish = 5, .obscurity = 7,
   .hint_name = "use_double_factorial", .hint = "Try a double factorial: 6!! is 6 * 4 * 2."},

  {.op = Op::recur, .spelling = "(", .arity = 1, .notation = Notation::digits,
   .allowed_by = &Rules::recurring, .blemish = 5, .obscurity = 8,
   .hint_name = "use_recurring_decimal", .hint = "Try a recurring decimal: .(4) is 4/9."},
};
// clang-format on

constexpr const Operator& operator_of(Op op) { return operators[static_cast<int>(op)]; }

// Whether it is one of `all_ops`.
constexpr bool is_classic(Op op) { return op <= Op::divide; }

constexpr bool is_step(Op op) { return operator_of(op).notation != Notation::digits; }

inline bool allows(const Rules& rules, Op op) {
  return is_classic(op) ? rules.ops.contains(op) : rules.*operator_of(op).allowed_by;
}

inline bool allows_irrational(const Rules& rules) {
  return rules.roots && rules.fractions && !rules.rational;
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
