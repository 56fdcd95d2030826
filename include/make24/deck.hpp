#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "make24/puzzle.hpp"

namespace make24 {

/// How many cards a hand has: `4`, or from 3 to 6 as `{3, 6}`.
struct HandSize {
  constexpr HandSize(int cards) : least(cards), most(cards) {}
  constexpr HandSize(int from, int to) : least(from), most(to) {}

  bool operator==(const HandSize&) const = default;

  int least;
  int most;
};

/// Where hands come from. The default is four cards of 1..13, with repeats unlimited.
struct Deck {
  struct Run {
    Range values{1, 13};
    int copies = 0;                ///< Of each value; 0 for unlimited.
    std::int64_t denominator = 1;  ///< Under each value: {{1, 1}, 3, 2} is three cards of 1/2.
  };

  std::vector<Run> runs{Run{{1, 13}, 0}};  ///< Rising, without overlap.
  /// Of several sizes, a Dealer draws one for each puzzle, among those that have a puzzle left.
  /// census() and stress() take just one size.
  HandSize cards = 4;

  /// Reads `countdown`, `krypto`, a range such as `1..10`, whose repeats are unlimited, or a list
  /// such as `-1,1/2,1..5,5`, which holds each card as often as it is given. `cards` and `copies`
  /// of 0 keep the deck's own. Throws InputError.
  static Deck parse(std::string_view text, HandSize cards = 0, int copies = 0);
};

/// Throws InputError if the deck is malformed or cannot fill its largest hand.
void validate(const Deck& deck);

}  // namespace make24
