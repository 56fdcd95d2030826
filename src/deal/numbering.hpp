#pragma once

#include <optional>
#include <vector>

#include "deal/candidate.hpp"
#include "deal/random.hpp"

namespace make24::dealing {

// Gives each hand of one size a rank. What a seed deals with `unique` rests on these ranks.
class Numbering {
 public:
  // `is_ordered` makes each order of the cards a hand of its own. `factor` is what the caller will
  // multiply the ranks by.
  Numbering(const Kinds& kinds, int cards, bool is_ordered, Count factor);

  // How many ranks there are; nothing if they are too many to number.
  std::optional<Count> size() const { return size_; }

  // Sets the hand. A rank that needs more copies of a card than there are has none.
  bool unrank(Count rank, Candidate& candidate) const;

 private:
  Count hands_below(Kind kind, int cards) const;
  template <class Whole, class HandsBelow>
  bool unrank_loosely(Whole rank, const HandsBelow& below, Candidate& candidate) const;

  Count placements(int free, int taken) const;
  void count_tightly();
  void unrank_tightly(Count rank, Candidate& candidate) const;

  const Kinds& kinds_;
  int cards_;
  bool is_ordered_;
  bool has_repeats_ = false;  // Whether a hand can hold a kind twice.
  std::optional<Count> size_;
  std::vector<std::uint64_t> loose_counts_;  // hands_below(), for a small deck.
  // [kind][cards]: the real hands of so many cards, of the kinds before that one.
  std::vector<std::vector<Count>> tight_counts_;
};

}  // namespace make24::dealing
