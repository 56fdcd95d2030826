#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/wider/search.hpp"

namespace make24::wider {

// One hand under one set of rules. What it learns for one target serves the next.
class Hand {
 public:
  Hand(std::span<const Number> cards, const Rules& rules, Meter& meter);
  Hand(std::span<const Piece> pieces, int running, const Rules& rules, Meter& meter);

  bool makes(const Number& target) { return find(target, any_cost, sizes_) != nullptr; }

  // A solution, after up to `effort` probes in search of one with fewer extras.
  std::optional<Plan> best_plan(const Number& target, std::int64_t effort);

  // What all the searches so far have spent.
  std::int64_t probes() const { return search_.probes(); }

  // Shows `visit` every whole value that the hand makes. If that takes more than `effort`, or than
  // the spare memory, it shows only some and returns false.
  bool list_whole(std::int64_t effort, const ValueVisitor& visit);

 private:
  struct Sizes {
    int least;
    int most;
  };

  const ChargedVector<Part*>& choices(int size);
  WayPtr find(const Number& target, Cost limit, Sizes sizes);
  void improve(WayPtr& best, Cost step, Sizes sizes, std::int64_t effort);

  Rules rules_;
  Meter& meter_;
  Cards cards_;
  Parts parts_;
  Tables tables_;
  Search search_;
  Sizes sizes_;                                // How many cards a solution may use.
  std::vector<ChargedVector<Part*>> choices_;  // By size; empty until needed.
  std::optional<BudgetError> stopped_;         // It may have left a part half made.
};

}  // namespace make24::wider
