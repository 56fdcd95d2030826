#include "search/four/descent.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "model/arithmetic.hpp"
#include "search/four/kernel.hpp"
#include "search/parts/mask.hpp"
#include "search/thresholds.hpp"

namespace make24 {
namespace {

struct SlotValue {
  std::int64_t value;
  Plan::Slot slot;
};

// Cards in falling order, and then the results of merges, the newest last.
struct Hand {
  std::array<SlotValue, max_numbers> items;
  std::size_t size = 0;
  std::size_t cards = 0;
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
      if (hand.items[card].value == hand.items[card - 1].value) repeats |= 1U << card;
    }
    bool is_solved = false;
    const auto search_part = [&](Mask chosen) {
      Hand part;
      for (; chosen != 0; chosen &= chosen - 1) {
        part.items[part.size] = hand.items[std::countr_zero(chosen)];
        ++part.size;
      }
      part.cards = part.size;
      is_solved = part.size <= 3 ? ask_kernel_for_few(part) : search(part);
      return is_solved || tries_left_ <= 0;
    };
    for (int size = 1; size <= static_cast<int>(hand.size); ++size) {
      if (any_part((1U << hand.size) - 1, size, repeats, search_part)) break;
    }
    return is_solved;
  }

 private:
  MAKE24_KERNEL bool ask_kernel(const Hand& hand) {
    --tries_left_;
    const auto& [a, b, c, d] = std::tie(hand.items[0], hand.items[1], hand.items[2], hand.items[3]);
    const std::int64_t weight = (a.value + 1) * (b.value + 1) * (c.value + 1) * (d.value + 1);
    if (weight <= target_) return false;
    const Tree* tree = find_tree_of_four({a.value, b.value, c.value, d.value}, target_, rules_);
    if (tree != nullptr) write_tree(*tree, {{a.slot, b.slot, c.slot, d.slot}}, rules_, plan_);
    return tree != nullptr;
  }

  bool ask_kernel_for_few(const Hand& hand) {
    SmallPuzzle puzzle{{}, hand.size, target_};
    std::array<Plan::Slot, 3> slots{};
    std::int64_t weight = 1;
    for (std::size_t card = 0; card < hand.size; ++card) {
      puzzle.cards[card] = hand.items[card].value;
      slots[card] = hand.items[card].slot;
      weight *= hand.items[card].value + 1;
    }
    const Tree* tree = weight > target_ ? find_tree(puzzle, rules_, Want::any) : nullptr;
    if (tree != nullptr) write_tree(*tree, slots, rules_, plan_);
    return tree != nullptr;
  }

  bool merge_any(const Hand& hand, const Previous& previous) {
    // Most merges of a large hand may end short of the kernel, so those count too.
    if (hand.size > thresholds::most_cards_of_full_descent) --tries_left_;
    const auto& items = hand.items;
    for (std::size_t first = 0; first < hand.cards && tries_left_ > 0; ++first) {
      if (first > 0 && items[first].value == items[first - 1].value) continue;
      // Two merges of four different cards need only one order.
      std::size_t second = first < previous.first ? hand.cards : first + 1;
      for (; second < hand.size && tries_left_ > 0; ++second) {
        const bool is_repeat = second > first + 1 && second < hand.cards &&
                               items[second].value == items[second - 1].value;
        if (!is_repeat && merge(hand, first, second, previous)) return true;
      }
    }
    return false;
  }

  MAKE24_KERNEL bool merge(const Hand& hand, std::size_t first, std::size_t second,
                           const Previous& previous) {
    // Each item is stored and only then counted, which needs no branch.
    Hand rest;
    for (std::size_t index = 0; index < hand.size; ++index) {
      rest.items[rest.size] = hand.items[index];
      rest.size += index != first && index != second ? 1 : 0;
    }
    const bool extends = second >= hand.cards;
    rest.cards = hand.cards - (extends ? 1 : 2);
    SlotValue& result = rest.items[rest.size];
    ++rest.size;
    const bool is_falling = hand.items[first].value >= hand.items[second].value;
    const SlotValue& larger = hand.items[is_falling ? first : second];
    const SlotValue& smaller = hand.items[is_falling ? second : first];
    const std::int64_t a = larger.value;
    const std::int64_t b = smaller.value;
    const auto attempt = [&](const SlotValue& left, Op op, const SlotValue& right,
                             std::int64_t value) __attribute__((always_inline)) {
      if (!rules_.ops.contains(op)) return false;
      if (extends && previous.makes_needless(op, hand.items[first].value)) return false;
      // Such a step only wastes a card.
      if (rules_.subset && (value == a || value == b)) return false;
      result = {value, plan_.add(left.slot, op, right.slot)};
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
  for (const Number& card : cards) {
    const SlotValue item{card.to_int64().value_or(0), static_cast<Plan::Slot>(hand.size)};
    std::size_t place = hand.size;
    for (; place > 0 && hand.items[place - 1].value < item.value; --place) {
      hand.items[place] = hand.items[place - 1];
    }
    hand.items[place] = item;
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
