#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "deal/kinds.hpp"

namespace make24::dealing {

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

inline Identity identity_of(const Candidate& candidate, bool is_ordered) {
  Identity identity;
  identity.reserve(candidate.size + 1);
  identity.assign(candidate.hand().begin(), candidate.hand().end());
  if (!is_ordered) std::sort(identity.begin(), identity.end());
  identity.push_back(static_cast<std::uint64_t>(candidate.target));
  return identity;
}

}  // namespace make24::dealing
