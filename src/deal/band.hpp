#pragma once

#include <cstdint>
#include <optional>

#include "deal/pool.hpp"

namespace make24::dealing {

// The solvable puzzles that lie within a dealer's percentile.
class Band {
 public:
  // Rates the puzzles that the other options leave: all, or a sample that is the same for every
  // seed. Throws Shortage if there are none.
  Band(const Source& source, Meter& meter);

  bool holds(Dealt& dealt, Meter& meter) const;

 private:
  // Puzzles of one score are put in an arbitrary but fixed order, so that a cut can part them.
  struct Rank {
    double score = 0;
    std::uint64_t tie_break = 0;

    bool operator<(const Rank& other) const {
      return score != other.score ? score < other.score : tie_break < other.tie_break;
    }
  };

  static Rank rank_of(Dealt& dealt, Meter& meter);
  static std::vector<Rank> sample(const Source& source, Meter& meter);

  std::optional<Rank> lowest_;  // Within the band. Nothing if the band is open below.
  std::optional<Rank> beyond_;  // The first past the band. Nothing if it is open above.
};

}  // namespace make24::dealing
