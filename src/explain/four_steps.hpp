// LastSteps for the usual hand: four small cards, and steps that are whole and not negative. It
// needs no tables and no fractions, and its tests are exact.
#pragma once

#include "explain/last_steps.hpp"
#include "search/parts/lanes.hpp"
#include "search/route.hpp"

namespace make24::explain {

class FourSteps {
 public:
  // No goal then exceeds target * card * card, which fits an int. `puzzle` is normalized().
  static bool fits(const Puzzle& puzzle) {
    const auto is_small = [](const Number& number) {
      const std::int64_t whole = number.to_int64().value_or(0);
      return whole >= 1 && whole <= 1000;
    };
    const auto& [numbers, target, rules] = puzzle;
    return numbers.size() == 4 && is_free_form(rules) && !rules.subset && !rules.fractions &&
           !rules.negatives && is_small(target) &&
           std::all_of(numbers.begin(), numbers.end(), is_small);
  }

  FourSteps(const std::vector<Number>& numbers, const Rules& /*rules*/, Meter& /*meter*/) {
    for (unsigned card = 0; card < 4; ++card) {
      const auto high = static_cast<int>(numbers[card].to_int64().value_or(1));
      values_[1U << card] = Values{} + high;
      for (unsigned earlier = 0; earlier < card; ++earlier) {
        const int low = values_[1U << earlier][0];
        values_[1U << card | 1U << earlier] = results(low, high);
        if (earlier + 1 == card && low == high) repeats_ |= 1U << card;
      }
    }
  }

  static int size(CardSet cards) { return static_cast<int>(0x4332322132212110 >> 4 * cards & 7); }
  Ratio card(CardSet single) const { return values_[single][0]; }

  template <class Visit>
  static bool each_root(int /*count*/, const Ratio& /*target*/, const Visit& visit) {
    return visit(all);
  }

  // Unlike LastSteps::each, it never stops early.
  template <class Visit>
  void each(CardSet cards, const Ratio& wanted, const Visit& visit) const {
    const auto goal = static_cast<int>(wanted.top);
    if (size(cards) == 2) {
      const CardSet high = first_choice(std::bit_floor(cards), repeats_);
      return undo(cards, high, values_[high][0], goal, visit);
    }
    for (CardSet rest = cards; rest != 0; rest ^= std::bit_floor(rest)) {
      const CardSet single = std::bit_floor(rest);
      const int a = values_[single][0];
      if (cards == all || meet(results(a, goal), values_[cards ^ single])) {
        undo(cards, single, a, goal, visit);
      }
    }
    if (cards != all) return;
    for (const CardSet pair : {0b1100, 0b1010, 0b1001, 0b0110, 0b0101, 0b0011}) {
      if (pair < first_choice(all ^ pair, repeats_)) continue;
      const Values& own = values_[pair];
      for (int index = 0; index < 4; ++index) {
        const int a = own[index];
        if (!meet(results(a, goal), values_[all ^ pair])) continue;
        int first = 0;
        while (own[first] != a) ++first;
        if (first == index) undo(all, pair, a, goal, visit);
      }
    }
  }

 private:
  using Values = int __attribute__((vector_size(16)));
  static constexpr CardSet all = 0b1111;

  // What a step gives from two values; also what a step needs, with one, to give the other.
  MAKE24_KERNEL static Values results(int x, int y) {
    const int low = std::min(x, y);
    const int high = std::max(x, y);
    const int quotient = high / std::max(low, 1);
    return Values{high + low, high - low, high * low,
                  quotient * low == high ? quotient : high + low};
  }

  MAKE24_KERNEL static bool meet(const Values& x, const Values& y) {
    const Values hits = (x == y[0]) | (x == y[1]) | (x == y[2]) | (x == y[3]);
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(hits);
    return (halves[0] | halves[1]) != 0;
  }

  MAKE24_KERNEL bool makes(CardSet cards, int goal) const {
    if (size(cards) < 3) return meet(values_[cards], Values{} + goal);
    bool found = false;
    for (int card = 0, rest = static_cast<int>(cards); card < 3; ++card, rest &= rest - 1) {
      const CardSet single = rest & -rest;
      found |= meet(results(values_[single][0], goal), values_[cards ^ single]);
    }
    return found;
  }

  // `a` and `goal` are never both 0, since the cards and the target are not.
  template <class Visit>
  void undo(CardSet cards, CardSet small, int a, int goal, const Visit& visit) const {
    if (first_choice(small, repeats_) != small) return;
    const CardSet large = first_choice(cards ^ small, repeats_);
    const auto offer = [&](Op op, bool a_first, int b) {
      if (small == large && (is_commutative(op) ? b < a : !a_first)) return;
      if (is_commutative(op)) a_first = small == large || (size(small) == size(large) && a < b);
      visit(LastStep<Ratio>{{small, a}, {large, b}, op, a_first});
    };
    const Values b = results(a, goal);
    const bool by_quotient = b[3] != b[0] && makes(large, b[3]);
    const bool by_difference = makes(large, b[1]);
    const bool by_product = a != 0 && makes(large, b[2]);
    if (goal == 0 ? by_product : by_quotient && goal >= a) offer(Op::multiply, true, goal / a);
    if (by_difference && goal >= a) offer(Op::add, false, b[1]);
    if (by_difference && goal <= a) offer(Op::subtract, true, b[1]);
    if (makes(large, b[0])) offer(Op::subtract, false, b[0]);
    if (by_quotient && goal <= a) offer(Op::divide, true, b[3]);
    if (by_product) offer(Op::divide, false, b[2]);
  }

  CardSet repeats_ = 0;
  std::array<Values, all> values_;  // Of each card, four times, and of each pair.
};

}  // namespace make24::explain
