#pragma once

#include <algorithm>
#include <numeric>

#include "make24/rules.hpp"
#include "model/arithmetic.hpp"
#include "search/parts/fraction.hpp"

namespace make24 {

// Whether |value| is past `size`. False if that is boundless.
inline bool is_past(Fraction value, Weight size) {
  const auto above = static_cast<Weight>(std::abs(value.above));
  return above > weight_of_step(size, static_cast<Weight>(value.below));
}
inline bool is_past(const Number& value, Weight size) {
  if (size >= limit_of_int64) return false;
  return magnitude(value) > static_cast<std::int64_t>(size);
}

// Whether no step gives less than an operand: only + and *, on cards of at least 1.
inline bool only_grows(std::span<const Number> cards, const Rules& rules) {
  if (rules.ops.contains(Op::subtract) || rules.ops.contains(Op::divide)) return false;
  return std::all_of(cards.begin(), cards.end(), [](const Number& card) { return card >= 1; });
}

// Limits on what some cards can make together.
struct Extent {
  Weight weight = 1;    // No value is heavier,
  Weight size = 1;      // nor larger in size,
  Weight least = 0;     // nor smaller in size,
  int least_sign = -1;  // nor lower in sign.
  Weight divisor = 1;   // If this is past 1, every value is a whole multiple of it.

  // False is a proof that the cards cannot make the value.
  bool admits(Fraction value) const {
    const auto above = static_cast<Weight>(std::abs(value.above));
    const auto below = static_cast<Weight>(value.below);
    if (is_past(value, size) || above < weight_of_step(least, below)) return false;
    if (value.sign() < least_sign) return false;
    if (divisor > 1 && above % weight_of_step(divisor, below) != 0) return false;
    if (value.weight() <= weight || above == 0) return true;
    if (below == 1 || below > weight_of_step(weight, above)) return false;
    // One remainder first shortens the gcd.
    const Weight smaller = std::min(above, below);
    const Weight common = std::gcd(std::max(above, below) % smaller, smaller);
    return value.weight() <= weight_of_step(weight, common);
  }
  bool admits(const Number& value) const {
    if (!value.to_fraction()) return weight >= limit_of_int64;
    return admits(Fraction(value));
  }
};

// Sums up the cards of an extent one at a time.
class ExtentOfCards {
 public:
  ExtentOfCards(const Rules& rules, bool grows)
      : has_products_(rules.ops.contains(Op::multiply) || rules.ops.contains(Op::divide)),
        stays_whole_(!rules.fractions),
        grows_(grows),
        least_sign_(rules.ops.contains(Op::subtract) ? -1 : 1),
        divisor_(rules.ops.contains(Op::divide) ? 1 : 0) {}

  void add(const Number& card) {
    weight_ = weight_of_step(weight_, weight_of(card));
    const std::optional<std::int64_t> whole = card.to_int64();
    product_ =
        weight_of_step(product_, whole && stays_whole_ ? factor_of_whole(*whole) : weight_of(card));
    least_sign_ = std::min(least_sign_, card.sign());
    if (divisor_ != 1)
      divisor_ = std::gcd(divisor_, static_cast<Weight>(std::abs(whole.value_or(1))));
    if (has_products_ && !grows_) return;
    const std::optional<Number::Fraction> terms = card.to_fraction();
    if (!terms) {
      sum_ = boundless;
      return;
    }
    const auto rounded_down = static_cast<Weight>(std::abs(terms->numerator) / terms->denominator);
    sum_ = plus(sum_, rounded_down + (card.is_whole() ? 0 : 1));
    // From 2 on a product is at least the sum, so where values grow only a smaller card can vanish.
    if (grows_ && (rounded_down >= 2 || !has_products_)) least_ = plus(least_, rounded_down);
  }

  Extent extent() const {
    return {weight_, has_products_ ? product_ : sum_, least_, least_sign_, divisor_};
  }

 private:
  static Weight plus(Weight left, Weight right) {
    return std::min(left, boundless - right) + right;
  }

  bool has_products_;
  bool stays_whole_;
  bool grows_;
  int least_sign_;  // Without -, no step gives a lower sign than its operands have.
  Weight divisor_;  // Without /, what divides the operands divides the result.
  Weight weight_ = 1;
  Weight product_ = 1;
  Weight sum_ = 0;
  Weight least_ = 0;
};

inline Extent extent_of(std::span<const Number> cards, const Rules& rules) {
  ExtentOfCards total(rules, !rules.subset && only_grows(cards, rules));
  for (const Number& card : cards) total.add(card);
  return total.extent();
}

}  // namespace make24
