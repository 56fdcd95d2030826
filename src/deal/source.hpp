#pragma once

#include <memory>
#include <vector>

#include "deal/space.hpp"

namespace make24::dealing {

// A dealer's options, in the form that its series use. Cheap to copy, so as to vary an option.
struct Source {
  // Throws InputError on options that are malformed or contradict each other.
  explicit Source(DealOptions given);

  bool excludes(const Candidate& candidate) const;

  DealOptions options;  // With an empty `exclude`, which may have held millions of puzzles.
  Kinds kinds;
  std::shared_ptr<const std::vector<Identity>> exclusions;  // Sorted; null if there are none.
};

// The rules without the operators that `needs` names. Throws InputError on any other symbol.
Rules without_needed(Rules rules, std::string_view needs);

}  // namespace make24::dealing
