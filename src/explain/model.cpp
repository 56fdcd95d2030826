#include "explain/model.hpp"

#include <bit>
#include <cassert>
#include <cmath>
#include <iterator>
#include <vector>

#include "core/arithmetic.hpp"
#include "explain/fitted.hpp"

namespace make24::explain {
namespace {

using listing::first_card;
using Node = Expression::Node;

// Costs are added up in whole points: weights come in hundredths, and sizes in 32nds.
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
constexpr int rough_size(Amount value, Amount most = 63) {
  const auto above = static_cast<unsigned>(1 + std::min(value / unit, most));
  const auto power = static_cast<int>(std::bit_width(above)) - 1;
  assert(power >= 0);
  return (power - 1) * size_unit + static_cast<int>(above * size_unit >> power);
}

constexpr int excess_size(Amount value, int usual) {
  return std::max(0, rough_size(value, 1'000'000) - rough_size(usual * unit));
}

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

// What one use of an operator past the four adds to a score.
double score_of_extra(Op op) {
  if (op == Op::join) return unfitted::join;
  if (!is_step(op)) return unfitted::decimal_point;
  return op == Op::power ? unfitted::power : unfitted::unary_step;
}

// In a single solution, a number written with several cards counts as one card.
bool is_number(const Node& node) { return node.is_leaf() || !is_step(node.op); }

void collect_numbers(const std::vector<Node>& nodes, const Node& node,
                     std::vector<Number>& numbers) {
  if (is_number(node)) return numbers.push_back(node.value);
  collect_numbers(nodes, nodes[node.left], numbers);
  if (node.right >= 0) collect_numbers(nodes, nodes[node.right], numbers);
}

// Meets the numbers in the order of collect_numbers().
struct Costing {
  const std::vector<Node>& nodes;
  const Model& model;
  Mask all;
  unsigned numbers_met = 0;
  double cost = 0;

  Model::Operand add(const Node& node) {
    const Amount value = amount_of(node.value);
    if (is_number(node)) {
      ++numbers_met;
      return {1U << (numbers_met - 1), value};
    }
    const Model::Operand left = add(nodes[node.left]);
    if (node.right < 0) return {left.cards, value};
    const Model::Operand right = add(nodes[node.right]);
    const Mask cards = left.cards | right.cards;
    const Op op = node.op == Op::power ? Op::multiply : node.op;
    cost += model.step_cost(left, op, right, value, all ^ cards);
    return {cards, value};
  }
};

// Straight lines between the percentiles, and past them a curve that nears 0 or 100.
double share_below(double score) {
  const auto* const last = std::end(fitted::percentiles) - 1;
  const auto* above = std::begin(fitted::percentiles) + 1;
  while (above != last && (*above)[0] < score) ++above;
  const auto [low, low_share] = *(above - 1);
  const auto [high, high_share] = *above;
  if (score < low) return low_share / (1 + low - score);
  if (score > high) return 100 - (100 - high_share) / (1 + score - high);
  return low_share + (high_share - low_share) * (score - low) / (high - low);
}

}  // namespace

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

double Model::step_cost(Operand left, Op op, Operand right, Amount signed_result, Mask rest) const {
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

// Trees multiply with each card past four, so they count for less.
double Model::score(int used, double least_cost, double lead) const {
  const double shrink = 3.0 / std::max(3, used - 1);
  return shrink * (hand_cost() + least_cost - shrink * lead) +
         unfitted::extra_step * std::max(0, used - 4) +
         unfitted::saved_step * std::max(0, 4 - used) +
         unfitted::spare_card * (static_cast<int>(count_) - used);
}

double score_of(const Expression& solution, const Puzzle& puzzle) {
  const std::vector<Node>& nodes = solution.nodes();
  std::vector<Number> spare = puzzle.numbers;
  double extras = 0;
  for (const Node& node : nodes) {
    if (node.is_leaf()) {
      const auto card = std::find(spare.begin(), spare.end(), node.value);
      assert(card != spare.end());
      spare.erase(card);
    } else if (!is_classic(node.op)) {
      extras += score_of_extra(node.op);
    }
  }
  Puzzle seen{{}, puzzle.target, puzzle.rules};
  collect_numbers(nodes, nodes.back(), seen.numbers);
  const int used = static_cast<int>(seen.numbers.size());
  seen.numbers.insert(seen.numbers.end(), spare.begin(), spare.end());

  const Model model(seen);
  Costing costing{nodes, model, (1U << used) - 1};
  costing.add(nodes.back());
  return model.score(used, costing.cost, 0) + extras;
}

double difficulty_of(double score) { return std::round(share_below(score) * 100) / 100; }

}  // namespace make24::explain
