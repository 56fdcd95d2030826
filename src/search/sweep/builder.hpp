#pragma once

#include <algorithm>

#include "search/sweep/split.hpp"
#include "search/sweep/sweep.hpp"

namespace make24 {

// Finds the tables of one hand in the trie, and builds those that are not there yet.
class SweepBuilder {
 public:
  SweepBuilder(const SweepTables& tables, SweepScratch& scratch, const SubHands& hands,
               std::span<const std::size_t> kinds, Meter& meter)
      : tables_(tables),
        of_sub_hands_(scratch.of_sub_hands),
        results_(scratch.results),
        collector_(scratch.collector),
        hands_(hands),
        kinds_(kinds),
        meter_(meter) {
    of_sub_hands_.assign(hands.count(), nullptr);
    of_sub_hands_[0] = &tables.root();
  }

  const WholeTable& table(Mask mask) {
    const WholeTable*& known = of_sub_hands_[hands_.index(mask)];
    if (known == nullptr) known = &find(mask);
    return *known;
  }

  SweepSplit split(Mask large, Mask small, const Junction& steps) {
    const bool is_even = (steps.regrouped & sum) != 0 && leaf_count(large) == leaf_count(small);
    return {table(large), table(small), steps, is_even};
  }

 private:
  const WholeTable& find(Mask mask) {
    const Mask last = std::bit_floor(mask);
    const std::size_t kind = kinds_[hands_.position(last)];
    return table(mask ^ last).children[kind].get([&] { return build(mask); });
  }

  std::unique_ptr<WholeTable> build(Mask mask) {
    const int cards = leaf_count(mask);
    const std::size_t kinds = cards + 1 == hands_.size() ? 0 : tables_.kinds();
    auto built = std::make_unique<WholeTable>(kinds, tables_.memory());
    // The smaller tables come first, as building them takes the same collector_.
    const std::uint64_t pairs = look_over_splits(mask, *built);
    collector_.expect(pairs, std::min(tables_.largest_useful(cards), hands_.extent(mask).size));

    const bool can_be_smaller = 2 * cards <= hands_.size();
    const bool regroups = can_be_smaller && cards > 1 && regroups_freely(hands_.rules());
    WholeList sums = built->values;
    WholeList products = built->values;
    if (cards == 1) {
      const auto card = static_cast<std::uint32_t>(hands_.card(mask).to_int64().value_or(0));
      collector_.add({&card, 1});
    } else if (regroups) {
      collect(mask, sum);
      sums = collector_.take();
      collect(mask, product);
      products = collector_.take();
      collector_.add(sums);
      collector_.add(products);
    } else {
      collect(mask, sum | product);
    }
    fill_window(mask, *built);
    built->values = collector_.take();
    if (can_be_smaller) sort_by_kind(sums, products, *built);
    ++tables_built_;
    meter_.set_progress(tables_built_ / static_cast<double>(hands_.count()));
    return built;
  }

  // Returns how many pairs of values the last steps join.
  std::uint64_t look_over_splits(Mask mask, WholeTable& built) {
    const bool is_cut = tables_.largest_useful(leaf_count(mask)) > scans::largest_value;
    std::uint64_t pairs = 0;
    hands_.any_split(mask, [&](Mask large, Mask small, const Junction&) {
      const WholeTable& xs = table(large);
      const WholeTable& vs = table(small);
      pairs += std::uint64_t{xs.values.size()} * vs.values.size();
      built.is_complete = built.is_complete && xs.is_complete && vs.is_complete;
      if (is_cut && !xs.values.empty() && !vs.values.empty()) {
        const Weight heaviest = weight_of_step(xs.values.back() + 1, vs.values.back() + 1);
        built.is_complete = built.is_complete && heaviest <= scans::largest_value;
      }
      return false;
    });
    if (hands_.rules().subset) {
      hands_.any_card(mask, [&](Mask card) {
        built.is_complete = table(mask ^ card).is_complete && built.is_complete;
        return false;
      });
    }
    return pairs;
  }

  void collect(Mask mask, unsigned kinds) {
    const Weight useful = tables_.largest_useful(leaf_count(mask));
    const scans::Bounds bounds{
        0, static_cast<std::uint32_t>(std::min<Weight>(useful, scans::largest_value))};
    const auto take = [&](std::span<const std::uint32_t> values) { collector_.add(values); };
    hands_.any_split(mask, [&](Mask large, Mask small, const Junction& steps) {
      const SweepSplit sides = split(large, small, steps);
      Scanner scan(results_, sides.large.values.size(), meter_, take);
      if ((kinds & sum) != 0 && steps.only(sum).forms != 0) {
        for (const std::uint32_t v : sides.small.addends) {
          scan([&](auto* out) {
            return scans::add(v, sides.summands(), sides.sums(), bounds, out);
          });
        }
      }
      if ((kinds & product) != 0) sides.scan_products(bounds, scan);
      scan.flush();
      return false;
    });
  }

  // Where cards may be left out, this also drops the values that parts of the sub-hand make.
  void fill_window(Mask mask, WholeTable& built) {
    const std::span<std::uint64_t> words = collector_.low_words();
    std::array<std::uint64_t, Window::Half::extent> known{};
    if (hands_.rules().subset) {
      hands_.any_card(mask, [&](Mask card) {
        const WholeTable& part = table(mask ^ card);
        const Window::Half of_part = part.window.upper_half();
        for (std::size_t index = 0; index < known.size(); ++index) known[index] |= of_part[index];
        const std::uint32_t* const end = part.values.data() + part.values.size();
        const auto* const past_window = std::lower_bound(part.values.data(), end, Window::reach);
        collector_.drop_some({past_window, end});
        return false;
      });
    }
    for (std::size_t index = 0; index < known.size(); ++index) {
      words[index] &= ~known[index];
      known[index] |= words[index];
    }
    built.window.add(known);
  }

  // See kinds_that_regroup() in parts/sub_hands.cpp.
  void sort_by_kind(const WholeList& sums, const WholeList& products, WholeTable& built) const {
    // Where cards may be left out, x + 0, x * 0 and x * 1 only waste them.
    const bool may_leave = hands_.rules().subset;
    for (const std::uint32_t value : built.values) {
      const bool is_sum = std::binary_search(sums.begin(), sums.end(), value);
      const bool is_product = std::binary_search(products.begin(), products.end(), value);
      if (!is_sum && !(may_leave && value == 0)) built.addends.push_back(value);
      if (!is_product && !(may_leave && value <= 1)) built.factors.emplace_back(value);
    }
  }

  const SweepTables& tables_;
  ChargedVector<const WholeTable*>& of_sub_hands_;
  WholeList& results_;
  Collector& collector_;
  const SubHands& hands_;
  std::span<const std::size_t> kinds_;
  Meter& meter_;
  int tables_built_ = 0;
};

}  // namespace make24
