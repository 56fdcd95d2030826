#include "check/reading.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/arithmetic.hpp"
#include "core/terms.hpp"
#include "make24/expression.hpp"

namespace make24 {
namespace {

using Code = Cause::Code;
using Kind = Term::Kind;

struct Value {
  Number number{};
  Precedence precedence = Precedence::number;
  bool is_combined = false;  // It has an operation with two operands in it.
  std::string digits{};      // As Step has them, if the steps are written.
};

// Recursive descent. The parser has checked the syntax, so every term that is expected is there.
struct ExpressionReader {
  const Terms terms;
  Operands* const operands;  // Null if any number may be used.
  const Rules& rules;
  Meter& meter;
  std::string* const steps;
  Reading& reading;
  std::size_t next = 0;
  bool undefined = false;

  void run() {
    Value value = expression();
    reading.precedence = value.precedence;
    reading.combines = value.is_combined;
    if (!undefined) reading.value = std::move(value.number);
  }

  bool at(Kind kind) const { return next < terms.size() && terms[next].kind == kind; }
  bool at(Op op) const { return next < terms.size() && terms[next].is(op); }

  Value expression() {
    if (!rules.flat) return sum();
    Value value = signed_operand();
    while (at(Kind::operation)) extend(value, &ExpressionReader::signed_operand);
    return value;
  }

  Value sum() {
    Value value = product();
    while (at(Op::add) || at(Op::subtract)) extend(value, &ExpressionReader::product);
    return value;
  }

  Value product() {
    Value value = signed_operand();
    while (at(Op::multiply) || at(Op::divide)) extend(value, &ExpressionReader::signed_operand);
    return value;
  }

  // A sign binds less tightly than a power: `-2 ^ 2` is -4.
  Value signed_operand() {
    const std::size_t start = next;
    while (at(Kind::negation)) ++next;
    std::size_t signs = next - start;
    Value value;
    if (signs > 0 && irrational(-1, value)) {
      --signs;
    } else if (!irrational(1, value)) {
      if (at(Kind::number)) {
        number(start, signs, value);
      } else {
        value = enclosed();
      }
    }
    for (; at(Kind::postfix); ++next) step(value, terms[next].op, {});
    if (at(Op::power) && !rules.flat) extend(value, &ExpressionReader::signed_operand);
    for (; signs > 0; --signs) step(value, Op::negate, {});
    return value;
  }

  // A bracket, or a root. A root takes just the number or bracket after it: `√9!` is 3!.
  Value enclosed() {
    const std::size_t start = next;
    while (at(Kind::function) || at(Kind::negation)) ++next;
    std::size_t prefixes = next - start;
    Value value;
    if (at(Kind::open)) {
      ++next;
      value = expression();
      ++next;
    } else {
      plain_number(value);
    }
    for (; prefixes > 0; --prefixes) {
      step(value, terms[start + prefixes - 1].op, {});
    }
    return value;
  }

  // Reads a number that has `signs` minus signs before it, from `start`. A fraction, a negative
  // number or both may be one number of the pool; that takes one of the signs.
  void number(std::size_t start, std::size_t& signs, Value& value) {
    const bool may_be_fraction = at_fraction(start);
    if (signs > 0) {
      if ((may_be_fraction && fraction(-1, value)) || negative(value)) {
        --signs;
        return;
      }
    }
    if (!may_be_fraction || !fraction(1, value)) plain_number(value);
  }

  void plain_number(Value& value) {
    const Term& term = terms[next];
    ++next;
    value.number = term.value;
    if (operands == nullptr) return;
    if (operands->take_spelled(term)) {
      if (steps != nullptr) value.digits = term.digits;
    } else {
      value.precedence = operands->take(term.value);
    }
  }

  // Whether the term there takes the number before it away from a sign or a fraction bar.
  bool binds_tightly(std::size_t position) const {
    if (position >= terms.size()) return false;
    return terms[position].kind == Kind::postfix || (terms[position].is(Op::power) && !rules.flat);
  }

  bool at_fraction(std::size_t start) const {
    if (terms.size() - next < 3 || !terms[next + 1].is(Op::divide)) return false;
    const Term& bar = terms[next + 1];
    const Term& denominator = terms[next + 2];
    if (denominator.kind != Kind::number || binds_tightly(next + 3)) return false;
    if (!terms[next].value.is_whole() || !denominator.value.is_whole() ||
        denominator.value.sign() == 0) {
      return false;
    }
    if (rules.flat && !bar.tight) return false;
    if (start == 0) return true;
    // In `8 / 1/3` the spaces show that `1/3` is one number.
    const Term& before = terms[start - 1];
    return before.is(Op::divide) ? bar.tight && !before.tight : !before.is(Op::power);
  }

  bool fraction(int sign, Value& value) {
    if (operands != nullptr && !operands->holds_fraction()) return false;
    const Number quotient = terms[next].value / terms[next + 2].value * sign;
    return !quotient.is_whole() && one_number(quotient, 3, terms[next + 1].tight, value);
  }

  bool negative(Value& value) {
    if (terms[next].value.sign() == 0 || binds_tightly(next + 1)) return false;
    return one_number(-terms[next].value, 1, true, value);
  }

  // An earlier step may have left a value such as `sqrt(48)`, `4√3` or `-sqrt(sqrt(3/2))`.
  bool irrational(int sign, Value& value) {
    if (!rules.roots || operands == nullptr || !operands->holds_fraction()) return false;
    const bool has_factor =
        at(Kind::number) && next + 2 < terms.size() && terms[next + 1].is(Op::multiply);
    const std::size_t start = has_factor ? next + 2 : next;
    Reading alone;
    const Rules notation = lenient(rules);
    ExpressionReader ahead{terms, nullptr, notation, meter, nullptr, alone, start};
    if (!ahead.at(Kind::function)) return false;
    Value root = ahead.enclosed();
    if (has_factor) ahead.step(root, Op::multiply, {terms[next].value});
    if (ahead.undefined || root.number.is_rational()) return false;
    if ((sign < 0 || has_factor) && binds_tightly(ahead.next)) return false;
    const auto is_work = [](const Term& term) {
      return term.kind == Kind::postfix || (term.kind == Kind::operation && !term.is(Op::divide));
    };
    return std::none_of(&terms[start], terms.data() + ahead.next, is_work) &&
           one_number(root.number * sign, ahead.next - next, true, value);
  }

  // Reads the next `length` terms as that number, if the pool has it and the choices say so.
  bool one_number(const Number& meant, std::size_t length, bool preferred, Value& value) {
    if (operands != nullptr) {
      if (!operands->chooses_number(meant, preferred)) return false;
      value.precedence = operands->take(meant);
    }
    value.number = meant;
    next += length;
    return true;
  }

  // Applies the next operator to `left` and to what `read_right` reads.
  void extend(Value& left, Value (ExpressionReader::*read_right)()) {
    const Op op = terms[next].op;
    ++next;
    const Value right = (this->*read_right)();
    if (rules.left_to_right && right.is_combined) forbid(Code::not_left_to_right, left, op, right);
    step(left, op, right);
    left.is_combined = true;
  }

  void forbid(Code code, const Value& left, Op op, const Value& right) {
    if (reading.illegal || undefined) return;
    reading.illegal =
        make_fault({.code = code, .text = operation_text(left.number, op, right.number)});
  }

  // Puts the result in place of `left`. An illegal step is recorded, and calculated all the same.
  void step(Value& left, Op op, const Value& right) {
    reading.has_operation = true;
    if (undefined) return;
    std::optional<Number> result = apply(rules, left.number, op, right.number);
    if (!result) {
      if (!reading.illegal) reading.illegal = illegal_step(rules, left.number, op, right.number);
      result = apply(lenient(rules), left.number, op, right.number);
    }
    if (!rules.brackets && !needs_no_brackets(left.precedence, op, right.precedence)) {
      forbid(Code::needs_brackets, left, op, right);
    }
    const bool says_nothing =
        op == Op::root && result && !result->is_rational() && !reading.illegal;
    if (steps != nullptr && !says_nothing) write_step(left, op, right, result);
    undefined = !result;
    if (!result || is_calculation(left.number, op, *result)) reading.calculates = true;
    if (result) {
      spend_on(left.number);
      spend_on(*result);
      left.number = std::move(*result);
    }
    left.precedence = operator_of(op).precedence;
    if (!left.digits.empty()) left.digits = says_nothing ? "sqrt(" + left.digits + ")" : "";
  }

  // Reducing a fraction takes time that grows with the square of its length.
  void spend_on(const Number& number) const {
    if (number.to_fraction()) return;
    const std::size_t words = BigTerms::bits(number) / 64;
    meter.spend(1000 + 16 * words * words);
  }

  void write_step(const Value& left, Op op, const Value& right,
                  const std::optional<Number>& result) const {
    const std::string line =
        Step{left.number, op, right.number, result.value_or(0), left.digits, right.digits}
            .to_string();
    *steps += result ? line : line.substr(0, line.find(" = "));
    *steps += '\n';
  }
};

Reading restated(Terms terms, const Rules& rules, Meter& meter) {
  Reading reading;
  ExpressionReader{terms, nullptr, lenient(rules), meter, nullptr, reading}.run();
  return reading;
}

}  // namespace

Reading read(Terms terms, const Pool& pool, const Rules& rules, Choices& choices, Meter& meter,
             std::string* steps) {
  Reading reading;
  Operands operands(pool, rules, choices, reading);
  ExpressionReader{terms, &operands, rules, meter, steps, reading}.run();
  return reading;
}

std::optional<Number> value_of(Terms terms, const Rules& rules, Meter& meter) {
  if (terms.size() == 1) return terms[0].value;
  return restated(terms, rules, meter).value;
}

Fault why_no_value(Terms terms, const Rules& rules, Meter& meter) {
  return restated(terms, rules, meter).illegal;
}

}  // namespace make24
