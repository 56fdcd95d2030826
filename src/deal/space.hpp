#pragma once

#include <optional>

#include "deal/numbering.hpp"
#include "make24/deal.hpp"

namespace make24::dealing {

// All the puzzles of one size that a deck and its targets give, whether they suit or not.
class Space {
 public:
  Space(const Kinds& kinds, const DealOptions& options, int cards);

  // A hand off the shuffled deck, and a target.
  void draw(Random& random, Candidate& candidate) const;

  // How many ranks there are; nothing if they are too many to number.
  std::optional<Count> size() const { return size_; }
  // Each puzzle has one rank. A rank has none if it needs more copies of a card than there are, or
  // if it has another number of large tiles than was asked for.
  bool unrank(Count rank, Candidate& candidate) const;

 private:
  bool has_large_tiles_asked(const Candidate& candidate) const;
  void draw_any(Random& random, Candidate& candidate) const;
  void draw_cards(Random& random, int count, Candidate& candidate) const;

  const Kinds& kinds_;
  int cards_;
  std::optional<int> large_;
  bool target_from_deck_;
  Range targets_;  // Of kinds, if they come off the deck.
  Numbering hands_;
  std::optional<Count> size_;
  Count deck_size_ = 0;  // An unlimited kind counts as one card.
};

}  // namespace make24::dealing
