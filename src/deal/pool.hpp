// The puzzles that suit a dealer's options, and the walk that meets each of them once.
#pragma once

#include <exception>
#include <limits>
#include <map>
#include <utility>

#include "deal/source.hpp"
#include "explain/easiest.hpp"

namespace make24::dealing {

// How far dealing looks. These count puzzles, never time, so that each result is repeatable.
struct Effort {
  std::int64_t patience;        // The misses in a row after which the search of a pool gives up.
  std::int64_t rated_patience;  // The same, where each has to be rated.
  std::int64_t whole_space;     // For a percentile, a space of so many ranks is rated in full.
  std::int64_t sample;          // From a larger one, this many puzzles are.
  std::int64_t sample_tries;    // Where few candidates suit, the sample ends after this many.
  bool suggests_target;         // With many cards, the nearest value can take long to find.
};

Effort effort_for(int cards, const Rules& rules);

// A series has fewer puzzles than were asked of it. The dealer turns this into an InputError.
struct Shortage : std::exception {
  enum class Certainty {
    exact,     // The whole space was looked through.
    estimate,  // `found` is scaled up from a part of it.
    sample,    // There was none in `tries` tries.
  };

  std::int64_t found = 0;
  Certainty certainty = Certainty::exact;
  std::int64_t tries = 0;
};

struct Dealt {
  Candidate candidate{};
  Puzzle puzzle{};
  std::optional<explain::Easiest> easiest{};  // Once it has been rated.
  std::int64_t tries = 0;                     // The candidates that it took to find.

  // The puzzle must be solvable.
  const explain::Easiest& rated(Meter& meter) {
    if (!easiest) easiest = explain::find_easiest(puzzle, meter);
    return *easiest;
  }
};

// A puzzle's score, and then a hash of it. Puzzles of one score thus have an arbitrary but fixed
// order, and a cut can part them.
using Standing = std::pair<double, std::uint64_t>;
Standing standing_of(Dealt& dealt, Meter& meter);

// The solvable puzzles that lie within a percentile.
struct Band {
  Standing lowest{-std::numeric_limits<double>::infinity(), 0};
  Standing beyond{std::numeric_limits<double>::infinity(), 0};  // The first that is past the band.

  bool holds(Dealt& dealt, Meter& meter) const {
    const Standing standing = standing_of(dealt, meter);
    return lowest <= standing && standing < beyond;
  }
};

// The solvable puzzles of one size that suit the options, or the impossible ones. The percentile
// does not bind them: it is a rank among them.
class PuzzlePool {
 public:
  PuzzlePool(const Source& source, int cards, bool is_solvable);

  const Space& space() const { return space_; }
  std::int64_t patience() const { return patience_; }

  // In the seed's own shuffle of the space.
  bool shuffled(Count position, Candidate& candidate) const {
    return space_.shuffled(shuffle_key_, position, candidate);
  }

  // Whether the candidate is in the pool. If it is, its puzzle has been loaded.
  bool holds(Dealt& dealt, Meter& meter) const;
  void load(Dealt& dealt) const;

 private:
  Number target_of(const Candidate& candidate) const;
  bool has_target_in_hand(const Candidate& candidate) const;
  std::optional<bool> screen(const Candidate& candidate) const;
  bool has_needs(const Puzzle& puzzle, Meter& meter) const;

  const Source& source_;
  const DealOptions& options_;
  const Kinds& kinds_;
  bool is_solvable_;
  Space space_;
  std::uint64_t shuffle_key_;
  std::int64_t patience_ = 0;
  Rules rules_;
  Rules without_needed_;
};

// A walk through the different puzzles of some pools, each in the order of its shuffle. After each
// find, a pool is drawn among those that have not run out.
class PoolScan {
 public:
  // Enough to load a puzzle again.
  struct Find {
    const PuzzlePool* pool = nullptr;
    Count position = 0;
  };

  // With a band, it finds only the puzzles within it.
  PoolScan(std::span<const PuzzlePool> pools, std::uint64_t seed, const Band* band = nullptr);

  bool is_over() const { return open_.empty(); }

  // Looks at one candidate, which `dealt` then holds. After a BudgetError it can be called again.
  std::optional<Find> look(Dealt& dealt, Meter& meter);
  // Looks until it finds one. Throws Shortage.
  Find find_next(Dealt& dealt, Meter& meter);

  std::int64_t found() const { return found_; }
  // Throws Shortage if the whole walk is sure to find fewer, and has too far to go to count them.
  void refuse_if_surely_below(std::int64_t count) const;
  // What the whole walk is sure to find.
  std::int64_t least() const;
  Shortage shortage() const;

 private:
  struct Cursor {
    const PuzzlePool* pool = nullptr;
    Count looked = 0;
    std::int64_t misses = 0;  // Since the last puzzle of the pool.
    std::int64_t found = 0;
    bool has_any = false;  // In the band or not.
    bool gave_up = false;
    std::map<Identity, Count> seen{};  // With its first position, if the space has no numbering.
  };

  static bool is_new(Cursor& cursor, const Dealt& dealt);
  void move_on(bool was_in_pool);
  void draw_pool();
  double projected(double deviations) const;

  std::uint64_t seed_;
  const Band* band_;
  std::vector<Cursor> cursors_;
  std::vector<std::size_t> open_;  // The cursors that have not run out.
  std::size_t turn_ = 0;           // The place in `open_` of the one that looks next.
  std::uint64_t draws_ = 0;
  std::int64_t found_ = 0;
};

}  // namespace make24::dealing
