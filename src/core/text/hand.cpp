#include "core/text/hand.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "core/arithmetic.hpp"
#include "core/text/characters.hpp"
#include "core/text/words.hpp"
#include "make24/error.hpp"
#include "make24/puzzle.hpp"

namespace make24 {
namespace {

bool is_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

[[noreturn]] void refuse(std::string_view text, const char* fault, std::string_view code) {
  throw InputError(in_quotes(text) + " " + fault, code, {{"text", std::string(text)}});
}

[[noreturn]] void refuse_comma(std::string_view text) {
  refuse(text,
         "is ambiguous: is that a decimal comma, or does it mark thousands? Write 1.25 or 1250, "
         "and put the same separator between all numbers",
         "ambiguous_comma");
}

[[noreturn]] void refuse_digits(std::string_view token) {
  throw InputError(in_quotes(token) + " is past the limit of 18 digits in a number",
                   "too_many_digits",
                   {{"text", std::string(token)}, {"limit", std::to_string(max_digits)}});
}

std::int64_t read_digits(std::string_view digits, std::string_view token) {
  const std::size_t comma = digits.find(',');
  if (comma != npos && is_digits(digits.substr(0, comma)) &&
      is_digits(digits.substr(comma + 1, 1))) {
    refuse_comma(token);
  }
  if (!is_digits(digits)) {
    refuse(token, "is not a number: write 7, -3, 1.5, 1/2 or a card (ATJQK)", "not_a_number");
  }
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  if (digits.size() > max_digits) refuse_digits(token);
  std::int64_t value = 0;
  for (const char digit : digits) value = value * 10 + (digit - '0');
  return value;
}

Number read_unsigned(std::string_view text, std::string_view token) {
  if (const std::size_t bar = text.find('/'); bar != npos) {
    const std::int64_t numerator = read_digits(text.substr(0, bar), token);
    const std::int64_t denominator = read_digits(text.substr(bar + 1), token);
    if (denominator == 0) refuse(token, "divides by zero", "zero_denominator");
    return {numerator, denominator};
  }
  const std::size_t point = text.find('.');
  if (point == npos || !is_digits(text.substr(point + 1))) return read_digits(text, token);
  const std::string_view places = text.substr(point + 1, text.find_last_not_of('0') - point);
  if (places.size() >= max_digits) refuse_digits(token);
  std::int64_t scale = 1;
  for (std::size_t place = 0; place < places.size(); ++place) scale *= 10;
  const std::string digits = std::string("0").append(text.substr(0, point)).append(places);
  return {read_digits(digits, token), scale};
}

[[noreturn]] void refuse_as_rounded(std::string_view token, const Number& size,
                                    const Number& near) {
  const std::string sign = token.starts_with('-') ? "-" : "";
  const std::string fraction = sign + near.to_string();
  throw InputError(in_quotes(token) + " looks like " + fraction + " rounded: write " + fraction +
                       ", or " + sign + size.to_string() + " if it is exact",
                   "rounded_number", {{"text", std::string(token)}, {"fraction", fraction}});
}

// A program that has no fractions writes 5/3 as 1.667 or 1.6666666666666667, which no hand that
// makes 5/3 can make. The convergents of the continued fraction are the simple fractions nearby.
void refuse_rounded(const Number& value, std::int64_t places, std::string_view token) {
  const std::optional<Number::Fraction> exact = value.to_fraction();
  if (!exact) return;
  const double size =
      static_cast<double>(exact->numerator) / static_cast<double>(exact->denominator);
  constexpr double error_of_double = 1e-15;
  double error = 1;
  for (std::int64_t place = 0; place < places; ++place) error /= 10;
  error = std::max(0.99 * error, size * error_of_double);
  Number::Fraction rest = *exact;
  Number::Fraction before{0, 1};
  Number::Fraction near{1, 0};
  while (rest.numerator % rest.denominator != 0) {
    const std::int64_t whole = rest.numerator / rest.denominator;
    rest = {rest.denominator, rest.numerator % rest.denominator};
    before = std::exchange(near, {whole * near.numerator + before.numerator,
                                  whole * near.denominator + before.denominator});
    // Past this, one decimal in a hundred would be so close to some fraction by chance.
    const auto denominator = static_cast<double>(near.denominator);
    if (denominator * denominator * error > 0.01) return;
    if (std::abs(size - static_cast<double>(near.numerator) / denominator) >= error) continue;
    refuse_as_rounded(token, value, {near.numerator, near.denominator});
  }
}

// As JSON and spreadsheets may write it: 1.5e3.
Number read_with_exponent(std::string_view text, std::string_view token) {
  const std::string_view front = text.substr(0, text.find_first_of("eE"));
  Number value = read_unsigned(front, token);
  const std::size_t point = front.find('.');
  auto places = static_cast<std::int64_t>(point == npos ? 0 : front.size() - point - 1);
  if (front.size() < text.size()) {
    const std::string_view exponent = text.substr(front.size() + 1);
    const bool down = exponent.starts_with('-');
    const std::int64_t shift =
        read_digits(exponent.substr(down || exponent.starts_with('+') ? 1 : 0), token);
    if (shift > 2 * max_digits) refuse_digits(token);
    for (std::int64_t place = 0; place < shift; ++place) value = down ? value / 10 : value * 10;
    places += down ? shift : -shift;
    validate(Puzzle{{value}});
  }
  if (point != npos) refuse_rounded(value, places, token);
  return value;
}

Number read_plain_number(std::string_view token) {
  if (token.size() == 1 && card_value(token[0]) != 0) return card_value(token[0]);
  if (token.starts_with('-')) return -read_with_exponent(token.substr(1), token);
  return read_with_exponent(token.substr(token.starts_with('+') ? 1 : 0), token);
}

// `AS`, `10h` or `7D`.
bool is_card_with_suit(std::string_view word) {
  if (word.size() < 2 || std::string_view("SHDCshdc").find(word.back()) == npos) return false;
  word.remove_suffix(1);
  if (word.size() > 1) return word == "10";
  return card_value(word[0]) != 0 || (is_digit(word[0]) && word[0] != '0');
}

// Only if every card has one, so that a slip such as `3 3 8 8d` is still refused.
void remove_suit_letters(std::string& plain) {
  std::vector<std::size_t> letters;
  std::string_view rest = plain;
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
    if (!is_card_with_suit(word)) return;
    letters.push_back(plain.size() - rest.size() - 1);
  }
  for (const std::size_t position : letters) plain[position] = ' ';
}

// A comma between digits is ambiguous while something else parts the numbers, as in `1,5 2 3 4`
// and `1,000; 2`, but not in `1,5,2,3`, `1, 5, 2` or `3,3, 8,8`.
void refuse_ambiguous_comma(std::string_view line) {
  std::string_view suspect;
  bool parted_otherwise = false;
  for (std::size_t start = 0; start < line.size();) {
    const std::size_t end = std::min(line.find_first_of(" \t;", start), line.size());
    const std::string_view word = line.substr(start, end - start);
    const std::size_t next = line.find_first_not_of(" \t;", end);
    const std::size_t comma = word.find(',');
    if (comma != npos && comma > 0 && comma + 1 < word.size() && is_digit(word[comma - 1]) &&
        is_digit(word[comma + 1]) && suspect.empty()) {
      suspect = word;
      // A thousand among numbers that a comma and a space part: `1,000, 2, 3`.
      const bool has_three =
          word.find_first_not_of("0123456789", comma + 1) == comma + 4 || word.size() == comma + 4;
      if (has_three && line.find(", ") != npos) parted_otherwise = true;
    }
    if (!word.empty() && next != npos && word.back() != ',' && line[next] != ',') {
      parted_otherwise = true;
    }
    start = next;
  }
  if (suspect.empty() || !parted_otherwise) return;
  refuse_comma(suspect);
}

}  // namespace

std::string_view take_word(std::string_view& text) {
  constexpr std::string_view marks = ",;[](){}'\"";
  const auto is_in_word = [&](char next) {
    return is_digit(next) || (!is_space(next) && marks.find(next) == npos);
  };
  const auto start = std::find_if(text.begin(), text.end(), is_in_word);
  const auto end = std::find_if_not(start, text.end(), is_in_word);
  const std::string_view word = text.substr(start - text.begin(), end - start);
  text.remove_prefix(end - text.begin());
  return word;
}

void remove_suits(std::string& plain) {
  // The last two choose whether the sign before them is drawn as an emoji.
  constexpr std::string_view suits[] = {"♠",    "♥",    "♦",      "♣",     "♤",    "♡",
                                        "♢",    "♧",    "黑桃",   "红桃",  "红心", "方块",
                                        "方片", "梅花", "\uFE0E", "\uFE0F"};
  remove_suit_letters(plain);
  if (is_ascii(plain)) return;
  for (const std::string_view suit : suits) {
    for (std::size_t at = plain.find(suit); at != npos; at = plain.find(suit, at)) {
      plain.replace(at, suit.size(), suit.size(), ' ');
    }
  }
}

Number Number::parse(std::string_view text) { return read_plain_number(trimmed(plain_text(text))); }

std::optional<Number> read_numbers(std::string_view line, std::vector<Number>& numbers) {
  std::optional<Number> target;
  if (read_plain_hand(line, numbers, target)) return target;
  numbers.clear();

  std::string plain = plain_text(line);
  if (const std::size_t mark = std::min(plain.find('='), plain.find("->")); mark != npos) {
    const std::string_view written =
        trimmed(std::string_view(plain).substr(mark + (plain[mark] == '=' ? 1 : 2)));
    if (written.empty()) {
      throw InputError("the target is missing at the end of the line", "blank_target");
    }
    target = read_plain_number(written);
    plain.resize(mark);
  }
  for (char& c : plain) {
    if (is_space(c) || std::string_view("[](){}'\"").find(c) != npos) c = ' ';
  }
  remove_suits(plain);
  refuse_ambiguous_comma(plain);
  std::string_view rest = plain;
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest))
    numbers.push_back(read_plain_number(word));
  return target;
}

void require_hand(const std::vector<Number>& numbers) {
  if (numbers.size() >= 2) return;
  const std::string limit = std::to_string(max_numbers);
  const std::string needs = "a puzzle needs 2 to " + limit;
  if (numbers.size() == 1 && numbers[0].is_whole() && numbers[0] >= 10) {
    const std::string text = numbers[0].to_string();
    throw InputError("'" + text + "' is one number, and " + needs +
                         ": if its digits are the cards, put spaces between them",
                     "one_number", {{"text", text}});
  }
  const std::string count = std::to_string(numbers.size());
  throw InputError(needs + " numbers, but got " + count, "too_few_numbers",
                   {{"count", count}, {"limit", limit}});
}

Puzzle Puzzle::parse(std::string_view line, const Number& target, const Rules& rules) {
  Puzzle puzzle{.rules = rules};
  puzzle.target = read_numbers(line, puzzle.numbers).value_or(target);
  if (!is_repeated(puzzle)) require_hand(puzzle.numbers);
  validate(puzzle);
  return puzzle;
}

Range Range::parse(std::string_view text) {
  const std::string plain = plain_text(text);
  const auto read_end = [&](std::string_view end) {
    const std::string_view digits = trimmed(end);
    if (!digits.empty() && digits.find('-', 1) == npos) {
      if (const auto value = read_plain_number(digits).to_int64()) return *value;
    }
    refuse(text, "is not a whole number or a range such as 100..999", "not_a_range");
  };
  const std::size_t dots = plain.find("..");
  const Range range{read_end(plain.substr(0, dots)),
                    read_end(dots == npos ? plain : plain.substr(dots + 2))};
  validate(range);
  return range;
}

}  // namespace make24
