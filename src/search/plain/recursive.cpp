// The `recursive` method: combine two values, and solve the smaller puzzle that is left.

#include <vector>

#include "search/plain/reference.hpp"

namespace make24 {
namespace {

struct Item {
  Number value;
  Plan::Slot slot;

  bool is_card() const { return slot < max_numbers; }
};

struct Recursion {
  const Rules& rules;
  Meter& meter;
  const Visitor& visit;
  Plan plan{};

  bool may_combine(const std::vector<Item>& items, std::size_t left, std::size_t right) const {
    if (left == right || (rules.keep_order && right != left + 1)) return false;
    if (!rules.left_to_right) return true;
    // There is one running result at most, and it must be the left operand.
    for (std::size_t other = 0; other < items.size(); ++other) {
      if (other != left && !items[other].is_card()) return false;
    }
    return true;
  }

  bool search(const std::vector<Item>& items) {
    if (items.size() == 1) {
      return visit(items[0].value, items[0].is_card() ? Plan(items[0].slot) : plan);
    }
    for (std::size_t left = 0; left < items.size(); ++left) {
      for (std::size_t right = 0; right < items.size(); ++right) {
        if (may_combine(items, left, right) && combine(items, left, right)) return true;
      }
    }
    return false;
  }

  bool combine(const std::vector<Item>& items, std::size_t left, std::size_t right) {
    meter.spend(400);
    for (const Op op : all_ops) {
      const std::optional<Number> result = apply(rules, items[left].value, op, items[right].value);
      if (!result) continue;
      std::vector<Item> rest = items;
      rest[left] = {*result, plan.add(items[left].slot, op, items[right].slot)};
      rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(right));
      if (search(rest)) return true;
      plan.undo();
    }
    return false;
  }
};

}  // namespace

bool recurse(std::span<const Number> cards, const Rules& rules, Meter& meter,
             const Visitor& visit) {
  const unsigned all = (1U << cards.size()) - 1;
  for (unsigned chosen = rules.subset ? 1 : all; chosen <= all; ++chosen) {
    std::vector<Item> items;
    for (std::size_t card = 0; card < cards.size(); ++card) {
      if ((chosen >> card & 1) != 0) items.push_back({cards[card], static_cast<Plan::Slot>(card)});
    }
    if (Recursion{rules, meter, visit}.search(items)) return true;
  }
  return false;
}

}  // namespace make24
