#include "search/join/whole_values.hpp"

namespace make24 {

bool WholeValues::prepare(std::uint64_t allowance) {
  constexpr std::uint64_t work_of_pair = 40;
  constexpr std::uint64_t work_of_split = 100;
  // Each size has more pairs than the one before, though the last few gain little.
  constexpr std::uint64_t least_growth = 2;
  const SubHands& hands = tables_.hands();
  if (outlook_ > allowance) return false;
  for (int cards = cards_done_ + 1; cards <= hands.size(); ++cards) {
    outlook_ = 0;
    hands.any_of_size(cards, [&](Mask mask) {
      tables_.meter().spend(work_of_split * cards);
      outlook_ += work_of_pair * tables_.pairs_in(mask, scratch_) + work_of_split * cards;
      return false;
    });
    for (int later = cards + 2; later < hands.size(); ++later) {
      outlook_ = weight_of_step(outlook_, least_growth);
    }
    cards_done_ = cards - 1;
    tables_.meter().set_progress(static_cast<double>(cards_done_) / hands.size());
    if (outlook_ > allowance) return false;
  }
  return true;
}

void WholeValues::list(const std::function<void(const Number&)>& visit) {
  const SubHands& hands = tables_.hands();
  tables_.meter().note_use("whole values");
  const auto offer_last_steps = [&](Mask large, Mask small, Junction steps) {
    steps.fractions = false;
    const Table& xs = tables_.of(large, scratch_);
    return any_step(xs, tables_.of(small, scratch_), steps,
                    [&](std::size_t, std::size_t, Form, const auto& value) {
                      visit(as_number(value));
                      return false;
                    });
  };
  const auto offer_table = [&](Mask mask) {
    const Table& table = tables_.of(mask, scratch_);
    tables_.meter().spend(10 * table.size());
    return any_position(table.all(), [&](std::size_t position) {
      const bool is_narrow = table.is_narrow(position);
      if (is_narrow && !tidy(table.narrow(position)).is_whole()) return false;
      const Number value = table.number(position);
      if (value.is_whole()) visit(value);
      return false;
    });
  };
  for (int cards = 1; hands.rules().subset && cards < hands.size(); ++cards) {
    hands.any_of_size(cards, offer_table);
  }
  if (hands.size() == 1) offer_table(hands.all());
  hands.any_split(hands.all(), offer_last_steps);
}

}  // namespace make24
