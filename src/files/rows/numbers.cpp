#include "files/rows/numbers.hpp"

#include <algorithm>
#include <string>

#include "files/rows/doubts.hpp"
#include "files/split/looks.hpp"
#include "text/glyph.hpp"
#include "text/hand.hpp"
#include "text/npos.hpp"

namespace make24::files {
namespace {

// Reads the digits at `position`, and moves past them. -1 if there is none or there are too many.
std::int64_t take_digits(std::string_view text, std::size_t& position) {
  const std::size_t start = position;
  std::uint64_t value = 0;
  for (; position < text.size() && is_digit(text[position]); ++position) {
    value = value * 10 + static_cast<unsigned>(text[position] - '0');
  }
  const bool fits = position > start && position - start <= max_digits;
  return fits ? static_cast<std::int64_t>(value) : -1;
}

// -1 unless the text is just digits.
std::int64_t plain_value(std::string_view text) {
  std::size_t position = 0;
  const std::int64_t value = take_digits(text, position);
  return position == text.size() ? value : -1;
}

// `3388 = 10` becomes `3 3 8 8 = 10`. With `target_last`, `3388 10` becomes `3 3 8 8 10`.
std::string spread_digits(std::string_view text, bool target_last) {
  const std::string plain(trimmed(plain_text(text)));
  std::size_t end = std::min({plain.find('='), plain.find("->"), plain.size()});
  if (target_last && end == plain.size()) end = std::min(plain.find_last_of(" \t,;"), end);
  const std::string_view cards = std::string_view(plain).substr(0, end);
  if (cards.find_first_of("./-") != npos) {
    throw InputError(in_quotes(cards) + " is not just digits, as --digits needs", "not_a_number",
                     {{"text", std::string(cards)}});
  }
  std::string spread;
  for (const char character : cards) {
    spread += character;
    if (is_digit(character) || card_value(character) != 0) spread += ' ';
  }
  return spread + plain.substr(end);
}

OwnTarget take_last(OwnTarget own, const ReadOptions& options, std::vector<Number>& numbers) {
  if (!options.target_last || own || numbers.empty()) return own;
  own = numbers.back();
  numbers.pop_back();
  return own;
}

OwnTarget read_text(std::string_view text, const ReadOptions& options,
                    std::vector<Number>& numbers) {
  if (options.digits) return read_numbers(spread_digits(text, options.target_last), numbers);
  OwnTarget own;
  if (read_plain_hand(text, numbers, own)) return own;
  refuse_several_hands(text);
  return read_numbers(text, numbers);
}

// The cells as one line, so that they mean what they would in a line.
std::string join_cells(std::span<const CardCell> cells) {
  std::string line;
  for (const CardCell& cell : cells) {
    if (is_blank(cell.node)) {
      const std::string position = std::to_string(cell.position);
      throw InputError("cell " + position + " has no number", "blank_card", {{"cell", position}});
    }
    if (cell.node->is_container()) read_number(*cell.node);
    const std::string_view text = trimmed(cell.node->text);
    if (cells.size() > 1 && text.find(' ') != npos && !text.starts_with('=') &&
        !is_one_number(text)) {
      throw InputError("the cell " + in_quotes(text) +
                           " is not one number: name the column of numbers with --numbers-field",
                       "not_a_number", {{"text", std::string(text)}});
    }
    line += text;
    line += ' ';
  }
  return line;
}

}  // namespace

bool read_plain_hand(std::string_view text, std::vector<Number>& numbers, OwnTarget& target) {
  numbers.clear();
  const bool in_brackets = text.starts_with('[') && text.ends_with(']');
  if (in_brackets) text = text.substr(1, text.size() - 2);
  char separator = ' ';  // Or whichever follows the first number.
  for (std::size_t position = 0;;) {
    const std::int64_t value = take_digits(text, position);
    if (value < 0) return false;
    numbers.emplace_back(value);
    if (position == text.size()) return true;
    const char mark = text[position];
    if (mark != separator) {
      const bool is_known = mark == ' ' || mark == ',' || mark == ';' || mark == '\t';
      if (!is_known || numbers.size() > 1) return false;
      separator = mark;
    }
    ++position;
    while (position < text.size() && text[position] == ' ') ++position;
    if (position < text.size() && text[position] == '=') {
      const std::int64_t own = plain_value(trimmed(text.substr(position + 1)));
      if (own < 0 || in_brackets) return false;
      target.emplace(own);
      return true;
    }
  }
}

bool is_blank(const Node* node) {
  if (node == nullptr || node->kind == Node::Kind::null) return true;
  return node->kind == Node::Kind::string && trimmed(node->text).empty();
}

Number read_number(const Node& node) {
  if (const std::int64_t value = plain_value(node.text); value >= 0) return value;
  if (node.is_container()) {
    std::string json;
    append_json(node, json);
    return Number::parse(json);
  }
  std::string plain = plain_text(trimmed(node.text));
  // As a table for a spreadsheet marks `8/3` as text.
  if (plain.starts_with('\'')) plain.erase(0, 1);
  remove_suits(plain);
  return Number::parse(plain);
}

Number same_target(const OwnTarget& own, const Number& other) {
  if (own && *own != other) throw InputError("the row has two different targets", "two_targets");
  return other;
}

OwnTarget read_hand(const Node& hand, const ReadOptions& options, std::vector<Number>& numbers) {
  if (hand.kind == Node::Kind::object) read_number(hand);
  if (hand.kind != Node::Kind::list) {
    return take_last(read_text(trimmed(hand.text), options, numbers), options, numbers);
  }
  numbers.clear();
  for (const Node& card : hand) {
    const std::int64_t value = plain_value(card.text);
    if (value >= 0) {
      numbers.emplace_back(value);
    } else {
      numbers.push_back(read_number(card));
    }
  }
  return take_last({}, options, numbers);
}

OwnTarget read_line(const LineFields& line, const ReadOptions& options,
                    std::vector<Number>& numbers) {
  const OwnTarget own = read_text(line.numbers, options, numbers);
  if (line.target.empty()) return take_last(own, options, numbers);
  return same_target(own, Number::parse(line.target));
}

OwnTarget read_cards(std::span<const CardCell> cells, const ReadOptions& options,
                     std::vector<Number>& numbers) {
  if (options.target_last && !cells.empty() && is_blank(cells.back().node)) {
    throw InputError("the target is blank", "blank_target");
  }
  while (!cells.empty() && is_blank(cells.back().node)) cells = cells.first(cells.size() - 1);
  numbers.clear();
  for (const CardCell& cell : cells) {
    const std::int64_t value = cell.node == nullptr ? -1 : plain_value(cell.node->text);
    if (value < 0 || options.digits) {
      return take_last(read_text(join_cells(cells), options, numbers), options, numbers);
    }
    numbers.emplace_back(value);
  }
  return take_last({}, options, numbers);
}

}  // namespace make24::files
