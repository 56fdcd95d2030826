#include "deal/hands.hpp"

#include <algorithm>
#include <string>

#include "core/meter.hpp"
#include "deal/deck.hpp"

namespace make24::dealing {
namespace {

double count_hands(const std::vector<std::size_t>& copies_of_kinds, std::size_t cards,
                   bool is_ordered) {
  // For each size, the hands of the kinds so far.
  std::vector<double> hands(cards + 1);
  hands[0] = 1;
  for (const std::size_t copies : copies_of_kinds) {
    for (std::size_t size = cards; size > 0; --size) {
      double placements = 1;
      for (std::size_t taken = 1; taken <= std::min(copies, size); ++taken) {
        if (is_ordered) {
          placements *= static_cast<double>(size - taken + 1) / static_cast<double>(taken);
        }
        hands[size] += placements * hands[size - taken];
      }
    }
  }
  return hands[cards];
}

}  // namespace

Hands::Hands(const Deck& deck, bool is_ordered, Shard shard)
    : size_(static_cast<std::size_t>(deck.cards.most)), is_ordered_(is_ordered), shard_(shard) {
  if (deck.cards.least != deck.cards.most) {
    const std::string sizes =
        std::to_string(deck.cards.least) + ".." + std::to_string(deck.cards.most);
    throw InputError("a census or a stress test takes one size of hand, not " + sizes,
                     "bad_hand_size", {{"cards", sizes}, {"limit", std::to_string(max_numbers)}});
  }
  constexpr Kind most_kinds = 1'000'000;
  const Kinds kinds(deck);
  if (kinds.size() > most_kinds) {
    throw InputError("the deck is past the limit of a million kinds of card in a census",
                     "census_too_large",
                     {{"what", "kinds"}, {"limit", std::to_string(most_kinds)}});
  }
  for (Kind kind = 0; kind < kinds.size(); ++kind) {
    kinds_.push_back(kinds.value(kind));
    copies_.push_back(static_cast<std::size_t>(kinds.copies(kind, deck.cards.most)));
  }
  rough_count_ = count_hands(copies_, size_, is_ordered);
  has_hand_ = fill_rising(0, 0);
}

std::vector<Number> Hands::cards_of(Hand hand) const {
  std::vector<Number> cards;
  cards.reserve(hand.size());
  for (const std::size_t kind : hand) cards.push_back(kinds_[kind]);
  return cards;
}

// Replaces the hands taken with the shard's next ones. False if there are none.
bool Hands::take_more(const Budget& budget) {
  constexpr std::size_t hands_at_once = 1 << 12;
  taken_.clear();
  while (has_hand_ && taken_.size() < hands_at_once) {
    Meter(budget).check_cancelled();
    if (left_in_stretch_ == 0) start_stretch();
    const std::size_t most =
        std::min<std::uint64_t>(left_in_stretch_, hands_at_once - taken_.size());
    for (std::size_t passed = 0; has_hand_ && passed < most; ++passed) {
      if (is_own_stretch_) taken_.push_back(hand_);
      has_hand_ = advance();
    }
    left_in_stretch_ -= most;
  }
  return !taken_.empty();
}

// Neighbours share the most tables, but they are also alike in cost. So the hands are cut into
// stretches, and these are dealt round to the shards.
void Hands::start_stretch() {
  constexpr std::uint64_t stretches_of_shard = 32;
  const auto shards = static_cast<std::uint64_t>(shard_.count);
  const auto hands = static_cast<std::uint64_t>(std::min(rough_count_, 1e18));
  left_in_stretch_ = hands / shards / stretches_of_shard + 1;
  // Each round starts at another shard, lest one always get the same place in a pattern of the
  // deck.
  const std::uint64_t start = stretches_ / shards * 0x9E3779B97F4A7C15 >> 32;
  const std::uint64_t owner = (start + stretches_ % shards) % shards;
  is_own_stretch_ = owner == static_cast<std::uint64_t>(shard_.index);
  ++stretches_;
}

// Sets the cards from `card` on to the lowest that remain from `kind` on, if enough do.
bool Hands::fill_rising(std::size_t card, std::size_t kind) {
  for (; card < size_ && kind < kinds_.size(); ++kind) {
    const std::size_t taken = std::min(copies_[kind], size_ - card);
    std::fill_n(hand_.begin() + card, taken, kind);
    card += taken;
  }
  return card == size_;
}

// The same, but only the first of those cards must be of `kind` or above.
bool Hands::fill_any_order(std::size_t card, std::size_t kind) {
  for (; card < size_; ++card) {
    const auto is_used_up = [&] {
      const auto used = std::count(hand_.begin(), hand_.begin() + card, kind);
      return static_cast<std::size_t>(used) == copies_[kind];
    };
    while (kind < kinds_.size() && is_used_up()) ++kind;
    if (kind == kinds_.size()) return false;
    hand_[card] = kind;
    kind = 0;
  }
  return true;
}

// Raises the last card that can be raised.
bool Hands::advance() {
  for (std::size_t kept = size_; kept > 0; --kept) {
    const std::size_t card = kept - 1;
    const std::size_t higher = hand_[card] + 1;
    if (is_ordered_ ? fill_any_order(card, higher) : fill_rising(card, higher)) return true;
  }
  return false;
}

}  // namespace make24::dealing
