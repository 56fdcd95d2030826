// Forward tables of whole numbers for all sub-hands, and then the last step straight into a bitset.

#include "search/bitset/sweep.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace make24 {
namespace {

constexpr int most_cards_of_cheap_table = 6;     // Beside the last steps that use it.
constexpr int most_cards_by_mask = 10;           // Which finds a table sooner than the index does.
constexpr Weight most_bits_of_useful = 1 << 22;  // Past this they would cost more than they save.

WholeList without(const WholeList& values, const WholeList& others) {
  WholeList rest(values.size(), values.get_allocator());
  const auto end =
      std::set_difference(values.begin(), values.end(), others.begin(), others.end(), rest.begin());
  rest.erase(end, rest.end());
  return rest;
}

}  // namespace

// Read backward, a useful value comes from a target and the other cards, so their weights bound it.
// That fails only under a 0 that cannot swallow its cards singly: see meet/meet.cpp.
SweepTables::SweepTables(std::span<const Number> kinds, std::span<const Number> heaviest,
                         const Rules& rules, Range range, Meter& memory)
    : root_(kinds.size(), memory),
      memory_(memory),
      wants_zero_(range.first == 0),
      useful_last_(memory) {
  const std::size_t size = heaviest.size();
  std::array<Weight, max_numbers> weights{};
  std::transform(heaviest.begin(), heaviest.end(), weights.begin(),
                 [](const Number& card) { return weight_of(card); });
  std::sort(weights.begin(), weights.begin() + size, std::greater<>());
  const bool is_fixed_chain = rules.keep_order && rules.left_to_right;
  const Weight of_target = is_fixed_chain ? boundless : weight_of(range.last, 1);
  const Weight bound = rules.max_value ? static_cast<Weight>(*rules.max_value) : boundless;
  // Without - and /, only a 0 brings a value down, and it can swallow single cards instead.
  const bool subtracts = rules.ops.contains(Op::subtract);
  const bool can_fall = subtracts || rules.ops.contains(Op::divide);
  // A window pays as far up as the values lie close together: four times as far with each card.
  const bool is_dense =
      !rules.keep_order && !rules.left_to_right && subtracts && rules.ops.contains(Op::multiply);
  const Weight dense = Weight{1} << 2 * (is_dense ? std::clamp<std::size_t>(size, 5, 7) : 5);
  const Weight top = std::min(of_target, dense);
  Weight of_others = 1;
  for (std::size_t cards = size - 1; cards > 0; --cards) {
    of_others = weight_of_step(of_others, weights[size - cards - 1]);
    const Weight useful = std::min(weight_of_step(of_target, can_fall ? of_others : 1), bound);
    const auto mirror = static_cast<std::uint32_t>(std::min(of_others, top) / 64 + 1);
    levels_[cards] = {useful, mirror, static_cast<std::uint32_t>(mirror + top / 64 + 2)};
  }
  // If the window covers the range, a value past it serves the last card only by being divided.
  // Among many hands it pays to know which values those are.
  const bool is_covered = of_target == top && weights[0] <= top;
  if (!is_covered || kinds.size() <= size || top * weights[0] > most_bits_of_useful) return;
  useful_last_.assign(levels_[size - 1].window, ~0ULL);
  useful_last_.resize(useful_last_.size() + top * weights[0] / 64);
  for (const Number& card : kinds) {
    for (std::int64_t target = range.first; target <= range.last; ++target) {
      const std::int64_t value = target * card.to_int64().value_or(0);
      useful_last_[value / 64] |= 1ULL << value % 64;
    }
  }
}

bool Sweep::takes(std::span<const Number> cards, Range range) {
  const auto fits = [](std::int64_t value) { return value >= 0 && value <= largest_value; };
  const auto fits_card = [&](const Number& card) { return fits(card.to_int64().value_or(-1)); };
  if (cards.size() < 2 || !std::all_of(cards.begin(), cards.end(), fits_card)) return false;
  return fits(range.first) && fits(range.last);
}

bool Sweep::mark(const SubHands& hands, std::span<const std::size_t> kinds, Marks& marks,
                 Meter& meter) {
  meter.note_use("sweep");
  hands_ = &hands;
  kinds_ = kinds;
  meter_ = &meter;
  is_complete_ = true;
  tables_built_ = 0;
  of_sub_hands_.assign(hands.size() <= most_cards_by_mask ? hands.all() : hands.count(), nullptr);
  of_sub_hands_[0] = &tables_.root_;

  const bool may_leave = hands.rules().subset;
  Weight weight = 1;
  for (int leaf = 0; leaf < hands.size(); ++leaf) {
    const std::int64_t card = hands.card(1U << leaf).to_int64().value_or(0);
    if (may_leave && marks.covers(card)) marks.mark(card);  // No bound holds for a card.
    weight = weight_of_step(weight, weight_of(card, 1));
  }
  is_heavy_ = weight > largest_value;
  const auto last = std::min(marks.range().last, hands.rules().max_value.value_or(largest_value));
  if (last < marks.range().first) return true;
  Collector targets(marks.words(), marks.range().first, last, scratch_, meter);

  // 1. The cheap tables, with which most large hands make every target. If their windows cover the
  // range, those of the largest hold all that the smaller ones make.
  const int cheap = std::min(most_cards_of_cheap_table, hands.size() - 1);
  const bool is_covered = last / 64 + 2 <= tables_.levels_[hands.size() - 1].window;
  splits_.clear();
  hands.any_split(hands.all(), [&](Mask large, Mask small, const Junction& steps) {
    if (leaf_count(large) <= cheap) splits_.push_back(split(large, small, steps));
    return false;
  });
  for (int cards = is_covered ? cheap : 2; cards <= cheap; ++cards) mark_parts(cards, targets);
  targets.add_steps(splits_, sum | product, may_leave);

  // 2. The dearer tables, each only while a target is open.
  for (int cards = cheap + 1; cards < hands.size(); ++cards) {
    hands.any_split(hands.all(), [&](Mask large, Mask small, const Junction& steps) {
      if (targets.is_full() || leaf_count(large) != cards) return targets.is_full();
      const SweepSplit sides = split(large, small, steps);
      if (may_leave) targets.add_table(*sides.large);
      targets.add_steps({&sides, 1}, sum | product, may_leave);
      return false;
    });
    mark_parts(cards, targets);
  }
  return is_complete_ || targets.is_full();
}

void Sweep::mark_parts(int cards, Collector& targets) {
  if (!hands_->rules().subset) return;
  hands_->any_of_size(cards, [&](Mask mask) {
    if (!targets.is_full()) targets.add_table(table(mask));
    return targets.is_full();
  });
}

const WholeTable& Sweep::table(Mask mask) {
  const bool is_by_mask = hands_->size() <= most_cards_by_mask;
  const WholeTable*& known = of_sub_hands_[is_by_mask ? mask : hands_->index(mask)];
  if (known == nullptr) {
    const Mask last = std::bit_floor(mask);
    const std::size_t kind = kinds_[hands_->position(last)];
    known = &table(mask ^ last).children[kind].get([&] { return build(mask); });
  }
  // A table that hands share has long left the cache, and most hands need not wait for it here.
  __builtin_prefetch(known);
  __builtin_prefetch(&known->window.mirror);
  if (is_heavy_) is_complete_ &= known->is_complete;
  return *known;
}

SweepSplit Sweep::split(Mask large, Mask small, const Junction& steps) {
  return {&table(large), &table(small), steps, leaf_count(large) < 2 * leaf_count(small)};
}

std::unique_ptr<WholeTable> Sweep::build(Mask mask) {
  const Rules& rules = hands_->rules();
  const int cards = leaf_count(mask);
  const SweepTables::Level& level = tables_.levels_[cards];
  const std::size_t kinds = cards + 1 == hands_->size() ? 0 : tables_.root_.children.size();
  auto built = std::make_unique<WholeTable>(kinds, tables_.memory_);
  built->window.words.resize(level.mirror + level.window + 1);
  built->window.mirror = level.mirror;
  const std::span<std::uint64_t> window = built->window.values();
  const bool was_complete = std::exchange(is_complete_, true);

  // 1. The smaller tables, which take the same scratch.
  const std::size_t first_split = splits_.size();
  hands_->any_split(mask, [&](Mask large, Mask small, const Junction& steps) {
    splits_.push_back(split(large, small, steps));
    return false;
  });
  if (rules.subset && cards > 1) {
    hands_->any_card(mask, [&](Mask card) {
      const Window& part = table(mask ^ card).window;
      std::transform(window.begin(), window.end(), &part.words[part.mirror], window.begin(),
                     std::bit_or());
      return false;
    });
    // As an operand, 0 only wastes cards. So it counts as known.
    if (!tables_.wants_zero_) window[0] |= 1;
  }
  known_.assign(window.begin(), window.end());
  const auto splits = std::span(splits_).subspan(first_split);

  // 2. Its values.
  built->is_sorted_by_kind = cards > 1 && 3 * cards < 2 * hands_->size() && regroups_freely(rules);
  if (cards == 1) {
    const auto card = static_cast<std::uint32_t>(hands_->card(mask).to_int64().value_or(0));
    built->values.push_back(card);
    if (card < built->window.reach()) window[card / 64] |= 1ULL << card % 64;
  } else if (built->is_sorted_by_kind) {
    const WholeList sums = collect(mask, splits, sum, built->window);
    const WholeList products = collect(mask, splits, product, built->window);
    built->not_sums = without(products, sums);
    built->not_products = without(sums, products);
    built->values.resize(sums.size() + built->not_sums.size());
    std::set_union(sums.begin(), sums.end(), products.begin(), products.end(),
                   built->values.begin());
  } else {
    built->values = collect(mask, splits, sum | product, built->window);
  }
  built->window.draw_mirror();
  built->is_complete = std::exchange(is_complete_, was_complete);
  splits_.resize(first_split);
  ++tables_built_;
  meter_->set_progress(tables_built_ / static_cast<double>(hands_->count()));
  return built;
}

// The results of these kinds of step, which it also adds to the window.
WholeList Sweep::collect(Mask mask, std::span<const SweepSplit> splits, unsigned kinds,
                         Window& window) {
  std::uint64_t pairs = 0;
  Weight heaviest = 0;
  for (const SweepSplit& sides : splits) {
    const WholeList& xs = sides.large->values;
    const WholeList& ys = sides.small->values;
    if (xs.empty() || ys.empty()) continue;
    pairs += std::uint64_t{xs.size()} * ys.size();
    heaviest = std::max(heaviest, weight_of_step(xs.back() + 1, ys.back() + 1));
  }
  const Weight useful = std::min(heaviest, tables_.levels_[leaf_count(mask)].largest_useful);
  const Weight last = std::min<Weight>(useful, largest_value);
  if (useful > last) is_complete_ = false;

  // Bits sort the values at little cost, if there is at most a word for each pair of operands.
  const std::size_t size = std::max<std::size_t>(std::min(pairs, last / 64 + 1), known_.size());
  if (size > seen_.size()) seen_.resize(std::bit_ceil(size));
  std::copy(known_.begin(), known_.end(), seen_.begin());
  const std::span<std::uint64_t> words(seen_.data(), size);
  Collector(words, 0, last, scratch_, *meter_).add_steps(splits, kinds, hands_->rules().subset);
  meter_->spend(size);

  // The list leaves out what no solution with the fewest cards could use.
  for (std::size_t index = 0; index < known_.size(); ++index) {
    window.values()[index] |= words[index];
    words[index] &= ~known_[index];
  }
  if (leaf_count(mask) + 1 == hands_->size() && !tables_.useful_last_.empty()) {
    std::transform(words.begin(), words.end(), tables_.useful_last_.begin(), words.begin(),
                   std::bit_and());
  }
  if (hands_->rules().subset) {
    hands_->any_card(mask, [&](Mask card) {
      const WholeList& values = table(mask ^ card).values;
      auto value = std::lower_bound(values.begin(), values.end(), window.reach());
      for (; value != values.end() && *value / 64 < size; ++value) {
        words[*value / 64] &= ~(1ULL << *value % 64);
      }
      return false;
    });
  }
  return take_values(words, scratch_);
}

bool sweep_hand(std::span<const Number> cards, const Rules& rules, Marks& marks, Meter& meter,
                Width width) {
  assert(Sweep::takes(cards, marks.range()));
  std::array<std::size_t, max_numbers> kinds{};
  for (std::size_t card = 0; card < cards.size(); ++card) {
    kinds[card] = std::find(cards.begin(), cards.end(), cards[card]) - cards.begin();
  }
  const SweepTables tables(cards, cards, rules, marks.range(), meter);
  return Sweep(tables, width).mark(SubHands(cards, rules), kinds, marks, meter);
}

}  // namespace make24
