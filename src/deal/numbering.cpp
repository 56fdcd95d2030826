// There are two numberings. The loose one ignores limits on copies, so some ranks have no hand. It
// takes a deck of any size. In a large hand from a small deck nearly all its ranks would be empty,
// and there the tight one counts just the real hands.

#include "deal/numbering.hpp"

#include <cassert>

namespace make24::dealing {
namespace {

constexpr Kind most_tabled_kinds = 1000;
// Released seeds rest on the loose numbering up to here.
constexpr int most_loose_cards = 12;

std::uint64_t factorial(int count) {
  std::uint64_t product = 1;
  for (int factor = 2; factor <= count; ++factor) product *= factor;
  return product;
}

std::uint64_t choices(int among, int taken) {
  return factorial(among) / factorial(taken) / factorial(among - taken);
}

}  // namespace

Numbering::Numbering(const Kinds& kinds, int cards, bool is_ordered, Count factor)
    : kinds_(kinds), cards_(cards), is_ordered_(is_ordered) {
  bool has_limits = false;
  for (const Deck::Run& run : kinds.runs()) {
    if (run.copies != 1) has_repeats_ = true;
    if (run.copies != 0 && run.copies < cards) has_limits = true;
  }
  // No product in this file exceeds the one that is checked here.
  constexpr Count most = Count{1} << 126;
  Count bound = factor;
  for (int card = 0; card < cards; ++card) {
    if (bound > most / (kinds.size() + card)) return;
    bound *= kinds.size() + card;
  }
  const bool is_small = kinds.size() <= most_tabled_kinds;
  if (cards > most_loose_cards && has_limits && is_small) {
    count_tightly();
    size_ = tight_counts_.back()[cards];
    return;
  }
  if (is_ordered) {
    Count hands = 1;
    for (int card = 0; card < cards; ++card) hands *= kinds.size();
    size_ = hands;
  } else {
    size_ = hands_below(kinds.size(), cards);
  }
  if (bound >> 64 != 0 || !is_small) return;
  for (int size = 1; size <= cards; ++size) {
    for (Kind kind = 0; kind < kinds.size(); ++kind) {
      loose_counts_.push_back(static_cast<std::uint64_t>(hands_below(kind, size)));
    }
  }
}

// The unordered hands of the kinds before this one.
Count Numbering::hands_below(Kind kind, int cards) const {
  Count product = 1;
  for (int card = 0; card < cards; ++card) product *= has_repeats_ ? kind + card : kind - card;
  return product / factorial(cards);
}

// Unordered hands are ranked by the combinatorial number system, the highest card first.
template <class Whole, class HandsBelow>
bool Numbering::unrank_loosely(Whole rank, const HandsBelow& below, Candidate& candidate) const {
  const Kind* const end = candidate.cards.data() + cards_;
  for (int left = cards_; left > 0; --left) {
    Kind kind = 0;
    if (is_ordered_ || left == 1) {
      kind = static_cast<Kind>(rank % kinds_.size());
      rank /= kinds_.size();
    } else {
      // A binary search, with no branch to mispredict.
      for (Kind range = kinds_.size(); range > 1; range -= range / 2) {
        const Kind middle = kind + range / 2;
        kind += range / 2 * static_cast<Kind>(below(middle, left) <= rank);
      }
      rank -= below(kind, left);
    }
    const int copies = kinds_.copies(kind, cards_);
    const Kind* const later = candidate.cards.data() + left;
    if (copies < cards_ && std::count(later, end, kind) == copies) return false;
    candidate.cards[left - 1] = kind;
  }
  return true;
}

// The ways to put `taken` equal cards on `free` places.
Count Numbering::placements(int free, int taken) const {
  return is_ordered_ ? choices(free, taken) : 1;
}

void Numbering::count_tightly() {
  std::vector<Count> counts(cards_ + 1);
  counts[0] = 1;
  tight_counts_.push_back(counts);
  for (Kind kind = 0; kind < kinds_.size(); ++kind) {
    for (int size = cards_; size > 0; --size) {
      for (int taken = 1; taken <= kinds_.copies(kind, size); ++taken) {
        counts[size] += placements(size, taken) * counts[size - taken];
      }
    }
    tight_counts_.push_back(counts);
  }
}

// From the highest kind down, the rank tells how many copies there are, and then where they lie.
void Numbering::unrank_tightly(Count rank, Candidate& candidate) const {
  std::vector<int> free_places(cards_);
  for (int place = 0; place < cards_; ++place) free_places[place] = place;
  for (Kind kind = kinds_.size() - 1; !free_places.empty(); --kind) {
    assert(kind < kinds_.size());
    const auto free = static_cast<int>(free_places.size());
    const auto hands_with = [&](int copies) {
      return placements(free, copies) * tight_counts_[kind][free - copies];
    };
    int taken = 0;
    for (; rank >= hands_with(taken); ++taken) rank -= hands_with(taken);
    auto placement = static_cast<std::uint64_t>(rank % placements(free, taken));
    rank /= placements(free, taken);
    for (int place = free - 1; taken > 0; --place) {
      const std::uint64_t with_this_place = choices(place, taken - 1);
      if (placement >= with_this_place) {
        placement -= with_this_place;
        continue;
      }
      candidate.cards[free_places[place]] = kind;
      free_places.erase(free_places.begin() + place);
      --taken;
    }
  }
}

bool Numbering::unrank(Count rank, Candidate& candidate) const {
  assert(size_ && rank < *size_);
  candidate.size = cards_;
  if (!tight_counts_.empty()) {
    unrank_tightly(rank, candidate);
    return true;
  }
  if (loose_counts_.empty()) {
    const auto below = [&](Kind kind, int cards) { return hands_below(kind, cards); };
    return unrank_loosely(rank, below, candidate);
  }
  const auto below = [&](Kind kind, int cards) {
    return loose_counts_[(cards - 1) * kinds_.size() + kind];
  };
  return unrank_loosely(static_cast<std::uint64_t>(rank), below, candidate);
}

}  // namespace make24::dealing
