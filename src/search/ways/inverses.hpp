// Undoing the steps of the wider rules, exactly. These only propose operands: the caller confirms
// each by taking the step.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <utility>

#include "make24/rules.hpp"

namespace make24::ways {

struct Proposals {
  std::array<Number, 2> values{};
  int count = 0;

  const Number* begin() const { return values.data(); }
  const Number* end() const { return values.data() + count; }
};

// Whether the step's result has the same size whatever the other operand is: `0 * x`, `x * 0`,
// `0 / x`, `x ^ 0`, `0 ^ x`, `1 ^ x` and `(-1) ^ x`.
bool swallows(const Number& operand, Op op, bool is_left);

// Every other operand with which `known`, which must not swallow it, can give `goal`. A base with
// a term of more than `most_bits` bits may be left out.
Proposals other_operands(const Number& known, Op op, bool known_first, const Number& goal,
                         std::size_t most_bits);

// The operand from which a unary step gives `goal`, unless that is `goal` itself.
std::optional<Number> unary_operand(Op op, const Number& goal);

}  // namespace make24::ways
