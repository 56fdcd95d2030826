#include "search/hand_counter.hpp"

#include "search/reach.hpp"
#include "search/route.hpp"
#include "search/sweep/sweep.hpp"

namespace make24 {

HandCounter::HandCounter(std::span<const Number> kinds, std::size_t hand_size, Range range,
                         const Rules& rules)
    : kinds_(kinds), range_(range), rules_(rules), cards_(hand_size) {
  if (range.size() <= 4 || !is_free_form(rules) || rules.fractions || hand_size > 8) return;
  std::vector<std::int64_t> whole_kinds;
  for (const Number& kind : kinds) {
    whole_kinds.push_back(kind.to_int64().value_or(-1));
    if (whole_kinds.back() < 0) return;
  }
  if (!Sweep::can_sweep(std::vector<Number>(hand_size, kinds.back()), range)) return;
  sweep_ = std::make_unique<Sweep>(whole_kinds, hand_size, range, rules.subset);
}

HandCounter::HandCounter(const HandCounter& first)
    : kinds_(first.kinds_), range_(first.range_), rules_(first.rules_), cards_(first.cards_) {
  if (first.sweep_) sweep_ = std::make_unique<Sweep>(first.sweep_->sibling());
}

HandCounter::~HandCounter() = default;

std::int64_t HandCounter::count(std::span<const std::size_t> hand, Meter& meter) {
  if (sweep_) {
    Marks marks(range_);
    sweep_->mark(hand, marks, meter);
    return marks.count();
  }
  for (std::size_t card = 0; card < hand.size(); ++card) cards_[card] = kinds_[hand[card]];
  if (range_.size() == 1) return find_plan(cards_, range_.first, rules_, meter) ? 1 : 0;
  return reach(cards_, range_, rules_, meter).count();
}

}  // namespace make24
