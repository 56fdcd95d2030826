#include "deal/space.hpp"

#include <algorithm>

namespace make24::dealing {
namespace {

Count cards_in(const Deck::Run& run) {
  return static_cast<Count>(run.values.size()) * std::max(run.copies, 1);
}

Range targets_of(const Kinds& kinds, const DealOptions& options) {
  if (!options.target_from_deck) return options.targets;
  return {0, static_cast<std::int64_t>(kinds.size() - 1)};
}

}  // namespace

Space::Space(const Kinds& kinds, const DealOptions& options, int cards)
    : kinds_(kinds),
      cards_(cards),
      large_(options.large),
      target_from_deck_(options.target_from_deck),
      targets_(targets_of(kinds, options)),
      hands_(kinds, cards, options.rules.keep_order, targets_.size()) {
  for (const Deck::Run& run : kinds.runs()) deck_size_ += cards_in(run);
  if (const std::optional<Count> hands = hands_.size()) size_ = *hands * targets_.size();
}

bool Space::has_large_tiles_asked(const Candidate& candidate) const {
  if (!large_) return true;
  const auto is_large = [&](Kind kind) { return kinds_.numerator(kind) > 10; };
  const std::span<const Kind> hand = candidate.hand();
  return std::count_if(hand.begin(), hand.end(), is_large) == *large_;
}

// Six tiles hold all four large ones once in 708 draws, so drawing again is cheap enough.
void Space::draw(Random& random, Candidate& candidate) const {
  do {
    draw_any(random, candidate);
  } while (!has_large_tiles_asked(candidate));
}

void Space::draw_any(Random& random, Candidate& candidate) const {
  if (target_from_deck_) {
    draw_cards(random, cards_ + 1, candidate);
    candidate.target = static_cast<std::int64_t>(candidate.cards[cards_]);
  } else {
    candidate.target = targets_.first + static_cast<std::int64_t>(random.below(targets_.size()));
    draw_cards(random, cards_, candidate);
  }
  candidate.size = cards_;
}

void Space::draw_cards(Random& random, int count, Candidate& candidate) const {
  const std::vector<Deck::Run>& runs = kinds_.runs();
  if (runs.size() == 1 && runs[0].copies == 0) {
    for (int card = 0; card < count; ++card) {
      candidate.cards[card] = static_cast<Kind>(random.below(deck_size_));
    }
    return;
  }
  candidate.size = 0;
  while (candidate.size < count) {
    Count place = random.below(deck_size_);
    Kind first_of_run = 0;
    auto run = runs.begin();
    for (; place >= cards_in(*run); ++run) {
      place -= cards_in(*run);
      first_of_run += run->values.size();
    }
    const int copy = run->copies > 1 ? static_cast<int>(place % run->copies) : 0;
    if (run->copies > 1) place /= run->copies;
    const Kind kind = first_of_run + static_cast<Kind>(place);
    // The copies of a kind leave the deck from the first on.
    if (run->copies != 0 && copy < candidate.count(kind)) continue;
    candidate.cards[candidate.size] = kind;
    ++candidate.size;
  }
}

bool Space::unrank(Count rank, Candidate& candidate) const {
  const auto target_count = static_cast<std::uint64_t>(targets_.size());
  // Dividing 128 bits is slow.
  const Count hand =
      rank >> 64 == 0 ? static_cast<std::uint64_t>(rank) / target_count : rank / target_count;
  candidate.target = targets_.first + static_cast<std::int64_t>(rank - hand * target_count);
  if (!hands_.unrank(hand, candidate) || !has_large_tiles_asked(candidate)) return false;
  if (!target_from_deck_) return true;
  const auto target = static_cast<Kind>(candidate.target);
  return candidate.count(target) < kinds_.copies(target, cards_ + 1);
}

}  // namespace make24::dealing
