#include "deal/space.hpp"

#include <bit>
#include <cassert>

namespace make24::dealing {
namespace {

std::uint64_t factorial(int count) {
  std::uint64_t product = 1;
  for (int factor = 2; factor <= count; ++factor) product *= factor;
  return product;
}

std::uint64_t choices(int among, int taken) {
  return factorial(among) / factorial(taken) / factorial(among - taken);
}

int width_of(Count value) {
  const auto high = static_cast<std::uint64_t>(value >> 64);
  return static_cast<int>(high != 0 ? 64 + std::bit_width(high)
                                    : std::bit_width(static_cast<std::uint64_t>(value)));
}

// A permutation of the numbers below `size`, chosen by `key`: a Feistel network over enough bits,
// applied until the result is in range.
Count permuted(Count number, Count size, std::uint64_t key) {
  const int bits = width_of(size - 1) + (size < 4 ? 2 : 0);
  const int low_bits = bits / 2;
  const std::uint64_t low_mask = (std::uint64_t{1} << low_bits) - 1;
  const std::uint64_t high_mask = (std::uint64_t{1} << (bits - low_bits)) - 1;
  auto high = static_cast<std::uint64_t>(number >> low_bits);
  auto low = static_cast<std::uint64_t>(number) & low_mask;
  do {
    for (std::uint64_t round = 0; round < 3; ++round) {
      high = (high + scramble(low ^ scramble(key + round))) & high_mask;
      low = (low + scramble(high ^ scramble(~key - round))) & low_mask;
    }
    number = Count{high} << low_bits | low;
  } while (number >= size);
  return number;
}

Count cards_in(const Deck::Run& run) {
  return static_cast<Count>(run.values.size()) * std::max(run.copies, 1);
}

Range targets_of(const Kinds& kinds, const DealOptions& options) {
  if (!options.target_from_deck) return options.targets;
  return {0, static_cast<std::int64_t>(kinds.size() - 1)};
}

}  // namespace

Identity identity_of(const Candidate& candidate, bool is_ordered) {
  Identity identity;
  identity.reserve(candidate.size + 1);
  identity.assign(candidate.hand().begin(), candidate.hand().end());
  if (!is_ordered) std::sort(identity.begin(), identity.end());
  identity.push_back(static_cast<std::uint64_t>(candidate.target));
  return identity;
}

// There are two numberings. The loose one ignores limits on copies, so some ranks have no hand. It
// takes a deck of any size. In a large hand from a small deck nearly all its ranks would be empty,
// and there the tight one counts just the real hands.
Numbering::Numbering(const Kinds& kinds, int cards, bool is_ordered, Count factor)
    : kinds_(kinds), cards_(cards), is_ordered_(is_ordered) {
  constexpr Kind most_tabled_kinds = 1000;
  // Released seeds rest on the loose numbering up to here.
  constexpr int most_loose_cards = 12;
  bool has_limits = false;
  for (const Deck::Run& run : kinds.runs()) {
    if (run.copies != 1) has_repeats_ = true;
    if (run.copies != 0 && run.copies < cards) has_limits = true;
  }
  // No product in this class exceeds the one that is checked here.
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
    if (target_from_deck_) {
      draw_cards(random, cards_ + 1, candidate);
      candidate.target = static_cast<std::int64_t>(candidate.cards[cards_]);
    } else {
      candidate.target = targets_.first + static_cast<std::int64_t>(random.below(targets_.size()));
      draw_cards(random, cards_, candidate);
    }
    candidate.size = cards_;
  } while (!has_large_tiles_asked(candidate));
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

bool Space::shuffled(std::uint64_t key, Count position, Candidate& candidate) const {
  if (!size_) {
    Random random(key, Random::Purpose::redraw, static_cast<std::uint64_t>(position));
    draw(random, candidate);
    return true;
  }
  const Count rank = permuted(position, *size_, key);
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
