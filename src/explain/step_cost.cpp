// What one step costs.

#include <array>
#include <cstdint>

#include "core/arithmetic.hpp"
#include "explain/fitted.hpp"
#include "explain/points.hpp"
#include "explain/unfitted.hpp"

namespace make24::explain {
namespace {

using listing::first_card;

bool is_whole(Amount value) { return (value & (unit - 1)) == 0; }
bool is_even(Amount value) { return (value & (2 * unit - 1)) == 0; }

// People reckon with 600 as with 6 hundreds, and with 75 as with 3 quarters.
constexpr int as_reckoned(int whole) {
  if (whole % 100 == 0) return whole / 100;
  if (whole % 10 == 0) return whole / 10;
  return whole % 25 == 0 ? whole / 25 : whole;
}

struct Sizes {
  std::uint8_t plain;
  std::uint8_t reckoned;
  std::uint8_t past_times_tables;
};

// By whole part. Dealing spends much of its time here, and a table takes no branch.
constexpr std::array<Sizes, 1024> sizes = [] {
  std::array<Sizes, 1024> table{};
  for (int whole = 0; whole < std::ssize(table); ++whole) {
    const Amount reckoned = as_reckoned(whole) * unit;
    table[whole] = {static_cast<std::uint8_t>(rough_size(whole * unit)),
                    static_cast<std::uint8_t>(rough_size(reckoned)),
                    static_cast<std::uint8_t>(excess_size(reckoned, 12))};
  }
  return table;
}();

const Sizes& sizes_of(Amount value) {
  return sizes[std::min<Amount>(value / unit, sizes.size() - 1)];
}

[[gnu::noinline]] int points_in_sums(Amount low, Op op, Amount high, Amount result) {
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
  const bool left_is_card = is_single(left.cards);
  const bool right_is_card = is_single(right.cards);
  if (only_sums_) {
    const int for_brackets = when(unfitted::sums_brackets, op == Op::subtract, !right_is_card);
    return (for_brackets + points_in_sums(low, op, high, signed_result)) / points_in_one;
  }
  const bool first = left_is_card && right_is_card;
  const bool last = rest == 0;
  const bool gives_factor = is_factor(result);

  int points = when(unfitted::negative, signed_result < 0) + when(fitted::idle_zero, low == 0) +
               when(fitted::equal_operands, left_value == right_value) +
               when(fitted::gives_fraction, !is_whole(result)) +
               when(fitted::gives_above_target, result > horizon_) +
               when(fitted::gives_far_above_target, result > 2 * horizon_) +
               when(fitted::keeps_factor, !last, gives_factor);
  if (count_ > 4) {
    points += when(unfitted::divides_by_step, op == Op::divide, !right_is_card) +
              when(unfitted::uses_zero, low == 0);
  }
  if (first && !last) points += points_for_leaving(rest);
  const bool idle = low == 0 || (right_value == unit && !is_additive(op)) ||
                    (left_value == unit && op == Op::multiply);
  if (idle || (left_value == right_value && !is_commutative(op))) return points / points_in_one;

  const bool is_large = has_large_target();
  const auto size = is_large ? &Sizes::reckoned : &Sizes::plain;
  const int low_size = sizes_of(low).*size;
  const int high_size = sizes_of(high).*size;
  const int result_size = sizes_of(result).*size;
  // A division is found as the product that it undoes.
  const int factors_excess = sizes_of(low).past_times_tables +
                             sizes_of(op == Op::divide ? result : high).past_times_tables;
  points += scaled(unfitted::past_times_tables, factors_excess, is_large, !is_additive(op)) +
            when(unfitted::lands_near, is_large, !last, 16 * std::abs(result - target_) <= target_);
  const Mask left_again = equals_[first_card(left.cards)] & rest * left_is_card;
  const Mask right_again = equals_[first_card(right.cards)] & rest * right_is_card;
  if ((left_again | right_again) != 0) {
    points += scaled(fitted::repeated_card_size, sizes_of(left_value).plain, left_again != 0) +
              scaled(fitted::repeated_card_size, sizes_of(right_value).plain, right_again != 0);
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
  if (is_large && first && !last && 4 * std::abs(result - target_) <= target_) {
    points += when(unfitted::round_start, high % (25 * unit) == 0);
  }
  points += finish ? when(fitted::finish_product_with_low_card, is_card(low)) +
                         when(fitted::finish_product_with_high_card, is_card(high))
                   : when(fitted::stray_product_late, !first) +
                         when(fitted::stray_product_no_factor, !gives_factor) +
                         scaled(fitted::stray_product_size, result_size) +
                         when(fitted::gives_multiple_of_factor,
                              ((left_again | right_again) & factors_) != 0);
  return points / points_in_one;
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
         scaled(fitted::leaves_low_size, sizes_of(lowest).plain);
}

}  // namespace make24::explain
