// An outline is an expression flattened into sums and products of unordered parts, none of them
// negative (docs/solutions.md). Each is stored once, so equal outlines have equal ids.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <span>
#include <tuple>
#include <vector>

#include "core/arithmetic.hpp"
#include "core/index.hpp"
#include "core/scramble.hpp"
#include "search/listing/last_steps.hpp"

namespace make24::explain {

using OutlineId = unsigned;

// A power has a base and then an exponent; `zeroth_power` is one whose base is deleted. The
// components of a numeral are its cards.
enum class Family : unsigned char { card, sum, product, numeral, power, zeroth_power };

// Each unary step has a family of its own, after those.
constexpr Family family_of(Op op) { return static_cast<Family>(static_cast<int>(op) + 1); }
static_assert(family_of(Op::factorial) > Family::zeroth_power);

// Twice an outline's id, plus 1 if it is subtracted, divided by, or a negative exponent.
using Component = unsigned;
constexpr Component component(OutlineId id, bool inverted) { return 2 * id + (inverted ? 1 : 0); }
constexpr OutlineId id_of(Component item) { return item / 2; }
constexpr bool is_inverted(Component item) { return item % 2 != 0; }

// An outline before it is stored.
struct Draft {
  Family family;
  unsigned count = 0;
  std::array<Component, max_numbers> items;  // Rising, but for a power.

  explicit Draft(Family of) : family(of) {}
  bool is_run() const { return family == Family::sum || family == Family::product; }

  bool has(Component item) const {
    return std::binary_search(items.begin(), items.begin() + count, item);
  }

  void append(Component item) {
    assert(count < items.size());
    items[count] = item;
    ++count;
  }
  void insert(Component item) {
    assert(count < items.size());
    unsigned place = count;
    for (; place > 0 && items[place - 1] > item; --place) items[place] = items[place - 1];
    items[place] = item;
    ++count;
  }

  // `group` has a bit for each component to leave out.
  Draft without(unsigned group) const {
    Draft rest(family);
    for (unsigned which = 0; which < count; ++which) {
      if ((group >> which & 1) == 0) rest.append(items[which]);
    }
    return rest;
  }
};

template <class Value>
class Outlines {
 public:
  Outlines(const std::vector<Number>& cards, Meter& meter)
      : outlines_(meter), components_(meter), index_(meter), big_values_(meter) {
    outlines_.reserve(32);
    components_.reserve(64);
    for (const Number& card : cards) outlines_.push_back({.value = magnitude(Value(card))});
    for (Stored& card : outlines_) {
      const auto is_lower = [&](const Stored& other) { return other.value < card.value; };
      const auto rank =
          static_cast<int>(std::count_if(outlines_.begin(), outlines_.end(), is_lower));
      // All the lower cards together count for less than this one.
      card.tally = one_card + (std::uint64_t{1} << 2 * rank);
      card.hash =
          scramble((std::uint64_t{1} << 48) + std::rotl(std::uint64_t{1}, 4 * rank + rank / 16));
    }
  }

  std::size_t size() const { return outlines_.size(); }
  const Value& value(OutlineId id) const { return outlines_[id].value; }

  unsigned component_count(OutlineId id) const { return outlines_[id].components.size(); }

  Draft draft_of(OutlineId id) const {
    Draft draft(outlines_[id].family);
    const listing::Positions own = outlines_[id].components;
    for (unsigned place = own.first; place < own.end; ++place) draft.append(components_[place]);
    return draft;
  }

  // By fewer cards, then lower cards, then a fixed order.
  bool is_less(OutlineId first, OutlineId second) const {
    return std::tie(outlines_[first].tally, outlines_[first].hash, first) <
           std::tie(outlines_[second].tally, outlines_[second].hash, second);
  }

  // The hand must have such a card.
  OutlineId of_card(const Value& card) const {
    OutlineId first = 0;
    while (!(outlines_[first].value == magnitude(card))) ++first;
    return first;
  }

  // That of a binary step. An operand comes inverted if its value is negative.
  OutlineId of_step(Component left, Op op, Component right, const Value& result) {
    if (op == Op::power) {
      Draft draft(Family::power);
      draft.append(component(upright(id_of(left)), false));
      draft.append(component(upright(id_of(right)), is_inverted(right)));
      return store(draft, magnitude(result));
    }
    const bool is_sum = is_additive(op);
    const auto opposes = [&](Component term) {
      return is_sum && is_inverted(term) != (result.sign() < 0);
    };
    Draft draft(is_sum ? Family::sum : Family::product);
    include(draft, id_of(left), opposes(left));
    include(draft, id_of(right), opposes(right) != !is_commutative(op));
    return store(draft, magnitude(result));
  }

  // Signs leave no trace in an outline, and nor does a step that changes nothing.
  OutlineId of_unary(Op op, OutlineId operand, const Value& result) {
    if (op == Op::negate || value(operand) == result) return operand;
    Draft draft(family_of(op));
    draft.append(component(upright(operand), false));
    return store(draft, result);
  }

  // Takes an outline into a sum or a product; of one of the same family, its components.
  void include(Draft& draft, OutlineId id, bool inverted) {
    assert(draft.is_run());
    if (outlines_[id].family != draft.family) return include_whole(draft, id, inverted);
    const listing::Positions inner = outlines_[id].components;
    for (unsigned place = inner.first; place < inner.end; ++place) {
      include_whole(draft, id_of(components_[place]), is_inverted(components_[place]) != inverted);
    }
  }

  // A sum of zero can be written both ways round; this is always the same one of the two.
  OutlineId upright(OutlineId id) {
    if (outlines_[id].family != Family::sum || value(id).sign() != 0) return id;
    Draft draft(Family::sum);
    include(draft, id, true);
    const OutlineId turned = store(draft, Value());
    return is_less(id, turned) ? id : turned;
  }

  OutlineId store(const Draft& draft, const Value& size) {
    if (draft.is_run() && draft.count == 1) return id_of(draft.items[0]);
    const std::span<const Component> items(draft.items.data(), draft.count);
    auto hash = static_cast<std::uint64_t>(draft.family);
    constexpr std::uint64_t factors[] = {1, 0x9e3779b97f4a7c15};  // A branch would be mispredicted.
    for (const Component item : items) {
      hash += outlines_[id_of(item)].hash * factors[item % 2];
    }
    if (draft.family == Family::power) hash += outlines_[id_of(items[0])].hash;
    if (draft.family == Family::numeral) hash += hash_of(size);
    hash = scramble(hash);

    const auto fresh = static_cast<OutlineId>(outlines_.size());
    if (fresh >= index_.room()) [[unlikely]] {
      index_.rebuild(2 * std::size_t{fresh} + 24, fresh,
                     [&](std::size_t known) { return outlines_[known].hash; });
    }
    const OutlineId id = index_.find_or_add(hash, fresh, [&](OutlineId known) {
      const Stored& other = outlines_[known];
      if (other.family != draft.family || other.components.size() != draft.count) return false;
      Component difference = 0;
      for (unsigned which = 0; which < draft.count; ++which) {
        difference |= items[which] ^ components_[other.components.first + which];
      }
      return difference == 0 && (draft.family != Family::numeral || other.value == size);
    });
    if (id != fresh) return id;
    std::uint64_t tally = 0;
    big_values_.add(bytes_held(size));
    const auto start = static_cast<unsigned>(components_.size());
    for (const Component item : items) {
      components_.push_back(item);
      tally += outlines_[id_of(item)].tally;
    }
    // Values of outlines are combined, which only their own cards bound.
    outlines_.push_back(
        {in_lowest_terms(size), tally, hash, {start, start + draft.count}, draft.family});
    return id;
  }

 private:
  struct Stored {
    Value value;
    std::uint64_t tally = 0;  // How many cards it has, and in the lower bits how high they are.
    std::uint64_t hash = 0;   // Depends on the outline alone, not on ids.
    listing::Positions components{};
    Family family = Family::card;
  };

  void include_whole(Draft& draft, OutlineId id, bool inverted) {
    if (value(id).sign() == 0) return include_zero(draft, id);
    draft.insert(component(id, inverted));
  }

  // A zero has no sign, and no direction. A second card of 0 changes no core, and to leave it out
  // spares a hand of many zeros its endless outlines.
  [[gnu::noinline]] void include_zero(Draft& draft, OutlineId id) {
    if (outlines_[id].family == Family::card && draft.has(component(id, false))) return;
    draft.insert(component(upright(id), false));
  }

  static constexpr std::uint64_t one_card = std::uint64_t{1} << 56;
  static_assert(2 * max_numbers < 56);

  ChargedVector<Stored> outlines_;  // The cards first.
  ChargedVector<Component> components_;
  Index index_;
  Reservation big_values_;
};

}  // namespace make24::explain
