#include "deal/kinds.hpp"

#include <algorithm>

namespace make24::dealing {

Kinds::Kinds(const Deck& deck) : runs_(deck.runs) {
  Kind end = 0;
  for (const Deck::Run& run : runs_) {
    end += run.values.size();
    ends_.push_back(end);
    if (run.denominator != 1) are_whole_ = false;
  }
}

std::optional<Kind> Kinds::find(const Number& value) const {
  for (std::size_t run = 0; run < runs_.size(); ++run) {
    const Range& values = runs_[run].values;
    const auto numerator = (value * runs_[run].denominator).to_int64();
    if (!numerator || *numerator < values.first || *numerator > values.last) continue;
    return ends_[run] - 1 - static_cast<Kind>(values.last - *numerator);
  }
  return std::nullopt;
}

Weight Kinds::heaviest_hand(int cards) const {
  Weight heaviest = 0;
  for (const Deck::Run& run : runs_) {
    heaviest = std::max({heaviest, weight_of(run.values.first, run.denominator),
                         weight_of(run.values.last, run.denominator)});
  }
  Weight weight = 1;
  for (int card = 0; card < cards; ++card) weight = weight_of_step(weight, heaviest);
  return weight;
}

}  // namespace make24::dealing
