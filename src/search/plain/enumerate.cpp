// The `enumerate` method: every ordering of the cards, every bracket shape, every operator.

#include <algorithm>
#include <vector>

#include "search/plain/reference.hpp"

namespace make24 {
namespace {

using Slot = Plan::Slot;
// Gets a finished subexpression, and returns true to end the search.
using Next = std::function<bool(const Number& value, Slot slot)>;

struct Enumeration {
  std::span<const Number> cards;
  const Rules& rules;
  Meter& meter;
  Plan plan{};

  // Shows `next` every legal expression that has these cards in this order.
  bool each_expression(std::span<const Slot> order, const Next& next) {
    if (order.size() == 1) return next(cards[order[0]], order[0]);
    // The last operator can stand in any gap; left to right, only in the last one.
    for (std::size_t gap = rules.left_to_right ? order.size() - 1 : 1; gap < order.size(); ++gap) {
      const bool stopped = each_expression(order.first(gap), [&](const Number& a, Slot left) {
        return each_expression(order.subspan(gap), [&](const Number& b, Slot right) {
          return each_operator(a, left, b, right, next);
        });
      });
      if (stopped) return true;
    }
    return false;
  }

  bool each_operator(const Number& a, Slot left, const Number& b, Slot right, const Next& next) {
    meter.spend(200);
    for (const Op op : all_ops) {
      const std::optional<Number> result = apply(rules, a, op, b);
      if (!result) continue;
      if (next(*result, plan.add(left, op, right))) return true;
      plan.undo();
    }
    return false;
  }
};

}  // namespace

bool enumerate(std::span<const Number> cards, const Rules& rules, Meter& meter,
               const Visitor& visit) {
  Enumeration enumeration{cards, rules, meter};
  const unsigned all = (1U << cards.size()) - 1;
  for (unsigned chosen = rules.subset ? 1 : all; chosen <= all; ++chosen) {
    std::vector<Slot> order;
    for (std::size_t card = 0; card < cards.size(); ++card) {
      if ((chosen >> card & 1) != 0) order.push_back(static_cast<Slot>(card));
    }
    const Next finish = [&](const Number& value, Slot root) {
      return visit(value, order.size() == 1 ? Plan(root) : enumeration.plan);
    };
    do {
      if (enumeration.each_expression(order, finish)) return true;
    } while (!rules.keep_order && std::next_permutation(order.begin(), order.end()));
  }
  return false;
}

}  // namespace make24
