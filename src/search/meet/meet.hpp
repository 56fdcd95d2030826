// The tables of a hand, and the search that meets in the middle of them.
#pragma once

#include "search/engine.hpp"
#include "search/meet/value_table.hpp"
#include "search/shared/sub_hands.hpp"

namespace make24 {

// What each sub-hand can make with all its cards, as far as that can serve a target of the aim.
// A table is built when first asked for, by any thread, with that thread's `scratch`.
class HandTables {
 public:
  // `hands` must outlive this.
  HandTables(const SubHands& hands, Aim aim, Meter& meter)
      : hands_(hands), aim_(aim), tables_(hands.count(), meter) {}

  const SubHands& hands() const { return hands_; }
  Meter& meter() const { return tables_.get_allocator().meter(); }

  const ValueTable& of(Mask mask, ValueSet& scratch) const {
    return tables_[hands_.index(mask)].get([&] { return build(mask, scratch); });
  }
  // The same, for a table that is not worth keeping.
  //
  // Two kinds of value are of no use. One is so light that the other cards cannot bring it up to
  // the height of a target. The other is too large to come from a target and those cards, by steps
  // read backward; or, where values only grow, is past the targets already.
  std::unique_ptr<ValueTable> build(Mask mask, ValueSet& scratch) const {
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

  // Adds to the plan a way to make a value of the table of `mask`.
  SubHands::Part write(Mask mask, const Number& value, Plan& plan, ValueSet& scratch) const {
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

  // Shows `visit` every whole value of the hand within the aim, some more than once,
  // and some others. It goes on only while the rest of the work seems to be within `allowance`, and
  // returns whether it came to the end. What it has built serves the next call.
  bool list(std::uint64_t allowance, const ValueVisitor& visit) {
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

 private:
  // How many pairs of values the last steps over `mask` join. It builds the tables of the parts.
  std::uint64_t pairs_in(Mask mask, ValueSet& scratch) const {
    std::uint64_t pairs = 0;
    hands_.any_split(mask, [&](Mask large, Mask small, const Junction&) {
      const std::uint64_t small_size = of(small, scratch).size();
      pairs += small_size * of(large, scratch).size();
      return false;
    });
    return pairs;
  }

  bool prepare_list(std::uint64_t allowance, ValueSet& scratch) {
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
      outlook_ = (cards < hands_.size() ? work_of_kept_pair : work_of_pair) * pairs +
                 work_of_split * splits;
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

  const SubHands& hands_;
  Aim aim_;
  ChargedVector<Lazy<ValueTable>> tables_;
  int cards_prepared_ = 1;     // For the list, all tables up to this size are built,
  std::uint64_t outlook_ = 0;  // and this is the work that the others seem to need.
};

// How many cards a solution may have.
struct CardCount {
  int fewest;
  int most;
};

// The complete search for one target, under any of the basic rules. The target must be within the
// aim of the tables, and a legal result unless it is a card. The solution does not depend on
// `threads`.
std::optional<Plan> find_by_meeting(const HandTables& tables, const Number& target, CardCount count,
                                    unsigned threads);

}  // namespace make24
