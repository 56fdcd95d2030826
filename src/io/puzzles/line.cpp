#include "core/text/hand.hpp"
#include "io/puzzles/puzzles.hpp"

namespace make24::io {
namespace {

bool is_numeral(std::string_view word) {
  if (word.size() == 1 && card_value(word[0]) != 0) return true;
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  return !word.empty() && numeral_size(word) == word.size();
}

// A text on both sides of the first of some marks.
struct Halves {
  std::string_view before;
  std::string_view after;
  bool has_mark;

  Halves(std::string_view text, std::string_view marks)
      : before(text.substr(0, text.find_first_of(marks))),
        after(text.substr(std::min(before.size() + 1, text.size()))),
        has_mark(before.size() < text.size()) {}
};

std::string_view skip(std::string_view text, std::string_view marks) {
  return text.substr(std::min(text.find_first_not_of(marks), text.size()));
}

// The line as ASCII, after a marker such as `-`, `1.`, `1)`, `(1)` or `1、`.
std::string without_marker(std::string_view written) {
  for (const std::string_view bullet : {"- [ ] ", "- [x] ", "- ", "* ", "+ ", "•", "·"}) {
    if (written.starts_with(bullet)) return plain_text(written.substr(bullet.size()));
  }
  if (written >= "①" && written < "⑴" && written.size() > 3) return plain_text(written.substr(3));
  std::string line = plain_text(written);
  const std::size_t mark = line.find_first_not_of("0123456789", line.starts_with('(') ? 1 : 0);
  if (mark == npos || mark == 0 || !is_digit(line[mark - 1])) return line;
  const std::string rest = line.substr(mark + 1);
  // In `(1) (2) (3) (4)` and `1、2、3、4` the mark belongs to every number.
  const std::string_view next = trimmed(rest);
  const bool repeats = next.starts_with(',') || is_one_number(Halves(next, ")").before);
  const bool is_point = line[mark] == '.' && (rest.starts_with(' ') || written[mark] != '.');
  const bool is_pause =
      written.rfind("、") == mark && count_numbers(Halves(rest, ":\t").before) > 2;
  return (line[mark] == ')' && !repeats) || is_point || is_pause ? rest : line;
}

// Finds the hand at the start of the text, and returns what follows it.
std::string_view take_hand(std::string_view text, bool digits, bool needs_answer, Line& line) {
  Halves halves(text, ":|");
  // Tabs may part the cards themselves, as in `3<tab>3<tab>8<tab>8` or `3 3<tab>8 8`.
  const Halves at_tab(halves.before, "\t");
  const bool then_one = count_numbers(at_tab.before, digits) >= 4 && is_one_number(at_tab.after);
  if (at_tab.has_mark && (then_one || !is_hand(halves.before, digits))) halves = {text, "\t"};
  if (needs_answer && !is_hand(without_emphasis(halves.before), digits)) halves = {text, "=>"};
  if (halves.before.ends_with('-')) halves.before.remove_suffix(1);
  // `3 3 8 8, target: 24`.
  for (const std::string_view name : {"target", "Target", "goal", "Goal", "目标"}) {
    const std::size_t start = text.find(name);
    const std::string_view hand = Halves(text.substr(0, start), ":|").before;
    if (start == npos || !is_hand(hand, digits)) continue;
    const Halves target(skip(text.substr(start + name.size()), " :="), " \t:|,;)");
    if (!has_digit(target.before)) break;
    line = {.numbers = std::string(hand), .target = std::string(target.before), .has_hand = true};
    return skip(target.after, " \t:|,;");
  }
  if (!is_hand(without_emphasis(halves.before), digits)) return "";
  line = {.numbers = std::string(without_emphasis(halves.before)), .has_hand = true};
  // The target is set apart in `[3, 3, 8, 8] 24`, `"3 3 8 8", 24` and `3 3 8 8, 24`.
  const std::string_view inside = skip(without_emphasis(halves.before), "[({\"'");
  const bool is_enclosed = inside.size() < line.numbers.size();
  Halves hand(inside, is_enclosed ? "])}\"'" : ",;");
  const bool is_apart =
      count_numbers(hand.before) >= (is_enclosed ? 2 : 4) && is_one_number(hand.after);
  if (is_apart && (is_enclosed || hand.after.starts_with(' ')) && !Halves(inside, "=>").has_mark) {
    line.numbers = hand.before;
    line.target = take_word(hand.after);
  }
  return halves.after;
}

bool is_mostly_words(std::string_view line) {
  const std::string plain = plain_text(line);
  std::string_view rest = plain;
  int lead = 0;  // Of the words over the numbers.
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
    lead += is_numeral(word) || word.find_first_not_of("0123456789.+-/>=") == npos ? -1 : 1;
  }
  return lead >= 0 && !plain.empty();
}

}  // namespace

std::size_t numeral_size(std::string_view text) {
  std::size_t size = text.size() - skip(text, "0123456789").size();
  // At most one point or bar, so that a date is no number.
  const auto take = [&](std::string_view marks, std::string_view signs) {
    if (size == text.size() || marks.find(text[size]) == npos) return;
    const std::string_view digits = skip(text.substr(size + 1), signs);
    if (has_digit(digits.substr(0, 1))) size = text.size() - skip(digits, "0123456789").size();
  };
  take(size == 0 ? "." : "./", "");
  if (size > 0) take("eE", "+-");
  return size;
}

std::size_t count_numbers(std::string_view text, bool digits) {
  constexpr std::size_t longest_hand = 2000;
  if (text.size() > longest_hand) return 0;
  std::string plain = plain_text(text);
  const std::size_t mark = std::min(plain.find('='), plain.find("->"));
  if (mark != npos && !is_numeral(trimmed(skip(plain.substr(mark + 1), ">")))) return 0;
  plain.resize(std::min(mark, plain.size()));
  remove_suits(plain);
  std::size_t count = 0;
  std::string_view rest = plain;
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
    const bool is_digits = digits && word.find_first_not_of("0123456789ATJQK") == npos;
    if (!is_digits && !is_numeral(word)) return 0;
    count += is_digits ? word.size() : 1;
  }
  return count;
}

Line split_line(std::string_view written, bool digits, bool needs_answer) {
  std::vector<Number> numbers;
  std::optional<Number> target;
  if (read_plain_hand(written, numbers, target) && numbers.size() > 1)
    return {.numbers = std::string(written), .has_hand = true};
  const std::string plain = without_marker(trimmed(written));
  const std::string_view text = without_emphasis(plain);
  Line line{.numbers = std::string(text)};
  std::string_view rest = take_hand(text, digits, needs_answer, line);
  // A mistyped hand is no label.
  const Halves label(text, ":");
  if (!line.has_hand && (is_one_number(label.before) || is_mostly_words(label.before))) {
    rest = take_hand(trimmed(label.after), digits, needs_answer, line);
    if (line.has_hand) line.label = label.before;
  }
  // A target may come next. A mistyped one such as `1O` counts, since it must not become 24.
  const Halves next(trimmed(rest), "\t:|");
  const bool is_like_one = has_digit(next.before) && next.before.find_first_of("+-*/x×÷") == npos;
  const bool is_target = needs_answer ? is_one_number(next.before) && !trimmed(next.after).empty()
                                      : is_one_number(next.before) || is_like_one;
  if (is_target && line.target.empty() && !Halves(line.numbers, "=>").has_mark) {
    line.target = trimmed(next.before);
    rest = next.after;
  }
  if (!trimmed(rest).empty() || text.ends_with(':')) line.answer = without_emphasis(rest);
  return line;
}

bool is_title(std::string_view line, bool digits) {
  line = trimmed(line);
  if (line.starts_with('{') || line.starts_with('[') || !is_mostly_words(line)) return false;
  return !split_line(line, digits).has_hand && !read_question(line).is_puzzle;
}

}  // namespace make24::io
