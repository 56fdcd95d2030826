// Builds the tables of a hand, reads a solution back from them, and lists their whole values.

#include <bit>
#include <cassert>

#include "search/meet/meet.hpp"

namespace make24 {

// Two kinds of value are of no use. One is so light that the other cards cannot bring it up to
// the height of a target. The other is too large to come from a target and those cards, by steps
// read backward; or, where values only grow, is past the targets already.
std::unique_ptr<ValueTable> HandTables::build(Mask mask, ValueSet& scratch) const {
  meter().spend(300);
  if (mask == lowest(mask)) {
    scratch.clear(1);
    scratch.insert(hands_.card(mask), sum);
    return std::make_unique<ValueTable>(scratch);
  }
  const Weight others = hands_.extent(hands_.all() ^ mask).height;
  Weight largest = weight_of_step(aim_.heaviest, hands_.grows() ? 1 : others);
  if (hands_.is_fixed_chain_with_zero()) largest = boundless;
  const auto keep = [&](std::size_t, std::size_t, Form form, const auto& value) {
    const bool is_too_light = weight_of_step(weight_of(value), others) < aim_.lowest;
    if (!is_too_light && !is_past(value, largest)) scratch.insert(value, kind_of(form));
    return false;
  };
  // The smaller tables come first, as building them takes the same set.
  scratch.clear(4 * pairs_in(mask, scratch));
  if (hands_.has_gaps()) scratch.insert(hands_.card(std::bit_floor(mask)), sum);
  hands_.any_split(mask, [&](Mask large, Mask small, const Junction& steps) {
    return any_step(of(large, scratch), of(small, scratch), steps, keep);
  });
  return std::make_unique<ValueTable>(scratch);
}

SubHands::Part HandTables::write(Mask mask, const Number& value, Plan& plan,
                                 ValueSet& scratch) const {
  const Mask last = std::bit_floor(mask);
  SubHands::Part written{mask, hands_.position(last)};
  if (mask == last || (hands_.has_gaps() && hands_.card(last) == value)) return written;
  [[maybe_unused]] const bool found =
      hands_.any_split(mask, [&](Mask large, Mask small, const Junction& steps) {
        const ValueTable& larges = of(large, scratch);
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

bool HandTables::list(std::uint64_t allowance, const ValueVisitor& visit) {
  ValueSet scratch(meter());
  if (!prepare_list(allowance, scratch)) return false;
  meter().note_use("whole values");
  const auto offer_last_steps = [&](Mask large, Mask small, Junction steps) {
    steps.fractions = false;
    const ValueTable& xs = of(large, scratch);
    return any_step(xs, of(small, scratch), steps,
                    [&](std::size_t, std::size_t, Form, const auto& value) {
                      visit(as_number(value));
                      return false;
                    });
  };
  const auto offer_table = [&](Mask mask) {
    const ValueTable& table = of(mask, scratch);
    meter().spend(10 * table.size());
    return any_position(table.all(), [&](std::size_t position) {
      const bool is_narrow = table.is_narrow(position);
      if (is_narrow && !tidy(table.narrow(position)).is_whole()) return false;
      const Number value = table.number(position);
      if (value.is_whole()) visit(value);
      return false;
    });
  };
  for (int cards = 1; hands_.rules().subset && cards < hands_.size(); ++cards) {
    hands_.any_of_size(cards, offer_table);
  }
  if (hands_.size() == 1 || hands_.has_gaps()) offer_table(std::bit_floor(hands_.all()));
  hands_.any_split(hands_.all(), offer_last_steps);
  return true;
}

std::uint64_t HandTables::pairs_in(Mask mask, ValueSet& scratch) const {
  std::uint64_t pairs = 0;
  hands_.any_split(mask, [&](Mask large, Mask small, const Junction&) {
    const std::uint64_t small_size = of(small, scratch).size();
    pairs += small_size * of(large, scratch).size();
    return false;
  });
  return pairs;
}

bool HandTables::prepare_list(std::uint64_t allowance, ValueSet& scratch) {
  constexpr std::uint64_t work_of_pair = 40;
  constexpr std::uint64_t work_of_kept_pair = 120;
  constexpr std::uint64_t work_of_split = 100;
  if (outlook_ > allowance) return false;
  for (int cards = cards_prepared_ + 1; cards <= hands_.size(); ++cards) {
    std::uint64_t pairs = 0;
    std::uint64_t splits = 0;
    hands_.any_of_size(cards, [&](Mask mask) {
      meter().spend(work_of_split * cards);
      pairs += pairs_in(mask, scratch);
      splits += cards;
      return false;
    });
    outlook_ =
        (cards < hands_.size() ? work_of_kept_pair : work_of_pair) * pairs + work_of_split * splits;
    // Unless tables stay tiny, each size has more pairs than the one before. The last few gain
    // little.
    const std::uint64_t growth = pairs > 2 * splits ? 2 : 1;
    for (int later = cards + 2; later < hands_.size(); ++later) {
      outlook_ = weight_of_step(outlook_, growth);
    }
    cards_prepared_ = cards - 1;
    meter().set_progress(static_cast<double>(cards_prepared_) / hands_.size());
    if (outlook_ > allowance) return false;
  }
  return true;
}

}  // namespace make24
