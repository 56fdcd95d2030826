#include "search/join/tables.hpp"

#include <algorithm>

namespace make24 {
namespace {

Weight held_weight(Fraction value) { return value.weight(); }
Weight held_weight(const Number& value) { return weight_of(value); }

}  // namespace

Aim Aim::at(const Number& target) {
  const Weight weight = weight_of(target);
  return {std::min(weight, limit_of_int64), weight};
}

Aim Aim::at(Range targets) {
  const std::int64_t nearest = std::clamp<std::int64_t>(0, targets.first, targets.last);
  return {weight_of(nearest, 1), std::max(weight_of(targets.first, 1), weight_of(targets.last, 1))};
}

int cards_that_zero_swallows(const SubHands& hands) {
  const Rules& rules = hands.rules();
  const bool is_fixed_chain = rules.keep_order && rules.left_to_right && !rules.subset;
  if (!is_fixed_chain || !rules.ops.contains(Op::multiply)) return 0;
  int cards = hands.size();
  while (cards > 0 && hands.card(1U << (cards - 1)).sign() != 0) --cards;
  return cards;
}

std::uint64_t Tables::pairs_in(Mask mask, ValueSet& scratch) const {
  std::uint64_t pairs = 0;
  hands_.any_split(mask, [&](Mask large, Mask small, const Junction&) {
    const std::uint64_t small_size = of(small, scratch).size();
    pairs += small_size * of(large, scratch).size();
    return false;
  });
  return pairs;
}

// Two kinds of value are of no use. One is so light that the other cards cannot bring it up to the
// weight of a target. The other is too large to come from a target and those cards, by steps read
// backward; or, where values only grow, is past the targets already.
std::unique_ptr<Table> Tables::build(Mask mask, ValueSet& scratch) const {
  meter().spend(300);
  if (mask == lowest(mask)) {
    scratch.clear(1);
    scratch.insert(hands_.card(mask), sum);
    return std::make_unique<Table>(scratch);
  }
  const Weight others = hands_.extent(hands_.all() ^ mask).weight;
  Weight largest = weight_of_step(aim_.heaviest, hands_.grows() ? 1 : others);
  if (cards_that_zero_swallows(hands_) > 0) largest = boundless;
  const auto keep = [&](std::size_t, std::size_t, Form form, const auto& value) {
    const bool is_too_light = weight_of_step(held_weight(value), others) < aim_.lightest;
    if (!is_too_light && !is_past(value, largest)) scratch.insert(value, kind_of(form));
    return false;
  };
  // The smaller tables come first, as building them takes the same set.
  scratch.clear(4 * pairs_in(mask, scratch));
  hands_.any_split(mask, [&](Mask large, Mask small, const Junction& steps) {
    return any_step(of(large, scratch), of(small, scratch), steps, keep);
  });
  return std::make_unique<Table>(scratch);
}

SubHands::Part Tables::write(Mask mask, const Number& value, Plan& plan, ValueSet& scratch) const {
  SubHands::Part written{mask, hands_.position(mask)};
  if (mask == lowest(mask)) return written;
  [[maybe_unused]] const bool found =
      hands_.any_split(mask, [&](Mask large, Mask small, const Junction& steps) {
        const Table& larges = of(large, scratch);
        const std::optional<Meeting> step = find_step(larges, of(small, scratch), steps, value);
        if (!step) return false;
        const SubHands::Part x = write(large, step->x, plan, scratch);
        const SubHands::Part y = write(small, step->y, plan, scratch);
        written = hands_.write_step(step->form, x, y, plan);
        return true;
      });
  assert(found);
  return written;
}

}  // namespace make24
