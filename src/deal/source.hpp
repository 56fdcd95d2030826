#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "deal/candidate.hpp"
#include "make24/deal.hpp"

namespace make24::dealing {

// The puzzles or hands that a dealer must not give.
class Exclusions {
 public:
  Exclusions(const DealOptions& options, const Kinds& kinds);

  bool empty() const { return identities_.empty(); }
  bool holds(const Candidate& candidate) const;

 private:
  Identity key_of(const Candidate& candidate) const;

  bool is_ordered_;
  ExcludeBy by_;
  std::vector<Identity> identities_;  // Sorted.
};

// A dealer's options, in the form that its series use. Cheap to copy, so as to vary an option.
struct Source {
  // Throws InputError on options that are malformed or contradict each other.
  explicit Source(const DealOptions& given);

  Range hand_sizes() const {
    return options.cards.value_or(Range{options.deck.cards, options.deck.cards});
  }

  DealOptions options;  // With an empty `exclude`.
  std::shared_ptr<const Kinds> kinds;
  std::shared_ptr<const Exclusions> exclusions;  // Null if there are none.
};

// The rules without the operators that `needs` names. Throws InputError on any other symbol.
Rules without_needed(Rules rules, std::string_view needs);

}  // namespace make24::dealing
