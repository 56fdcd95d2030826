#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "make24/deck.hpp"

namespace make24::dealing {

// Throws InputError unless these are sizes that a hand may have.
void validate_sizes(Range sizes);

// Throws InputError if the deck cannot fill its largest hand, and give a target too if asked.
void require_cards(const Deck& deck, bool with_target);

// A kind of card, as its place among the deck's different values, from the lowest.
using Kind = std::uint64_t;

// The kinds of card in a valid deck. There may be too many to list.
class Kinds {
 public:
  explicit Kinds(const Deck& deck);

  const std::vector<Deck::Run>& runs() const { return runs_; }
  Kind size() const { return ends_.back(); }

  bool are_whole() const { return are_whole_; }
  // The value, in a deck of whole numbers.
  std::int64_t numerator(Kind kind) const {
    const std::size_t run = run_of(kind);
    return runs_[run].values.last - static_cast<std::int64_t>(ends_[run] - 1 - kind);
  }
  Number value(Kind kind) const {
    if (are_whole_) return numerator(kind);
    return {numerator(kind), runs_[run_of(kind)].denominator};
  }
  std::optional<Kind> find(const Number& value) const;

  // How many of this kind a hand of `cards` can hold.
  int copies(Kind kind, int cards) const {
    const int copies = runs_[run_of(kind)].copies;
    return copies == 0 || copies > cards ? cards : copies;
  }

 private:
  std::size_t run_of(Kind kind) const {
    std::size_t run = 0;
    while (kind >= ends_[run]) ++run;
    return run;
  }

  std::vector<Deck::Run> runs_;
  std::vector<Kind> ends_;  // For each run, the kind after its last.
  bool are_whole_ = true;
};

}  // namespace make24::dealing
