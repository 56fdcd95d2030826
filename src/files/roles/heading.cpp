#include "files/roles/heading.hpp"

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "files/roles/names.hpp"
#include "files/split/line.hpp"
#include "files/split/looks.hpp"
#include "text/glyph.hpp"

namespace make24::files {
namespace {

constexpr std::size_t longest_question = 400;
constexpr std::size_t least_cards = 3;

// Numbers with nothing but spaces, commas and `and` between them.
struct Run {
  std::string words_before{};  // Back to the last run, in the form that simple_name() gives.
  std::vector<std::string> numbers{};
  bool ends_label = false;  // As in `2.`, `2)`, `2:` or `Q2`.
};

bool ends_with_any(std::string_view text, std::initializer_list<std::string_view> ends) {
  return std::any_of(ends.begin(), ends.end(),
                     [&](std::string_view end) { return text.ends_with(end); });
}

// A quiz's export repeats each question above its marks: `3 3 8 8 [Score]`, `Points - 3 3 8 8`.
bool is_about_marks(std::string_view cell) {
  return ends_with_any(cell, {"[Score]", "[Feedback]"}) || cell.starts_with("Points - ") ||
         cell.starts_with("Feedback - ");
}

// Without what the question is worth: `(3 marks)`.
std::string_view without_worth(std::string_view cell) {
  cell = trimmed(cell);
  const std::size_t start = cell.find_last_of("([");
  if (start == cell.npos || start == 0) return cell;
  const std::string remark = simple_name(cell.substr(start + 1));
  const std::size_t digits = std::min(remark.find_first_not_of("0123456789"), remark.size());
  const std::string unit = remark.substr(digits);
  const bool is_worth = unit == "mark" || unit == "marks" || unit == "pts" || unit == "分";
  return is_worth ? cell.substr(0, start) : cell;
}

// Such as `-3`, `1.5` or `1/2`. It starts at `start`, and this returns its end.
std::size_t end_of_number(std::string_view text, std::size_t start) {
  std::size_t end = start + 1;
  for (; end < text.size(); ++end) {
    const bool digit_follows = end + 1 < text.size() && is_digit(text[end + 1]);
    const bool is_inner_mark = (text[end] == '.' || text[end] == '/') && digit_follows;
    if (!is_digit(text[end]) && !is_inner_mark) break;
  }
  return end;
}

bool is_word_character(char character) {
  return is_digit(character) || (character >= 'a' && character <= 'z') ||
         (character >= 'A' && character <= 'Z');
}

bool starts_number(std::string_view text, std::size_t position) {
  const char first = text[position];
  if (is_digit(first)) return true;
  const char next = position + 1 < text.size() ? text[position + 1] : ' ';
  if (position > 0 && is_word_character(text[position - 1])) return false;
  if (first == '-') return is_digit(next);
  return first <= 'Z' && card_value(first) != 0 && !is_word_character(next);
}

std::vector<Run> runs_of(std::string_view cell) {
  if (cell.size() > longest_question || is_about_marks(trimmed(cell))) return {};
  const std::string text = plain_text(cell);
  std::vector<Run> runs;
  std::size_t last_end = 0;
  for (std::size_t start = 0; start < text.size(); ++start) {
    if (!starts_number(text, start)) continue;
    std::string between = text.substr(last_end, start - last_end);
    const bool has_equals = between.find('=') != between.npos;
    const bool opens_bracket = between.find_first_of("([") != between.npos;
    std::erase(between, '(');
    const std::string words = simple_name(between) + (has_equals ? "=" : "");
    const bool is_joined = words.empty() || words == "and" || words == "和";
    // `2、用1、5、5、5` is how Chinese forms number their questions.
    const bool has_pause = !is_joined && between.starts_with(',') && cell.find("、") != cell.npos;
    const bool has_stop = between.find_first_of(".:)-") != between.npos || has_pause;
    if (!runs.empty() && has_stop) runs.back().ends_label = true;
    if (runs.empty() || !is_joined || opens_bracket || runs.back().ends_label)
      runs.push_back({words});
    if (start > 0 && (text[start - 1] == 'Q' || text[start - 1] == '#'))
      runs.back().ends_label = true;
    last_end = end_of_number(text, start);
    runs.back().numbers.push_back(text.substr(start, last_end - start));
    start = last_end - 1;
  }
  return runs;
}

bool is_target(const Run& run) {
  return run.numbers.size() == 1 &&
         ends_with_any(run.words_before, {"make", "get", "reach", "target", "targetis", "=", "算",
                                          "算出", "得到", "凑出", "凑成", "目标"});
}

bool is_label(const Run& run) {
  const std::string& words = run.words_before;
  const bool is_named = words == "q" || words == "question" || words == "puzzle" || words == "第";
  return run.numbers.size() == 1 && (is_named || (words.empty() && run.ends_label));
}

// Only if every number has a plain part in it: the question's own, the cards or the target.
std::string puzzle_of_sentence(std::string_view cell) {
  const std::vector<Run> runs = runs_of(cell);
  std::string cards;
  std::string target;
  bool has_label = false;
  for (const Run& run : runs) {
    if (run.numbers.size() >= least_cards && cards.empty()) {
      for (const std::string& number : run.numbers) cards += number + ' ';
    } else if (is_target(run) && target.empty()) {
      target = "= " + run.numbers[0];
    } else if (&run == runs.data() && is_label(run)) {
      has_label = true;
    } else {
      return "";
    }
  }
  const bool is_question = has_label || !target.empty();
  return is_question && !cards.empty() ? cards + target : "";
}

}  // namespace

std::string puzzle_of_heading(std::string_view cell, bool digits) {
  cell = without_worth(cell);
  const LineFields fields = split_line(cell, {.digits = digits});
  // The 10 of `1 2 3 4 (10)` may be a target or marks, but hardly a card.
  const std::size_t bracket = trimmed(plain_text(fields.numbers)).find_first_of("([");
  const bool has_remark = bracket != 0 && bracket != cell.npos;
  const bool is_line = is_hand(fields.numbers, digits) && fields.answer.empty() && !has_remark;
  // `Can you get 10: 1 2 3 4` is a line with a label too, but that label holds the target.
  if (is_line && fields.label.empty()) return std::string(cell);
  const std::string of_sentence = puzzle_of_sentence(cell);
  return of_sentence.empty() && is_line ? std::string(cell) : of_sentence;
}

bool may_be_question(std::string_view cell) {
  const std::vector<Run> runs = runs_of(cell);
  return std::any_of(runs.begin(), runs.end(),
                     [](const Run& run) { return run.numbers.size() >= least_cards; });
}

InputError no_questions_error() {
  return {"no header is a puzzle: --wide needs one such as 3 3 8 8", "unclear_columns"};
}

}  // namespace make24::files
