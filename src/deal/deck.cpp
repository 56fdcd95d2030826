// Reads and checks a deck, and numbers its kinds of card.

#include "deal/deck.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "core/text/characters.hpp"
#include "make24/deal.hpp"
#include "make24/error.hpp"

namespace make24 {
namespace {

using Runs = std::vector<Deck::Run>;

[[noreturn]] void refuse_deck(const std::string& message, const std::string& cause) {
  throw InputError(message, "bad_deck", {{"cause", cause}});
}

bool is_range(std::string_view text) { return text.find("..") != std::string_view::npos; }

Number lowest_of(const Deck::Run& run) { return {run.values.first, run.denominator}; }
Number highest_of(const Deck::Run& run) { return {run.values.last, run.denominator}; }

std::vector<std::string_view> items_of(std::string_view list) {
  std::vector<std::string_view> items;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(',', start), list.size());
    items.push_back(trimmed(list.substr(start, end - start)));
    start = end + 1;
  }
  return items;
}

// Turns cards and ranges, in any order and with any overlap, into rising runs.
Runs read_list(std::string_view list) {
  std::map<std::int64_t, int> changes;  // By how many the copies change at each whole value.
  std::map<Number, int> fractions;      // With their copies.
  const auto add_wholes = [&](Range range) {
    ++changes[range.first];
    --changes[range.last + 1];
  };
  for (const std::string_view item : items_of(list)) {
    if (item.empty()) refuse_deck("the deck has a comma with no card beside it", "empty_card");
    if (is_range(item)) {
      add_wholes(Range::parse(item));
      continue;
    }
    const Number card = Number::parse(item);
    if (const auto whole = card.to_int64()) {
      add_wholes({*whole, *whole});
    } else {
      ++fractions[card];
      // A fraction parts the run that would hold it.
      changes.try_emplace(card.floor().to_int64().value() + 1, 0);
    }
  }

  Runs runs;
  std::int64_t first = 0;
  int copies = 0;
  for (const auto& [value, change] : changes) {
    if (copies > 0) runs.push_back({{first, value - 1}, copies});
    first = value;
    copies += change;
  }
  for (const auto& [card, count] : fractions) {
    const auto [numerator, denominator] = card.to_fraction().value();
    runs.push_back({{numerator, numerator}, count, denominator});
  }
  std::sort(runs.begin(), runs.end(), [](const Deck::Run& left, const Deck::Run& right) {
    return lowest_of(left) < lowest_of(right);
  });
  return runs;
}

Deck read_deck(std::string_view text) {
  if (text == "countdown") return {read_list("1..10,1..10,25,50,75,100"), 6};
  if (text == "krypto") return {{{{1, 6}, 3}, {{7, 10}, 4}, {{11, 17}, 2}, {{18, 25}, 1}}, 5};
  const std::string plain = plain_text(text);
  const bool has_comma = plain.find(',') != std::string::npos;
  if (!has_comma && is_range(plain)) return {{{Range::parse(text)}}};
  try {
    return {read_list(plain)};
  } catch (const InputError&) {
    if (has_comma) throw;
    throw InputError("unknown deck " + in_quotes(text) +
                         ": use a range such as 1..13, a list such as 1,2,2,5,10, countdown or "
                         "krypto",
                     "unknown_deck", {{"text", std::string(text)}});
  }
}

void validate_runs(const Runs& runs) {
  // More than there are whole numbers of 18 digits, and few enough to number.
  std::int64_t room = std::int64_t{1} << 62;
  const Deck::Run* previous = nullptr;
  for (const Deck::Run& run : runs) {
    validate(run.values);
    if (run.copies < 0) refuse_deck("the number of copies cannot be negative", "negative_copies");
    room -= run.values.size();
    if (run.denominator < 1 || room < 0) {
      refuse_deck("the denominator of a run must be positive, and leave at most 2^62 values",
                  "bad_denominator");
    }
    validate(Range{run.denominator, run.denominator});
    if (previous != nullptr && highest_of(*previous) >= lowest_of(run)) {
      refuse_deck("the runs of a deck must rise without overlap", "overlap");
    }
    previous = &run;
  }
}

void validate_size(std::int64_t cards) {
  if (cards >= 1 && cards <= static_cast<std::int64_t>(max_numbers)) return;
  const std::string asked = std::to_string(cards);
  const std::string limit = std::to_string(max_numbers);
  throw InputError(asked + " cards are outside the limit of 1 to " + limit, "bad_hand_size",
                   {{"cards", asked}, {"limit", limit}});
}

}  // namespace

Deck Deck::parse(std::string_view text, HandSize cards, int copies) {
  Deck deck = read_deck(text);
  if (cards != 0) deck.cards = cards;
  if (copies != 0) {
    for (Run& run : deck.runs) run.copies = copies;
  }
  validate(deck);
  return deck;
}

void validate(const Deck& deck) {
  dealing::validate_sizes({deck.cards.least, deck.cards.most});
  validate_runs(deck.runs);
  dealing::require_cards(deck, false);
}

namespace dealing {

void validate_sizes(Range sizes) {
  validate(sizes);
  validate_size(sizes.first);
  validate_size(sizes.last);
}

void require_cards(const Deck& deck, bool with_target) {
  const int hand = deck.cards.most;
  const int cards = with_target ? hand + 1 : hand;
  std::int64_t available = 0;
  for (const Deck::Run& run : deck.runs) {
    const std::int64_t values = std::min<std::int64_t>(run.values.size(), cards);
    available += values * (run.copies == 0 ? cards : run.copies);
    if (available >= cards) return;
  }
  const std::string held = std::to_string(available);
  const std::string asked = std::to_string(hand) + (with_target ? " and give a target" : "");
  throw InputError("a deck of " + held + " cards cannot fill a hand of " + asked, "deck_too_small",
                   {{"available", held}, {"cards", std::to_string(cards)}});
}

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

}  // namespace dealing
}  // namespace make24
