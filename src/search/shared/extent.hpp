#pragma once

#include <algorithm>
#include <numeric>

#include "core/arithmetic.hpp"
#include "make24/rules.hpp"
#include "search/shared/fraction.hpp"

namespace make24 {

// Whether |value| is past `size`. False if that is boundless.
inline bool is_past(Fraction value, Weight size) {
  const auto numerator = static_cast<Weight>(std::abs(value.numerator));
  return numerator > weight_of_step(size, static_cast<Weight>(value.denominator));
}
inline bool is_past(const Number& value, Weight size) {
  if (size >= limit_of_int64) return false;
  return magnitude(value) > static_cast<std::int64_t>(size);
}

// Whether no step gives less than an operand: only + and *, on cards of at least 1.
inline bool only_grows(std::span<const Number> cards, const Rules& rules) {
  if (rules.ops.contains(Op::subtract) || rules.ops.contains(Op::divide)) return false;
  if (has_extras(rules)) return false;
  return std::all_of(cards.begin(), cards.end(), [](const Number& card) { return card >= 1; });
}

// Limits on what some cards can make together.
struct Extent {
  Weight height = 1;      // No value has a larger term,
  Weight size = 1;        // nor is larger in size,
  Weight least = 0;       // nor smaller in size,
  int least_sign = -1;    // nor lower in sign.
  Weight divisor = 1;     // If this is past 1, every value is a whole multiple of it.
  Weight parity_bit = 0;  // Every whole value has this bit
  Weight parity = 0;      // as this has it.

  Weight largest() const { return std::min(height, size); }

  // False is a proof that the cards cannot make the value.
  bool admits(Fraction value) const {
    const auto numerator = static_cast<Weight>(std::abs(value.numerator));
    const auto denominator = static_cast<Weight>(value.denominator);
    if (is_past(value, size) || numerator < weight_of_step(least, denominator)) return false;
    if (value.sign() < least_sign) return false;
    if (divisor > 1 && numerator % weight_of_step(divisor, denominator) != 0) return false;
    if (denominator == 1 && ((numerator ^ parity) & parity_bit) != 0) return false;
    const Weight larger = value.height();
    if (larger <= height || numerator == 0) return true;
    const Weight smaller = std::min(numerator, denominator);
    if (larger > weight_of_step(height, smaller)) return false;
    // One remainder first shortens the gcd.
    return larger <= weight_of_step(height, std::gcd(larger % smaller, smaller));
  }
  bool admits(const Number& value) const {
    if (!value.to_fraction()) return height >= limit_of_int64;
    return admits(Fraction(value));
  }
};

// The other extras leave no such limits.
inline bool has_extent(const Rules& rules) {
  return !has_unbounded_steps(rules) && !rules.roots && !has_numerals(rules);
}

// Sums up the cards of an extent one at a time.
class ExtentOfCards {
 public:
  // `grows` is only_grows() of the whole hand.
  ExtentOfCards(const Rules& rules, bool grows, bool uses_all)
      : has_products_(rules.ops.contains(Op::multiply) || rules.ops.contains(Op::divide)),
        stays_whole_(!rules.fractions),
        grows_(grows && uses_all),
        has_parity_(!has_products_ && uses_all),
        least_sign_(rules.ops.contains(Op::subtract) || rules.unary_minus ? -1 : 1),
        divisor_(rules.ops.contains(Op::divide) ? 1 : 0) {}

  void add(const Number& card) {
    height_ = height_with(height_, card);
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
      has_parity_ = false;
      return;
    }
    const auto rounded_down = static_cast<Weight>(std::abs(terms->numerator) / terms->denominator);
    has_parity_ = has_parity_ && whole;
    sum_ = plus(sum_, rounded_down + (card.is_whole() ? 0 : 1));
    // From 2 on a product is at least the sum, so where values grow only a smaller card can vanish.
    if (grows_ && (rounded_down >= 2 || !has_products_)) least_ = plus(least_, rounded_down);
  }

  Extent extent() const {
    // To turn a sign changes a sum by twice a card, and so by an even multiple of the divisor.
    const Weight parity_bit = has_parity_ && sum_ != boundless ? divisor_ & (0 - divisor_) : 0;
    return {height_, has_products_ ? product_ : sum_, least_, least_sign_, divisor_, parity_bit,
            sum_};
  }

 private:
  static Weight plus(Weight left, Weight right) {
    return std::min(left, boundless - right) + right;
  }

  bool has_products_;
  bool stays_whole_;
  bool grows_;
  bool has_parity_;
  int least_sign_;  // Without -, no step gives a lower sign than its operands have.
  Weight divisor_;  // Without /, what divides the operands divides the result.
  Weight height_ = 1;
  Weight product_ = 1;
  Weight sum_ = 0;
  Weight least_ = 0;
};

inline Extent extent_of(std::span<const Number> cards, const Rules& rules) {
  if (!has_extent(rules)) return {boundless, boundless};
  ExtentOfCards total(rules, only_grows(cards, rules), !may_leave_cards(rules));
  for (const Number& card : cards) total.add(card);
  return total.extent();
}

}  // namespace make24
