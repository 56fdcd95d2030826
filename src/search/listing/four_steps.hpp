// LastSteps for the usual hand: four small cards, and steps that are whole and not negative. It
// needs no tables and no fractions, and its tests are exact.
//
// Nothing overflows: each product here has at most three factors that are cards or the target,
// since a sub-hand is asked only for a value that it makes.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

#include "core/arithmetic.hpp"
#include "search/listing/last_steps.hpp"
#include "search/shared/form.hpp"
#include "search/shared/lanes.hpp"

namespace make24::listing {

class FourSteps {
 public:
  using Value = Fraction;

  // The puzzle is arranged(). Extras are ignored.
  static bool fits(const Puzzle& puzzle) {
    const auto& [cards, target, rules] = puzzle;
    return cards.size() == 4 && rules.ops == Ops() && regroups_freely(rules) &&
           !may_leave_cards(rules) && !rules.fractions && !rules.negatives && is_small(target) &&
           std::all_of(cards.begin(), cards.end(), is_small);
  }

  FourSteps(const std::vector<Number>& cards, Meter& meter) {
    meter.note_use("listing_four");
    for (unsigned card = 0; card < 4; ++card) {
      assert(is_small(cards[card]));
      const auto high = static_cast<int>(cards[card].to_int64().value_or(1));
      values_[1U << card] = Quartet{} + high;
      for (unsigned earlier = 0; earlier < card; ++earlier) {
        const int low = values_[1U << earlier][0];
        values_[1U << card | 1U << earlier] = results(low, high);
        if (earlier + 1 == card && low == high) repeats_ |= 1U << card;
      }
    }
  }

  template <class Visit>
  static bool each_root(int /*count*/, const Fraction& target, const Visit& visit) {
    return visit(Goal<Fraction>{all, target});
  }

  // Unlike LastSteps::each, it never stops early, and every sought part can be made.
  template <class Visit>
  void each(const Goal<Fraction>& wanted, const Visit& visit) const {
    const Mask cards = wanted.cards;
    const auto goal = static_cast<int>(wanted.value.numerator);
    if (size(cards) == 2) {
      const Mask high = first_choice(std::bit_floor(cards), repeats_);
      return undo(cards, high, values_[high][0], goal, visit);
    }
    for (Mask rest = cards; rest != 0; rest ^= std::bit_floor(rest)) {
      const Mask single = std::bit_floor(rest);
      const int known = values_[single][0];
      if (cards == all || meet(results(known, goal), values_[cards ^ single])) {
        undo(cards, single, known, goal, visit);
      }
    }
    if (cards == all) each_of_two_pairs(goal, visit);
  }

 private:
  using Quartet = int __attribute__((vector_size(16)));
  static constexpr int of_sum = 0;  // The lanes of a Quartet.
  static constexpr int of_difference = 1;
  static constexpr int of_product = 2;
  static constexpr int of_quotient = 3;
  static constexpr std::int64_t largest = 1000;  // A product of three fits an int.
  static constexpr Mask all = 0b1111;

  // The constant has a hex digit for each mask.
  static int size(Mask cards) { return static_cast<int>(0x4332322132212110 >> 4 * cards & 7); }

  static bool is_small(const Number& number) {
    const std::int64_t whole = number.to_int64().value_or(0);
    return whole >= 1 && whole <= largest;
  }

  // What a step gives from two values; also what a step needs, with one, to give the other. Where
  // there is no whole quotient, the sum comes twice.
  MAKE24_KERNEL static Quartet results(int first, int second) {
    const int low = std::min(first, second);
    const int high = std::max(first, second);
    const int quotient = high / std::max(low, 1);
    return Quartet{high + low, high - low, high * low,
                   quotient * low == high ? quotient : high + low};
  }

  MAKE24_KERNEL static bool meet(const Quartet& some, const Quartet& others) {
    const Quartet hits =
        (some == others[0]) | (some == others[1]) | (some == others[2]) | (some == others[3]);
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(hits);
    return (halves[0] | halves[1]) != 0;
  }

  MAKE24_KERNEL bool makes(Mask cards, int goal) const {
    if (size(cards) < 3) return meet(values_[cards], Quartet{} + goal);
    bool found = false;
    Mask rest = cards;
    for (int card = 0; card < 3; ++card) {
      const Mask single = lowest(rest);
      rest ^= single;
      found |= meet(results(values_[single][0], goal), values_[cards ^ single]);
    }
    return found;
  }

  template <class Visit>
  void each_of_two_pairs(int goal, const Visit& visit) const {
    for (const Mask pair : {0b1100, 0b1010, 0b1001, 0b0110, 0b0101, 0b0011}) {
      if (pair < first_choice(all ^ pair, repeats_)) continue;
      const Quartet& own = values_[pair];
      for (int lane = 0; lane < 4; ++lane) {
        const int known = own[lane];
        if (!meet(results(known, goal), values_[all ^ pair])) continue;
        int first_lane = 0;
        while (own[first_lane] != known) ++first_lane;
        if (first_lane == lane) undo(all, pair, known, goal, visit);
      }
    }
  }

  template <class Visit>
  void undo(Mask cards, Mask small, int known, int goal, const Visit& visit) const {
    assert(known != 0 || goal != 0);  // No card is 0, nor is the target.
    if (first_choice(small, repeats_) != small) return;
    const Mask large = first_choice(cards ^ small, repeats_);
    const auto offer = [&](Op op, bool known_first, int sought) {
      if (small == large && (is_commutative(op) ? sought < known : !known_first)) return;
      if (is_commutative(op)) {
        known_first = small == large || (size(small) == size(large) && known < sought);
      }
      visit(LastStep<Fraction>{{small, known}, {large, sought}, op, known_first});
    };
    const Quartet sought = results(known, goal);
    const bool by_quotient =
        sought[of_quotient] != sought[of_sum] && makes(large, sought[of_quotient]);
    const bool by_difference = makes(large, sought[of_difference]);
    const bool by_product = known != 0 && makes(large, sought[of_product]);
    const bool multiplies = goal == 0 ? by_product : by_quotient && goal >= known;
    if (multiplies) offer(Op::multiply, true, goal / known);
    if (by_difference && goal >= known) offer(Op::add, false, sought[of_difference]);
    if (by_difference && goal <= known) offer(Op::subtract, true, sought[of_difference]);
    if (makes(large, sought[of_sum])) offer(Op::subtract, false, sought[of_sum]);
    if (by_quotient && goal <= known) offer(Op::divide, true, sought[of_quotient]);
    if (by_product) offer(Op::divide, false, sought[of_product]);
  }

  Mask repeats_ = 0;
  std::array<Quartet, all> values_;  // Of each card, four times, and of each pair.
};

}  // namespace make24::listing
