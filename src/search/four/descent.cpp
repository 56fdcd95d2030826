#include "search/four/descent.hpp"

#include <algorithm>
#include <bit>

#include "model/arithmetic.hpp"
#include "search/four/kernel.hpp"
#include "search/four/sieves.hpp"
#include "search/parts/mask.hpp"
#include "search/thresholds.hpp"

namespace make24 {
namespace {

struct SlotValue {
  std::int64_t value;
  Plan::Slot slot;
};

// Cards in falling order, and then the results of merges, the newest last. Values and slots lie
// apart, since one wide load of two narrow stores would stall.
struct Hand {
  std::array<std::int64_t, max_numbers> values;
  std::array<Plan::Slot, max_numbers> slots;
  std::size_t size = 0;
  std::size_t cards = 0;

  SlotValue operator[](std::size_t index) const { return {values[index], slots[index]}; }
  void set(std::size_t index, SlotValue item) {
    values[index] = item.value;
    slots[index] = item.slot;
  }
  bool repeats_at(std::size_t card) const { return values[card] == values[card - 1]; }
};

// The merge before, which rules out some that would only repeat others.
struct Previous {
  std::size_t first = 0;
  Op op = Op::add;
  std::int64_t smaller = 0;

  // A sum of three can start with an addition of the larger two, or end with its subtraction, and
  // likewise a product; the steps stay whole.
  bool makes_needless(Op next, std::int64_t card) const {
    if (is_additive(op) != is_additive(next)) return false;
    return !is_commutative(op) || (next == op && card > smaller);
  }
};

class Descent {
 public:
  Descent(std::int64_t target, const Rules& rules, int tries)
      : target_(target), rules_(rules), tries_left_(tries) {}

  Plan& plan() { return plan_; }
  int tries_left() const { return tries_left_; }

  MAKE24_KERNEL bool search(const Hand& hand, const Previous& previous = {}) {
    return hand.size == 4 ? ask_kernel(hand) : merge_any(hand, previous);
  }

  // Fewest cards first, which gives the shortest solutions.
  bool search_subsets(const Hand& hand) {
    Mask repeats = 0;
    for (std::size_t card = 1; card < hand.size; ++card) {
      if (hand.repeats_at(card)) repeats |= 1U << card;
    }
    bool is_solved = false;
    const auto search_part = [&](Mask chosen) {
      // Times 1 changes nothing, so for the sieve ones can stand in for missing cards.
      Hand part;
      std::fill_n(part.values.begin(), 4, 1);
      Weight reach = 1;
      for (; chosen != 0; chosen &= chosen - 1) {
        const SlotValue card = hand[std::countr_zero(chosen)];
        reach *= factor(card.value);
        part.set(part.size, card);
        ++part.size;
      }
      part.cards = part.size;
      if (is_too_small(reach)) return false;
      is_solved = part.size <= 3 ? ask_kernel_for_few(part) : search(part);
      return is_solved || tries_left_ <= 0;
    };
    for (int size = 1; size <= static_cast<int>(hand.size); ++size) {
      if (any_part((1U << hand.size) - 1, size, repeats, search_part)) break;
    }
    return is_solved;
  }

 private:
  // No result is past the product of these: see parts/weight.hpp.
  Weight factor(std::int64_t value) const {
    return takes_whole_steps_ ? factor_of_whole(value) : weight_of(value, 1);
  }
  bool is_too_small(Weight reach) const { return reach < static_cast<Weight>(target_); }

  MAKE24_KERNEL bool is_sifted_out(const Hand& hand) const {
    const auto& values = hand.values;
    const bool fits_lanes = (values[0] | values[1] | values[2] | values[3] | target_) <= UINT16_MAX;
    if (!takes_whole_steps_ || !fits_lanes) return false;
    return !sift_whole_steps(pack({values[0], values[1], values[2], values[3]}, target_));
  }

  MAKE24_KERNEL bool ask_kernel(const Hand& hand) {
    --tries_left_;
    const std::span<const std::int64_t, 4> four(hand.values.data(), 4);
    const Weight reach = factor(four[0]) * factor(four[1]) * factor(four[2]) * factor(four[3]);
    if (is_too_small(reach)) return false;
    if (is_sifted_out(hand)) return false;
    return write(find_tree_of_four(four, target_, rules_), hand);
  }

  bool ask_kernel_for_few(const Hand& hand) {
    if (is_sifted_out(hand)) return false;
    SmallPuzzle puzzle{{}, hand.size, target_};
    std::copy_n(hand.values.begin(), hand.size, puzzle.cards.begin());
    return write(find_tree(puzzle, rules_, Want::any), hand);
  }

  bool write(const Tree* tree, const Hand& hand) {
    if (tree != nullptr) write_tree(*tree, {hand.slots.data(), hand.size}, rules_, plan_);
    return tree != nullptr;
  }

  bool merge_any(const Hand& hand, const Previous& previous) {
    // Most merges of a large hand may end short of the kernel, so those count too.
    if (hand.size > thresholds::most_cards_of_full_descent) --tries_left_;
    Weight reach = 1;
    for (std::size_t index = 0; index < hand.size; ++index) reach *= factor(hand.values[index]);
    if (is_too_small(reach)) return false;
    for (std::size_t first = 0; first < hand.cards && tries_left_ > 0; ++first) {
      if (first > 0 && hand.repeats_at(first)) continue;
      // Two merges of four different cards need only one order.
      std::size_t second = first < previous.first ? hand.cards : first + 1;
      for (; second < hand.size && tries_left_ > 0; ++second) {
        const bool is_repeat = second > first + 1 && second < hand.cards && hand.repeats_at(second);
        if (!is_repeat && merge(hand, first, second, previous)) return true;
      }
    }
    return false;
  }

  MAKE24_KERNEL bool merge(const Hand& hand, std::size_t first, std::size_t second,
                           const Previous& previous) {
    // Each item is stored and only then counted, which needs no branch.
    Hand rest;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < hand.size; ++index) {
      rest.set(kept, hand[index]);
      kept += index != first && index != second ? 1 : 0;
    }
    const bool extends = second >= hand.cards;
    rest.cards = hand.cards - (extends ? 1 : 2);
    rest.size = kept + 1;
    const bool is_falling = hand.values[first] >= hand.values[second];
    const SlotValue larger = hand[is_falling ? first : second];
    const SlotValue smaller = hand[is_falling ? second : first];
    const std::int64_t a = larger.value;
    const std::int64_t b = smaller.value;
    const auto attempt = [&](const SlotValue& left, Op op, const SlotValue& right,
                             std::int64_t value) __attribute__((always_inline)) {
      if (!rules_.ops.contains(op)) return false;
      if (extends && previous.makes_needless(op, hand.values[first])) return false;
      // Such a step only wastes a card.
      if (rules_.subset && (value == a || value == b || value == 0)) return false;
      rest.set(kept, {value, plan_.add(left.slot, op, right.slot)});
      if (search(rest, {first, op, b})) return true;
      plan_.undo();
      return false;
    };
    if (attempt(larger, Op::add, smaller, a + b)) return true;
    if (attempt(larger, Op::subtract, smaller, a - b)) return true;
    if (attempt(larger, Op::multiply, smaller, a * b)) return true;
    // Dividing 0 by a, or a by 1, gives what multiplying does.
    return b > 1 && a % b == 0 && attempt(larger, Op::divide, smaller, a / b);
  }

  std::int64_t target_;
  const Rules& rules_;
  const bool takes_whole_steps_ = !rules_.fractions && !rules_.negatives;
  int tries_left_;
  Plan plan_;
};

}  // namespace

bool can_descend(std::span<const Number> cards, const Number& target, const Rules& rules) {
  if (target.to_int64().value_or(-1) < 0 || !regroups_freely(rules)) return false;
  const auto is_natural = [](const Number& card) { return card.to_int64().value_or(-1) >= 0; };
  if (!std::all_of(cards.begin(), cards.end(), is_natural)) return false;
  return weight_of_leaves(cards) < limit_of_int64;
}

std::optional<Plan> descend(std::span<const Number> cards, const Number& target, const Rules& rules,
                            int tries, Meter& meter) {
  assert(cards.size() > 4 && can_descend(cards, target, rules));
  meter.note_use("descent");
  Hand hand;
  // From the last card, since hands often rise.
  while (hand.size < cards.size()) {
    const std::size_t card = cards.size() - hand.size - 1;
    const SlotValue item{cards[card].to_int64().value_or(0), static_cast<Plan::Slot>(card)};
    std::size_t place = hand.size;
    for (; place > 0 && hand.values[place - 1] < item.value; --place) {
      hand.set(place, hand[place - 1]);
    }
    hand.set(place, item);
    ++hand.size;
  }
  hand.cards = hand.size;
  Descent descent(target.to_int64().value_or(0), rules, tries);
  const bool is_solved = rules.subset ? descent.search_subsets(hand) : descent.search(hand);
  meter.spend(100 + 35 * static_cast<std::size_t>(tries - descent.tries_left()));
  if (!is_solved) return std::nullopt;
  return std::move(descent.plan());
}

}  // namespace make24
