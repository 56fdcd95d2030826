// The difficulty model of docs/difficulty.md: what a step and a hand cost. The features are those
// of tools/difficulty_features.py. It uses + - * / alone, so every platform gets the same result.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "explain/unfitted.hpp"
#include "make24/expression.hpp"
#include "search/listing/last_steps.hpp"

namespace make24::explain {

// A value as the model sees it: in 65,536ths, and capped. That is enough, as no verdict rests on
// it.
using Amount = std::int64_t;
inline constexpr Amount unit = 1 << 16;

// A value that is not whole gets an odd amount.
inline Amount amount_of(Fraction value) {
  constexpr std::int64_t most = std::int64_t{1} << 40;
  if (value.is_whole()) return std::clamp(value.numerator, -most, most) * unit;
  const double quotient =
      static_cast<double>(value.numerator) / static_cast<double>(value.denominator);
  return static_cast<Amount>(std::clamp<double>(quotient, -most, most) * unit) | 1;
}
inline Amount amount_of(const Number& value) {
  const Number held = value.to_fraction() ? value : value.floor();
  return amount_of(held.to_fraction() ? Fraction(held) : Fraction(value.sign() * INT64_MAX));
}

class Model {
 public:
  struct Operand {
    Mask cards;
    Amount value;
  };

  explicit Model(const Puzzle& puzzle);

  bool has_large_target() const { return target_ >= unfitted::large_target * unit; }

  // `rest` are the cards that the solution has yet to use.
  double step_cost(Operand left, Op op, Operand right, Amount signed_result, Mask rest) const;

  // For solutions that take `used` cards. `lead` is how far the easiest one's cost lies above
  // -ln(sum of exp(-cost)).
  double score(int used, double least_cost, double lead) const;

 private:
  // Of the target, whole and from 2. It has no branch, which would often be mispredicted.
  bool is_factor(Amount value) const {
    const Amount divisor = std::clamp(value, 2 * unit, std::max(2 * unit, target_));
    return (target_ % divisor | (divisor ^ value) | value % unit | (target_ == 0)) == 0;
  }

  Mask cards_of(Amount value) const {
    Mask cards = 0;
    for (unsigned left = count_; left > 0; --left) cards = 2 * cards + (cards_[left - 1] == value);
    return cards;
  }

  int points_for_leaving(Mask rest) const;
  double cost_of_leads() const;
  double hand_cost() const;

  const unsigned count_;
  const Amount target_;
  // The fit favours steps that overshoot 24. Nearly all overshoot a smaller target, to no credit.
  const Amount horizon_;
  const bool only_sums_;
  std::array<Amount, max_numbers> cards_;  // Without their signs, like the target.
  std::array<Mask, max_numbers> equals_;   // For each card, those of its value.
  Mask factors_ = 0;
  Mask ones_ = 0;
};

// The score of one solution, for where the others cannot be counted.
double score_of(const Expression& solution, const Puzzle& puzzle);

// From 0 to 100: the percentage of the classic game's solvable hands that score less.
double difficulty_of(double score);

}  // namespace make24::explain
