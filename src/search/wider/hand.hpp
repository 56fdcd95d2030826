#pragma once

#include <functional>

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

  // If every value of the hand is in a table by now, shows `visit` the whole ones and returns true.
  bool list_if_tabled(const std::function<void(const Number&)>& visit);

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
  Search search_;
  Sizes sizes_;                                // How many cards a solution may use.
  std::vector<ChargedVector<Part*>> choices_;  // By size; empty until needed.
};

}  // namespace make24::wider
