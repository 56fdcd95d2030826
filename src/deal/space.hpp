// The puzzles that a deck gives, drawn at random or in the order of a shuffle. What a seed deals
// rests on every detail here and in space.cpp.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "core/scramble.hpp"
#include "deal/deck.hpp"
#include "make24/deal.hpp"

namespace make24::dealing {

// Holds the number of cards in any deck, and of puzzles in most.
__extension__ using Count = unsigned __int128;

// SplitMix64. Each purpose and index has a stream of its own.
class Random {
 public:
  enum class Purpose { draw, shuffle, mix, order, size, redraw };

  Random(std::uint64_t seed, Purpose purpose, std::uint64_t index)
      : state_(scramble(scramble(scramble(seed) + static_cast<std::uint64_t>(purpose)) + index)) {}

  std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15;
    return scramble(state_);
  }

  // Uneven by at most one part in 2^32.
  Count below(Count bound) {
    const Count bits = next();
    if (bound >> 32 == 0) return bits * bound >> 64;
    const Count more_bits = next();
    return (bits << 64 | more_bits) % bound;
  }

 private:
  std::uint64_t state_;
};

// A puzzle that may be dealt, without its rules. Most are thrown away, so it holds no Number.
struct Candidate {
  int size = 0;
  std::array<Kind, max_numbers + 1> cards{};  // With room to draw a target after the hand.
  std::int64_t target = 0;                    // A kind, if targets come off the deck.

  std::span<const Kind> hand() const { return {cards.data(), static_cast<std::size_t>(size)}; }

  int count(Kind kind) const {
    return static_cast<int>(std::count(cards.begin(), cards.begin() + size, kind));
  }
};

// Equal for two candidates just if they count as the same: the cards, and then the target.
using Identity = std::vector<std::uint64_t>;
Identity identity_of(const Candidate& candidate, bool is_ordered);

// Gives each hand of one size a rank.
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

// All the puzzles of one size that a deck and its targets give, whether they suit or not.
class Space {
 public:
  Space(const Kinds& kinds, const DealOptions& options, int cards);

  // A hand off the shuffled deck, and a target.
  void draw(Random& random, Candidate& candidate) const;

  // How many ranks there are; nothing if they are too many to number.
  std::optional<Count> size() const { return size_; }
  // The candidate at this position in the shuffle that `key` chooses. A position has none if it
  // needs more copies of a card than there are, or has another number of large tiles than was asked
  // for. In a space too large to number, each is a draw of its own, which may repeat another.
  bool shuffled(std::uint64_t key, Count position, Candidate& candidate) const;

 private:
  bool has_large_tiles_asked(const Candidate& candidate) const;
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
