#include "explain/model.hpp"

#include "explain/fitted.hpp"
#include "model/arithmetic.hpp"

namespace make24::explain {
namespace {

using ways::first_card;
using ways::is_single;

// For what the data does not cover. These are set by judgement, so that the usual games have
// puzzles of several levels.
namespace unfitted {
constexpr double negative = 1;
constexpr double oversize = 0.05;  // For each doubling past cards of 13 or a target of 24.
constexpr double extra_step = 0.6;
constexpr double saved_step = -2;
constexpr double spare_card = -0.3;
constexpr double giving_up = 10;
constexpr double power = 1;
constexpr double unary_step = 1.2;
constexpr double join = 2.5;  // It also saves a step.
constexpr double decimal_point = 2;
}  // namespace unfitted

// Steps are costed in whole points: weights come in hundredths, and sizes in 32nds.
constexpr int size_unit = 32;
constexpr double points_in_one = 100 * size_unit;

// The weight times `size`, if all the conditions hold. A branch would often be mispredicted.
template <class... Condition>
constexpr int scaled(double weight, int size, Condition... holds) {
  const auto hundredths = static_cast<int>(100 * weight + (weight < 0 ? -0.5 : 0.5));
  return hundredths * size * (static_cast<int>(holds) & ... & 1);
}
template <class... Condition>
constexpr int when(double weight, Condition... holds) {
  return scaled(weight, size_unit, holds...);
}

// About log2(1 + value) up to `most`, in straight lines between powers of two.
int rough_size(Amount value, Amount most = 63) {
  const auto above = static_cast<unsigned>(1 + std::min(value / unit, most));
  const auto power = static_cast<int>(std::bit_width(above)) - 1;
  return (power - 1) * size_unit + static_cast<int>(above * size_unit >> power);
}

int excess_size(Amount value, int usual) {
  return std::max(0, rough_size(value, 1'000'000) - rough_size(usual * unit));
}

bool is_whole(Amount value) { return (value & (unit - 1)) == 0; }
bool is_even(Amount value) { return (value & (2 * unit - 1)) == 0; }

}  // namespace

Model::Model(const Puzzle& puzzle)
    : count_(puzzle.numbers.size()), target_(std::abs(amount_of(puzzle.target))) {
  for (unsigned card = 0; card < count_; ++card) {
    cards_[card] = std::abs(amount_of(puzzle.numbers[card]));
    factors_ |= static_cast<Mask>(is_factor(cards_[card])) << card;
  }
  for (unsigned card = 0; card < count_; ++card) equals_[card] = cards_of(cards_[card]);
  ones_ = cards_of(unit);
}

bool Model::is_factor(Amount value) const {
  const Amount divisor = std::clamp(value, 2 * unit, std::max(2 * unit, target_));
  return (target_ % divisor | (divisor ^ value) | value % unit | (target_ == 0)) == 0;
}

Mask Model::cards_of(Amount value) const {
  Mask cards = 0;
  for (unsigned card = count_; card-- > 0;) cards = 2 * cards + (cards_[card] == value);
  return cards;
}

double Model::step_cost(Piece left, Op op, Piece right, Amount signed_result, Mask rest) const {
  const Amount a = std::abs(left.value);
  const Amount b = std::abs(right.value);
  const Amount result = std::abs(signed_result);
  const Amount low = std::min(a, b);
  const Amount high = std::max(a, b);
  const bool a_is_card = is_single(left.cards);
  const bool b_is_card = is_single(right.cards);
  const bool first = a_is_card && b_is_card;
  const bool last = rest == 0;
  const bool gives_factor = is_factor(result);

  int points = when(unfitted::negative, signed_result < 0) + when(fitted::idle_zero, low == 0) +
               when(fitted::equal_operands, a == b) +
               when(fitted::gives_fraction, !is_whole(result)) +
               when(fitted::gives_above_target, result > target_) +
               when(fitted::gives_far_above_target, result > 2 * target_) +
               when(fitted::keeps_factor, !last, gives_factor);
  if (first && !last) points += points_for_leaving(rest);
  const bool idle =
      low == 0 || (b == unit && !is_additive(op)) || (a == unit && op == Op::multiply);
  if (idle || (a == b && !is_commutative(op))) return points / points_in_one;

  const int low_size = rough_size(low);
  const int high_size = rough_size(high);
  const int result_size = rough_size(result);
  const Mask a_again = equals_[first_card(left.cards)] & rest * a_is_card;
  const Mask b_again = equals_[first_card(right.cards)] & rest * b_is_card;
  if ((a_again | b_again) != 0) {
    points += scaled(fitted::repeated_card_size, rough_size(a), a_again != 0) +
              scaled(fitted::repeated_card_size, rough_size(b), b_again != 0);
  }
  const bool has_gap_card = (cards_of(std::abs(target_ - result)) & rest) != 0;
  const bool finish = result == target_;
  const bool add = op == Op::add;
  points += scaled(fitted::low_size, low_size) + scaled(fitted::first_low_size, low_size, first) +
            scaled(fitted::first_high_size, high_size, first) +
            scaled(fitted::result_size, result_size, !last) +
            when(fitted::gives_odd, !last, is_even(result + unit)) +
            when(fitted::gives_complement, has_gap_card, result <= target_) +
            when(fitted::gives_excess, has_gap_card, result >= target_) +
            when(fitted::shifts_by_one, is_additive(op), low == unit) +
            when(fitted::finish_shift_even, is_additive(op), finish, is_even(low)) +
            when(fitted::add_branches, add, !a_is_card, !b_is_card) +
            when(fitted::add_last, add, last) + scaled(fitted::add_low_size, low_size, add) +
            when(fitted::add_ten, add, a == 10 * unit || b == 10 * unit) +
            when(fitted::subtracts_step, op == Op::subtract, !b_is_card) +
            when(fitted::divide, op == Op::divide);
  if (op != Op::multiply) return points / points_in_one;

  const auto is_card = [&](Amount x) { return (a_is_card && a == x) || (b_is_card && b == x); };
  points += when(fitted::multiply_equal, a == b);
  points += finish
                ? when(fitted::finish_product_with_low_card, is_card(low)) +
                      when(fitted::finish_product_with_high_card, is_card(high))
                : when(fitted::stray_product_late, !first) +
                      when(fitted::stray_product_no_factor, !gives_factor) +
                      scaled(fitted::stray_product_size, result_size) +
                      when(fitted::gives_multiple_of_factor, ((a_again | b_again) & factors_) != 0);
  return points / points_in_one;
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
  if (op == Op::point) return unfitted::decimal_point;
  return op == Op::power ? unfitted::power : unfitted::unary_step;
}

double Model::score_of_giving_up() { return unfitted::giving_up; }

int Model::points_for_leaving(Mask rest) const {
  Amount lowest = INT64_MAX;
  Mask pairs = 0;
  for (Mask later = rest; later != 0;) {
    const unsigned card = first_card(later);
    later &= later - 1;
    pairs |= equals_[card] & later;
    lowest = std::min(lowest, cards_[card]);
  }
  const Mask factors = rest & factors_;
  return when(fitted::leaves_pair, pairs != 0) + when(fitted::leaves_one, (rest & ones_) != 0) +
         when(fitted::leaves_factors, factors != 0) +
         when(fitted::leaves_factors, !is_single(factors)) +
         scaled(fitted::leaves_low_size, rough_size(lowest));
}

// First steps that look promising, whether or not they lead anywhere. Equal pairs count once.
double Model::cost_of_leads() const {
  int to_factors = 0;
  bool factor_pair = false;
  for (unsigned i = 0; i < count_; ++i) {
    if (first_card(equals_[i]) != i) continue;
    for (unsigned j = i + 1; j < count_; ++j) {
      if (first_card(equals_[j] & ~(1U << i)) != j) continue;
      const Amount low = std::min(cards_[i], cards_[j]);
      const Amount high = std::max(cards_[i], cards_[j]);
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
