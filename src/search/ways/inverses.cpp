#include "search/ways/inverses.hpp"

#include <algorithm>
#include <cassert>

#include "model/arithmetic.hpp"
#include "model/big_terms.hpp"

namespace make24::ways {
namespace {

Proposals just(const Number& value) { return {{value}, 1}; }
Proposals either_sign(const Number& value) { return {{value, -value}, value.sign() == 0 ? 1 : 2}; }

Number longer_term(const Number& number) {
  return std::max(magnitude(BigTerms::numerator(number)), BigTerms::denominator(number));
}

// The exponent that turns one whole number from 2 into another from 1, if it is rational. Then both
// are powers of one number, so Euclid's algorithm can divide where it usually subtracts.
std::optional<Number> logarithm(const Number& base, Number power) {
  std::int64_t whole_part = 0;
  for (; power >= base; ++whole_part) {
    power = power / base;
    if (!power.is_whole()) return std::nullopt;
  }
  if (power == 1) return whole_part;
  const std::optional<Number> inverse = logarithm(power, base);
  if (!inverse) return std::nullopt;
  return whole_part + 1 / *inverse;
}

// A power raises both terms alike, and a negative exponent only exchanges them.
Proposals exponents(const Number& base, const Number& goal) {
  if (goal.sign() == 0) return {};
  const std::optional<Number> size = logarithm(longer_term(base), longer_term(goal));
  return size ? either_sign(*size) : Proposals();
}

Proposals bases(const Number& exponent, const Number& goal, std::size_t most_bits) {
  const Outcome size = exactly::power(magnitude(goal), 1 / exponent, most_bits);
  return size.violation ? Proposals() : either_sign(size.value);
}

// 0! is 1; 1! and 2! change nothing.
std::optional<Number> factorial_operand(const Number& goal) {
  if (goal == 1) return 0;
  std::int64_t rest = goal.to_int64().value_or(0);
  std::int64_t factor = 1;
  while (rest > 1 && rest % (factor + 1) == 0) {
    ++factor;
    rest /= factor;
  }
  if (rest != 1 || factor < 3) return std::nullopt;
  return factor;
}

}  // namespace

bool swallows(const Number& operand, Op op, bool is_left) {
  if (is_additive(op)) return false;
  if (operand.sign() == 0) return is_left || op != Op::divide;
  return op == Op::power && is_left && (operand == 1 || operand == -1);
}

Proposals other_operands(const Number& known, Op op, bool known_first, const Number& goal,
                         std::size_t most_bits) {
  assert(!swallows(known, op, known_first));
  switch (op) {
    case Op::add:
      return just(goal - known);
    case Op::subtract:
      return just(known_first ? known - goal : goal + known);
    case Op::multiply:
      return just(goal / known);
    case Op::divide:
      if (!known_first) return just(goal * known);
      return goal.sign() == 0 ? Proposals() : just(known / goal);
    default:
      assert(op == Op::power);
      return known_first ? exponents(known, goal) : bases(known, goal, most_bits);
  }
}

std::optional<Number> unary_operand(Op op, const Number& goal) {
  if (goal.sign() == 0) return std::nullopt;
  if (op == Op::negate) return -goal;
  if (op == Op::factorial) return factorial_operand(goal);
  assert(op == Op::root);
  if (goal.sign() < 0 || goal == 1) return std::nullopt;
  return goal * goal;
}

}  // namespace make24::ways
