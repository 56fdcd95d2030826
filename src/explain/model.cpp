// What a hand costs, and the score.

#include "explain/model.hpp"

#include "explain/fitted.hpp"
#include "explain/points.hpp"
#include "explain/unfitted.hpp"

namespace make24::explain {

using listing::first_card;

Model::Model(const Puzzle& puzzle)
    : count_(puzzle.numbers.size()),
      target_(std::abs(amount_of(puzzle.target))),
      horizon_(std::max(target_, 24 * unit)),
      only_sums_(!puzzle.rules.ops.contains(Op::multiply) &&
                 !puzzle.rules.ops.contains(Op::divide)) {
  for (unsigned card = 0; card < count_; ++card) {
    cards_[card] = std::abs(amount_of(puzzle.numbers[card]));
    factors_ |= static_cast<Mask>(is_factor(cards_[card])) << card;
  }
  for (unsigned card = 0; card < count_; ++card) equals_[card] = cards_of(cards_[card]);
  ones_ = cards_of(unit);
}

// Trees multiply with each card past four, so they count for less.
double Model::score(int used, double least_cost, double lead) const {
  const double shrink = 3.0 / std::max(3, used - 1);
  return shrink * (hand_cost() + least_cost - shrink * lead) +
         unfitted::extra_step * std::max(0, used - 4) +
         unfitted::saved_step * std::max(0, 4 - used) +
         unfitted::spare_card * (static_cast<int>(count_) - used);
}

double Model::score_of_extra(Op op) {
  if (op == Op::join) return unfitted::join;
  if (!is_step(op)) return unfitted::decimal_point;
  return op == Op::power ? unfitted::power : unfitted::unary_step;
}

// First steps that look promising, whether or not they lead anywhere. Equal pairs count once.
double Model::cost_of_leads() const {
  int to_factors = 0;
  bool factor_pair = false;
  for (unsigned one = 0; one < count_; ++one) {
    if (first_card(equals_[one]) != one) continue;
    for (unsigned other = one + 1; other < count_; ++other) {
      if (first_card(equals_[other] & ~(1U << one)) != other) continue;
      const Amount low = std::min(cards_[one], cards_[other]);
      const Amount high = std::max(cards_[one], cards_[other]);
      to_factors += is_factor(high + low) + is_factor(high - low);
      if (low != 0 && high % low == 0 && high / low <= target_ / unit) {
        to_factors += is_factor(high / low * unit);
      }
      Amount product = 0;
      if (__builtin_mul_overflow(low, high, &product) || product / unit > target_) continue;
      to_factors += is_factor(product / unit);
      factor_pair |= product / unit == target_;
    }
  }
  // Scaled to the six pairs of a hand of four.
  const double per_pair = 6 / std::max(6.0, count_ * (count_ - 1) / 2.0);
  return fitted::first_steps_to_factors * to_factors / 4 * per_pair +
         fitted::has_factor_pair * factor_pair;
}

double Model::hand_cost() const {
  if (only_sums_) return unfitted::sums_hand;
  Amount sum = 0;
  double oversize = 0;
  for (unsigned card = 0; card < count_; ++card) {
    sum += cards_[card];
    oversize += excess_size(cards_[card], 13);
  }
  const int points = when(fitted::sum_is_target, sum == target_) + when(fitted::has_1, ones_ != 0) +
                     when(fitted::has_9, cards_of(9 * unit) != 0) +
                     when(fitted::has_10, cards_of(10 * unit) != 0);
  return points / points_in_one + cost_of_leads() +
         fitted::factor_cards * std::popcount(factors_) * 4 / std::max(4U, count_) +
         unfitted::oversize * (excess_size(target_, 24) + oversize / count_) / size_unit;
}

}  // namespace make24::explain
