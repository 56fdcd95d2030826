// The ways to choose cards, and to part them in two for a last step. Equal cards stand in for each
// other, so each way comes once.
#pragma once

#include <vector>

#include "model/arithmetic.hpp"
#include "search/ways/goal.hpp"

namespace make24::ways {

struct Split {
  Mask small;
  Mask large;
  bool may_lead;    // The smaller part may be the left operand.
  bool may_follow;  // It may be the right one.
};

class Splitter {
 public:
  // The cards are arranged().
  Splitter(const std::vector<Number>& cards, const Rules& rules)
      : all_((1U << cards.size()) - 1),
        may_leave_(may_leave_cards(rules)),
        keep_order_(rules.keep_order) {
    for (std::size_t card = 1; card < cards.size() && !keep_order_; ++card) {
      if (cards[card] == cards[card - 1]) repeats_ |= 1U << card;
    }
  }

  // Shows `visit` each set of `count` cards that a solution may use, until it returns true.
  template <class Visit>
  bool each_choice(int count, const Visit& visit) const {
    if (!may_leave_) return count == leaf_count(all_) && visit(all_);
    for (Mask cards = (1U << count) - 1; cards <= all_; cards = next_of_same_size(cards)) {
      if (is_first_choice(cards, all_, repeats_) && visit(cards)) return true;
    }
    return false;
  }

  // Shows `visit` each split whose smaller part has `count` cards. The highest cards come first,
  // which finds a solution soonest.
  template <class Visit>
  void each_split(Mask cards, int count, const Visit& visit) const {
    const bool is_even = 2 * count == leaf_count(cards);
    if (keep_order_) {
      Mask head = cards;
      Mask tail = cards;
      for (int taken = 0; taken < count; ++taken) {
        head ^= std::bit_floor(head);
        tail ^= lowest(tail);
      }
      visit(Split{cards ^ head, head, false, true});
      if (!is_even) visit(Split{cards ^ tail, tail, true, false});
      return;
    }
    each_part(cards, count, 0, [&](Mask small) {
      const Mask large = first_choice(cards ^ small, repeats_);
      if (!is_even || small >= large) visit(Split{small, large, true, small != large});
    });
  }

 private:
  // Adds `count` of the cards `from` to those `taken`, in every way that is a first choice.
  template <class Visit>
  void each_part(Mask from, int count, Mask taken, const Visit& visit) const {
    // A card that repeats the one before it is taken only with that one.
    const bool is_forced = (lowest(taken) & repeats_) != 0;
    while (from != 0) {
      const Mask highest = std::bit_floor(from);
      from ^= highest;
      if (count > 1) {
        each_part(from, count - 1, taken | highest, visit);
      } else if ((highest & repeats_) == 0) {
        visit(taken | highest);
      }
      if (is_forced) return;
    }
  }

  const Mask all_;
  const bool may_leave_;
  const bool keep_order_;
  Mask repeats_ = 0;
};

}  // namespace make24::ways
