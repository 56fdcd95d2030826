// When two solutions are the same: deleting what has no effect leads both to one core
// (docs/solutions.md).
#pragma once

#include "explain/outlines.hpp"

namespace make24::explain {

inline bool can_add(Fraction /*left*/, Fraction /*right*/) { return true; }
inline bool can_add(const Number& left, const Number& right) {
  if (left.is_rational() && right.is_rational()) return true;
  return left.sign() == 0 || right.sign() == 0 || (left / right).is_rational();
}

// What has been worked out about an outline.
struct CoreNote {
  static constexpr unsigned unknown = ~0U;

  listing::Positions deletions{unknown};
  OutlineId core = unknown;
};

template <class Value>
class Cores {
 public:
  Cores(Outlines<Value>& outlines, Meter& meter)
      : outlines_(outlines), meter_(meter), notes_(48, meter), deletions_(meter) {
    for (OutlineId card = 0; card < outlines.size(); ++card) note(card) = {{}, card};
    deletions_.reserve(32);
  }

  // The least outline that deletions lead to.
  OutlineId of(OutlineId id) {
    if (note(id).core != CoreNote::unknown) return notes_[id].core;
    OutlineId least = outlines_.upright(id);
    const bool is_long = outlines_.component_count(id) > longest_short_run;
    const bool is_settled = is_long && shorten_long_run(id, least);
    const listing::Positions shorter = is_settled ? listing::Positions() : deletions_of(id);
    for (unsigned place = shorter.first; place < shorter.end; ++place) {
      const OutlineId other = of(deletions_[place]);
      if (outlines_.is_less(other, least)) least = other;
    }
    notes_[id].core = least;
    return least;
  }

 private:
  static constexpr unsigned longest_short_run = 6;

  CoreNote& note(OutlineId id) {
    if (id >= notes_.size()) notes_.resize(2 * outlines_.size() + 16);
    return notes_[id];
  }

  Draft with_replaced(const Draft& draft, unsigned which, OutlineId replacement) {
    const bool inverted = is_inverted(draft.items[which]);
    if (draft.is_run()) {
      Draft changed = draft.without(1U << which);
      outlines_.include(changed, replacement, inverted);
      return changed;
    }
    Draft changed = draft;
    changed.items[which] = component(outlines_.upright(replacement), inverted);
    return changed;
  }

  // A long run of cards has thousands of parts with its value, and each of those has its own. But
  // one deletion leads to any of them, so it is enough to seek the least. False for other outlines.
  [[gnu::noinline]] bool shorten_long_run(OutlineId id, OutlineId& least) {
    const Draft draft = outlines_.draft_of(id);
    const Value value = outlines_.value(id);
    if (!draft.is_run() || is_zero_product(draft, value)) return false;
    for (unsigned which = 0; which < draft.count; ++which) {
      if (outlines_.component_count(id_of(draft.items[which])) != 0) return false;
    }
    meter_.note_use("long run");
    const unsigned anchors = anchors_of(draft, value);
    each_group(draft, [&](unsigned kept, const Value& total) {
      if (total == value && (kept & anchors) != 0) {
        const OutlineId part = outlines_.upright(outlines_.store(draft.without(~kept), value));
        if (outlines_.is_less(part, least)) least = part;
      }
      return leaf_count(kept) < static_cast<int>(outlines_.component_count(least));
    });
    return true;
  }

  // The outlines that one deletion, at any depth, leads to.
  listing::Positions deletions_of(OutlineId id) {
    if (note(id).deletions.first == CoreNote::unknown) list_deletions(id);
    return notes_[id].deletions;
  }

  void list_deletions(OutlineId id) {
    const Draft draft = outlines_.draft_of(id);
    const Value value = outlines_.value(id);
    // The components' lists are all made first, so that this one lies in one piece.
    for (unsigned which = 0; which < draft.count; ++which) deletions_of(id_of(draft.items[which]));
    const auto first = static_cast<unsigned>(deletions_.size());
    for (unsigned which = 0; which < draft.count; ++which) {
      const listing::Positions inner = notes_[id_of(draft.items[which])].deletions;
      for (unsigned place = inner.first; place < inner.end; ++place) {
        add_deletion(with_replaced(draft, which, deletions_[place]), value);
      }
    }
    if (draft.is_run()) delete_from_run(draft, value);
    if (draft.family == Family::power) delete_from_power(draft);
    const auto end = static_cast<unsigned>(deletions_.size());
    meter_.spend(100 * (end - first + 1));
    notes_[id].deletions = {first, end};
  }

  static bool is_zero_product(const Draft& draft, const Value& value) {
    return draft.family == Family::product && value.sign() == 0;
  }

  // A bit for each component of a sum or a product that can lead the rest. One must stay.
  unsigned anchors_of(const Draft& draft, const Value& value) const {
    unsigned anchors = 0;
    for (unsigned which = 0; which < draft.count; ++which) {
      const Component item = draft.items[which];
      const bool is_anchor = is_zero_product(draft, value)
                                 ? outlines_.value(id_of(item)).sign() == 0
                                 : !is_inverted(item);
      if (is_anchor) anchors |= 1U << which;
    }
    return anchors;
  }

  void delete_from_run(const Draft& draft, const Value& value) {
    // Of two components, a group that can go is one, and it is 0 or 1. Most runs have two.
    const auto is_plain = [&](unsigned which) {
      const Value& own = outlines_.value(id_of(draft.items[which]));
      return own.sign() != 0 && !(own == neutral_of(draft));
    };
    if (draft.count == 2 && is_plain(0) && is_plain(1)) return;
    const unsigned anchors = anchors_of(draft, value);
    if (is_zero_product(draft, value)) {
      for (unsigned which = 0; which < draft.count; ++which) {
        if (anchors != 1U << which) add_deletion(draft.without(1U << which), value);
      }
      return;
    }
    each_group(draft, [&](unsigned group, const Value& total) {
      if ((anchors & ~group) == 0) return false;
      if (total == neutral_of(draft)) add_deletion(draft.without(group), value);
      return true;
    });
  }

  static Value neutral_of(const Draft& draft) { return Value(draft.family == Family::sum ? 0 : 1); }

  // Calls visit(group, what it comes to) for each group of components. That returns whether to go
  // on to those that add later components.
  template <class Visit>
  void each_group(const Draft& draft, const Visit& visit) {
    extend_group(draft, 0, 0, neutral_of(draft), visit);
  }

  template <class Visit>
  void extend_group(const Draft& draft, unsigned from, unsigned group, const Value& total,
                    const Visit& visit) {
    if (draft.count - from > longest_short_run) meter_.spend(2000);
    for (unsigned which = from; which < draft.count; ++which) {
      const Component item = draft.items[which];
      if (which > from && item == draft.items[which - 1]) continue;
      const Value& value = outlines_.value(id_of(item));
      // Unlike roots add up to 0 only if each kind does by itself.
      if (draft.family == Family::sum && !can_add(total, value)) continue;
      const Value larger = draft.family == Family::sum
                               ? (is_inverted(item) ? total - value : total + value)
                               : (is_inverted(item) ? total / value : total * value);
      if (visit(group | 1U << which, larger) && which + 1 < draft.count)
        extend_group(draft, which + 1, group | 1U << which, larger, visit);
    }
  }

  [[gnu::noinline]] void add_deletion(const Draft& rest, const Value& value) {
    deletions_.push_back(outlines_.store(rest, value));
  }

  void delete_from_power(const Draft& draft) {
    const OutlineId base = id_of(draft.items[0]);
    const OutlineId exponent = id_of(draft.items[1]);
    const Value one(1);
    const bool base_swallows = outlines_.value(base).sign() == 0 || outlines_.value(base) == one;
    const bool is_first_power = outlines_.value(exponent) == one && !is_inverted(draft.items[1]);
    if (base_swallows || is_first_power) deletions_.push_back(base);
    if (outlines_.value(exponent).sign() != 0) return;
    Draft zeroth(Family::zeroth_power);
    zeroth.append(draft.items[1]);
    add_deletion(zeroth, one);
  }

  Outlines<Value>& outlines_;
  Meter& meter_;
  ChargedVector<CoreNote> notes_;  // By outline.
  ChargedVector<OutlineId> deletions_;
};

}  // namespace make24::explain
