// What one step costs.

#include "explain/fitted.hpp"
#include "explain/points.hpp"
#include "explain/unfitted.hpp"
#include "model/arithmetic.hpp"

namespace make24::explain {
namespace {

using ways::first_card;
using ways::is_single;

bool is_whole(Amount value) { return (value & (unit - 1)) == 0; }
bool is_even(Amount value) { return (value & (2 * unit - 1)) == 0; }

// People reckon with 600 as with 6 hundreds, and with 75 as with 3 quarters.
Amount as_reckoned(Amount value) {
  if (value % (100 * unit) == 0) return value / 100;
  if (value % (10 * unit) == 0) return value / 10;
  return value % (25 * unit) == 0 ? value / 25 : value;
}

int points_in_sums(Amount low, Op op, Amount high, Amount result) {
  const int for_result =
      when(unfitted::negative, result < 0) + when(unfitted::sums_fraction, !is_whole(result));
  if (low == 0) return for_result;
  const Amount low_digit = low % (10 * unit);
  const Amount high_digit = high % (10 * unit);
  const bool grows = std::abs(result) > high;
  const bool carries = grows ? low_digit + high_digit > 10 * unit : low_digit > high_digit;
  return for_result + scaled(unfitted::sums_low_size, rough_size(low, 1'000'000)) +
         scaled(unfitted::sums_high_size, rough_size(high, 1'000'000)) +
         when(unfitted::sums_carry, carries) + when(unfitted::sums_subtract, op == Op::subtract) +
         when(unfitted::sums_double, low == high);
}

}  // namespace

double Model::step_cost(Piece left, Op op, Piece right, Amount signed_result, Mask rest) const {
  const Amount left_value = std::abs(left.value);
  const Amount right_value = std::abs(right.value);
  const Amount result = std::abs(signed_result);
  const Amount low = std::min(left_value, right_value);
  const Amount high = std::max(left_value, right_value);
  if (only_sums_) {
    const int for_brackets =
        when(unfitted::sums_brackets, op == Op::subtract, !is_single(right.cards));
    return (for_brackets + points_in_sums(low, op, high, signed_result)) / points_in_one;
  }
  const bool left_is_card = is_single(left.cards);
  const bool right_is_card = is_single(right.cards);
  const bool first = left_is_card && right_is_card;
  const bool last = rest == 0;
  const bool gives_factor = is_factor(result);

  int points = when(unfitted::negative, signed_result < 0) + when(fitted::idle_zero, low == 0) +
               when(fitted::equal_operands, left_value == right_value) +
               when(fitted::gives_fraction, !is_whole(result)) +
               when(fitted::gives_above_target, result > horizon_) +
               when(fitted::gives_far_above_target, result > 2 * horizon_) +
               when(fitted::keeps_factor, !last, gives_factor);
  if (count_ > 4) points += when(unfitted::divides_by_step, op == Op::divide, !right_is_card);
  if (first && !last) points += points_for_leaving(rest);
  const bool idle = low == 0 || (right_value == unit && !is_additive(op)) ||
                    (left_value == unit && op == Op::multiply);
  if (idle || (left_value == right_value && !is_commutative(op))) return points / points_in_one;

  const bool is_large = target_ >= unfitted::large_target * unit;
  if (is_large) points += points_for_large_target(low, op, high, result, last);
  const int low_size = rough_size(is_large ? as_reckoned(low) : low);
  const int high_size = rough_size(is_large ? as_reckoned(high) : high);
  const int result_size = rough_size(is_large ? as_reckoned(result) : result);
  const Mask left_again = equals_[first_card(left.cards)] & rest * left_is_card;
  const Mask right_again = equals_[first_card(right.cards)] & rest * right_is_card;
  if ((left_again | right_again) != 0) {
    points += scaled(fitted::repeated_card_size, rough_size(left_value), left_again != 0) +
              scaled(fitted::repeated_card_size, rough_size(right_value), right_again != 0);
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
            when(fitted::add_branches, add, !left_is_card, !right_is_card) +
            when(fitted::add_last, add, last) + scaled(fitted::add_low_size, low_size, add) +
            when(fitted::add_ten, add, left_value == 10 * unit || right_value == 10 * unit) +
            when(fitted::subtracts_step, op == Op::subtract, !right_is_card) +
            when(fitted::divide, op == Op::divide);
  if (op != Op::multiply) return points / points_in_one;

  const auto is_card = [&](Amount value) {
    return (left_is_card && left_value == value) || (right_is_card && right_value == value);
  };
  points += when(fitted::multiply_equal, left_value == right_value);
  points += finish ? when(fitted::finish_product_with_low_card, is_card(low)) +
                         when(fitted::finish_product_with_high_card, is_card(high))
                   : when(fitted::stray_product_late, !first) +
                         when(fitted::stray_product_no_factor, !gives_factor) +
                         scaled(fitted::stray_product_size, result_size) +
                         when(fitted::gives_multiple_of_factor,
                              ((left_again | right_again) & factors_) != 0);
  return points / points_in_one;
}

int Model::points_for_large_target(Amount low, Op op, Amount high, Amount result, bool last) const {
  const int for_nearness =
      when(unfitted::lands_near, !last, 16 * std::abs(result - target_) <= target_);
  if (is_additive(op)) return for_nearness;
  // A division is found as the product that it undoes.
  const Amount other_factor = op == Op::multiply ? high : result;
  const int excess = excess_size(as_reckoned(low), 12) + excess_size(as_reckoned(other_factor), 12);
  return for_nearness + scaled(unfitted::past_times_tables, excess);
}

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

}  // namespace make24::explain
