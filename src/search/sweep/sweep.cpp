// Forward tables of whole numbers for all sub-hands, and then the last step straight into a bitset.

#include "search/sweep/sweep.hpp"

#include <algorithm>

#include "search/sweep/builder.hpp"
#include "search/sweep/marker.hpp"

namespace make24 {

bool Sweep::takes(std::span<const Number> cards, Range range) {
  const auto fits = [](std::int64_t value) { return value >= 0 && value <= scans::largest_value; };
  const auto fits_card = [&](const Number& card) { return fits(card.to_int64().value_or(-1)); };
  if (cards.size() < 2 || !std::all_of(cards.begin(), cards.end(), fits_card)) return false;
  return fits(range.first) && fits(range.last);
}

bool Sweep::mark(const SubHands& hands, std::span<const std::size_t> kinds, Marks& marks,
                 Meter& meter) {
  meter.note_use("sweep");
  SweepBuilder builder(tables_, scratch_, hands, kinds, meter);
  SweepMarker marker(marks, scratch_.results, meter);
  bool is_complete = true;
  // The windows of the largest sub-hands hold all that the smaller ones make.
  const int fewest = marker.fits_window() ? hands.size() - 1 : 1;
  for (int cards = fewest; hands.rules().subset && cards < hands.size(); ++cards) {
    hands.any_of_size(cards, [&](Mask mask) {
      if (marker.is_done()) return true;
      const WholeTable& table = builder.table(mask);
      is_complete = is_complete && table.is_complete;
      marker.mark_table(table);
      return false;
    });
  }
  // The splits with one card apart come first. They make most targets, above all the low ones.
  hands.any_split(hands.all(), [&](Mask large, Mask small, const Junction& steps) {
    if (marker.is_done()) return true;
    const SweepSplit sides = builder.split(large, small, steps);
    is_complete = is_complete && sides.large.is_complete && sides.small.is_complete;
    marker.mark_split(sides);
    return false;
  });
  return is_complete || marker.is_done();
}

bool sweep_hand(std::span<const Number> cards, const Rules& rules, Marks& marks, Meter& meter) {
  assert(Sweep::takes(cards, marks.range()));
  std::array<std::size_t, max_numbers> kinds{};
  for (std::size_t card = 0; card < cards.size(); ++card) {
    kinds[card] = std::find(cards.begin(), cards.end(), cards[card]) - cards.begin();
  }
  const SweepTables tables(cards.size(), cards, rules, marks.range(), meter);
  return Sweep(tables).mark(SubHands(cards, rules), kinds, marks, meter);
}

}  // namespace make24
