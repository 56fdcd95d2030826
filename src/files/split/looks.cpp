#include "files/split/looks.hpp"

#include <algorithm>
#include <string>

#include "files/split/line.hpp"
#include "text/glyph.hpp"
#include "text/hand.hpp"
#include "text/npos.hpp"

namespace make24::files {
namespace {

// Removes the first word from the text and returns it, or nothing at the end.
std::string_view take_word(std::string_view& text, std::string_view separators) {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(word.size());
  return word;
}

bool is_card_letter(std::string_view word) { return word.size() == 1 && card_value(word[0]) != 0; }

// `-3`, `1/2` and `1.5e-3`, but not the dates `2026-03-02` and `2/3/2026`.
bool is_numeral(std::string_view word) {
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  const std::size_t mark = word.find_first_of("eE");
  const std::string_view front = word.substr(0, mark);
  if (front.empty() || front.find_first_not_of("0123456789./") != npos) return false;
  if (!is_digit(front.back()) || front.find_first_of("./") != front.find_last_of("./"))
    return false;
  return mark == npos ||
         (is_digit(word.back()) && word.find_first_not_of("+-0123456789", mark + 1) == npos);
}

}  // namespace

std::size_t count_numbers(std::string_view text, bool digits) {
  constexpr std::string_view separators = " \t\r\n,;[](){}'\"";
  constexpr std::size_t longest_hand = 2000;
  if (text.size() > longest_hand) return 0;
  std::string plain = plain_text(text);
  if (const std::size_t mark = std::min(plain.find('='), plain.find("->")); mark != npos) {
    const std::string_view target = trimmed(std::string_view(plain).substr(mark + 1));
    if (!is_numeral(trimmed(target.substr(target.starts_with('>') ? 1 : 0)))) return 0;
    plain.resize(mark);
  }
  remove_suits(plain);
  std::size_t count = 0;
  std::string_view rest = plain;
  for (auto word = take_word(rest, separators); !word.empty(); word = take_word(rest, separators)) {
    if (digits && word.find_first_not_of("0123456789ATJQK") == npos) {
      count += word.size();
    } else if (is_card_letter(word) || is_numeral(word)) {
      ++count;
    } else {
      return 0;
    }
  }
  return count;
}

bool is_whole_number(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('-')) text.remove_prefix(1);
  if (text.ends_with(".0")) text.remove_suffix(2);
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

bool starts_with_hand(std::string_view line, bool digits) {
  const LineFields fields = split_line(line, {.digits = digits});
  return is_hand(fields.numbers, digits) && (fields.label.empty() || !looks_like_title(line));
}

bool looks_like_title(std::string_view line) {
  constexpr std::string_view separators = " \t,;[]()=|";
  const std::string plain = plain_text(line);
  std::string_view rest = plain;
  int words = 0;
  int numbers = 0;
  for (auto word = take_word(rest, separators); !word.empty(); word = take_word(rest, separators)) {
    const char* const allowed = is_digit(word[0]) ? "0123456789.+-/eE" : "0123456789.+-/>";
    if (is_card_letter(word) || word.find_first_not_of(allowed) == npos) {
      ++numbers;
    } else {
      ++words;
    }
  }
  return words > 0 && words >= numbers;
}

bool looks_like_arithmetic(std::string_view text) {
  const std::string plain = plain_text(text);
  const std::size_t digit = plain.find_first_of("0123456789");
  if (digit == npos) return false;
  return plain.find_first_of("+-*/", digit) != npos || plain.find("×", digit) != npos ||
         plain.find("÷", digit) != npos;
}

std::string_view without_emphasis(std::string_view text) {
  text = trimmed(text);
  for (const std::string_view mark : {"**", "__", "`", "$"}) {
    if (text.size() > 2 * mark.size() && text.starts_with(mark) && text.ends_with(mark)) {
      text = trimmed(text.substr(mark.size(), text.size() - 2 * mark.size()));
    }
  }
  return text;
}

}  // namespace make24::files
