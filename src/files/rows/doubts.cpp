#include "files/rows/doubts.hpp"

#include "files/roles/names.hpp"
#include "files/split/looks.hpp"
#include "text/glyph.hpp"
#include "text/hand.hpp"

namespace make24::files {

void refuse_count(const Puzzle& puzzle) {
  if (puzzle.numbers.size() == 1 && puzzle.numbers[0].is_whole() && puzzle.numbers[0] >= 10) {
    const std::string number = puzzle.numbers[0].to_string();
    throw InputError("'" + number + "' is one number: if its digits are the cards, add --digits",
                     "one_number", {{"text", number}});
  }
  require_hand(puzzle.numbers);
  validate(puzzle);
}

void refuse_several_hands(std::string_view text) {
  // Fewer may be a part of one hand, such as Countdown's large tiles.
  constexpr std::size_t least_hand = 3;
  std::size_t hands = 0;
  std::size_t opened = text.npos;
  for (std::size_t position = 0; position < text.size(); ++position) {
    const char mark = text[position];
    if (mark == '[' || mark == '(') opened = position;
    if ((mark != ']' && mark != ')') || opened == text.npos) continue;
    if (count_numbers(text.substr(opened, position - opened)) >= least_hand) ++hands;
    opened = text.npos;
  }
  if (hands < 2) return;
  throw InputError(
      "the row holds several hands: give each a line, or save the list alone as a JSON document",
      "several_hands");
}

void refuse_totals(std::string_view first_cell) {
  if (first_cell.empty() || is_digit(first_cell[0]) || !names_totals(first_cell)) return;
  throw InputError(in_quotes(first_cell) + " marks a row of totals, which is no hand",
                   "row_of_totals", {{"text", std::string(first_cell)}});
}

std::string doubt_short_hand(std::string_view set_apart, std::size_t cards) {
  if (set_apart.empty() || cards >= 4) return "";
  return in_quotes(trimmed(set_apart)) + " stands apart, so the hand has only " +
         std::to_string(cards) + " cards: if it is a card too, write it like the others";
}

std::string doubt_point(const Node* cell) {
  if (cell == nullptr) return "";
  const std::string_view text = trimmed(cell->text);
  const std::size_t point = text.find('.');
  if (point == 0 || point > 3 || text.size() != point + 4 || text[0] == '0') return "";
  if (!is_one_number(text)) return "";
  return "the point in " + in_quotes(text) + " is read as a decimal point, not as thousands";
}

}  // namespace make24::files
