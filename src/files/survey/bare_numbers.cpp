// Rows of bare numbers are hands. These are the signs that they are not. Only the rows at hand are
// looked at, since the next may wait for an answer to this one.

#include <algorithm>

#include "files/split/line.hpp"
#include "files/survey/survey.hpp"
#include "make24/text.hpp"

namespace make24::files {
namespace {

using Hand = std::vector<Number>;
using Hands = std::vector<Hand>;

// None unless they are just numbers, and as many in each row.
Hands first_hands(FirstRows& rows, std::size_t first) {
  Hands hands;
  while (hands.size() < sample_rows) {
    const FirstRows::Row* const row = rows.at_hand(first + hands.size());
    if (row == nullptr) break;
    const LineFields line = split_line(row->text, {});
    if (!line.target.empty()) return {};
    std::string text(line.numbers);
    std::replace(text.begin(), text.end(), '|', ' ');
    Hand hand;
    try {
      if (read_numbers(text, hand)) return {};
    } catch (const InputError&) {
      return {};
    }
    if (hand.empty() || (!hands.empty() && hand.size() != hands[0].size())) return {};
    hands.push_back(hand);
  }
  return hands;
}

// A list of hands such as `1 2 3 4 5`, `2 3 4 5 6` counts too, but each of its rows rises.
bool starts_with_row_numbers(const Hands& hands) {
  if (hands.size() < 3 || (hands[0][0] != 0 && hands[0][0] != 1)) return false;
  bool all_rise = true;
  for (std::size_t row = 0; row < hands.size(); ++row) {
    if (hands[row][0] != hands[0][0] + static_cast<std::int64_t>(row)) return false;
    all_rise = all_rise && std::is_sorted(hands[row].begin(), hands[row].end());
  }
  return !all_rise;
}

// Whether the numbers at this place stand out as targets do: past a king where all the others are
// playing cards, or past 100 where they are Countdown's tiles; or whether all are 24.
bool holds_targets(const Hands& hands, std::size_t place) {
  constexpr std::int64_t king = 13;
  constexpr std::int64_t largest_tile = 100;
  Number largest_card = 0;
  std::size_t past_king = 0;
  std::size_t past_tile = 0;
  bool all_24 = true;
  for (const Hand& hand : hands) {
    for (std::size_t index = 0; index < hand.size(); ++index) {
      if (index != place) largest_card = std::max(largest_card, hand[index]);
    }
    all_24 = all_24 && hand[place] == 24;
    if (hand[place] > king) ++past_king;
    if (hand[place] > largest_tile) ++past_tile;
  }
  if (largest_card <= king && 2 * past_king >= hands.size()) return true;
  return all_24 || (largest_card <= largest_tile && 2 * past_tile >= hands.size());
}

// What one of the numbers may be instead of a card, with the remedy; or nothing.
std::string other_meaning(const Hands& hands) {
  if (holds_targets(hands, hands[0].size() - 1)) return "the last is the target, add --target-last";
  if (holds_targets(hands, 0)) return "the first is the target, use --target-field";
  // One more than the classic four can be anything.
  if (hands[0].size() != 5) return "";
  return "one is a label or a score, use --numbers-field; if the last is the target, add "
         "--target-last";
}

}  // namespace

void doubt_bare_numbers(FirstRows& rows, std::size_t first, const ReadOptions& options,
                        Layout& layout) {
  const Hands hands = first_hands(rows, first);
  if (hands.empty() || options.digits) return;
  const std::size_t size = hands[0].size();
  const auto has_digits = [](const Hand& hand) { return hand[0] >= 100; };
  if (size == 1 && hands.size() > 1 && std::all_of(hands.begin(), hands.end(), has_digits)) {
    throw InputError("each row is one number, such as " + hands[0][0].to_string() +
                         ": if its digits are the cards, add --digits",
                     "bare_rows");
  }
  const bool target_last = options.target_last || layout.target_last;
  if (size >= (target_last ? 6 : 5) && starts_with_row_numbers(hands)) {
    const std::size_t first_field = layout.syntax == Layout::Syntax::json ? 0 : 1;
    const std::string last = ".." + std::to_string(first_field + size - 1);
    throw InputError(
        "the first number of each row seems to count the rows: leave it out with "
        "--numbers-field " +
            std::to_string(first_field + 1) + last + ", or make it a card with " +
            std::to_string(first_field) + last,
        "bare_rows");
  }
  if (hands[0] == Hand{0, 1, 2, 3} && layout.syntax == Layout::Syntax::table) {
    layout.roles.notes.emplace_back(
        "the first row, 0 1 2 3, is read as a hand and not as a header");
  }
  if (size < 5 || target_last || options.target) return;
  if (const std::string meaning = other_meaning(hands); !meaning.empty()) {
    layout.roles.notes.push_back("all " + std::to_string(size) +
                                 " numbers of a row are read as cards: if " + meaning +
                                 ", or confirm with --target 24");
  }
}

}  // namespace make24::files
