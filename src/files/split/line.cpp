#include "files/split/line.hpp"

#include <algorithm>
#include <cstddef>

#include "files/roles/names.hpp"
#include "files/split/looks.hpp"
#include "text/glyph.hpp"
#include "text/npos.hpp"

namespace make24::files {
namespace {

// A text on both sides of a mark.
struct Halves {
  std::string_view before;
  std::string_view after{};
  char mark = 0;  // 0 if there is none.
};

// At the first of these ASCII marks, or of their full-width forms.
Halves cut_at(std::string_view text, std::string_view marks) {
  for (std::size_t position = 0; position < text.size();) {
    const Glyph glyph = glyph_at(text, position);
    const std::size_t next = position + glyph.length;
    if (glyph.plain != 0 && marks.find(glyph.plain) != npos) {
      return {text.substr(0, position), text.substr(next), glyph.plain};
    }
    position = next;
  }
  return {text};
}

// Removes any of these marks from the start.
std::string_view skip(std::string_view text, std::string_view marks) {
  while (!text.empty()) {
    const Glyph glyph = glyph_at(text, 0);
    if (glyph.plain == 0 || marks.find(glyph.plain) == npos) break;
    text.remove_prefix(glyph.length);
  }
  return text;
}

char first_of(std::string_view text) { return text.empty() ? '\0' : glyph_at(text, 0).plain; }
std::string_view after_first(std::string_view text) {
  return text.substr(glyph_at(text, 0).length);
}

// The line after a marker such as `-`, `1.`, `1)`, `(1)` or `1、`; else all of it.
std::string_view without_marker(std::string_view line) {
  for (const std::string_view bullet : {"- [ ] ", "- [x] ", "- ", "* ", "+ ", "•", "·"}) {
    if (line.starts_with(bullet)) return line.substr(bullet.size());
  }
  if (line >= "①" && line < "⑴" && line.size() > 3) return line.substr(3);
  const bool opens = first_of(line) == '(';
  const std::string_view number = opens ? after_first(line) : line;
  const std::string_view from_mark = skip(number, "0123456789");
  if (from_mark.size() == number.size() || from_mark.empty()) return line;
  const std::string_view rest = after_first(from_mark);
  // In `(1) (2) (3) (4)` and `1、2、3、4` the mark belongs to every number.
  const std::string_view next_word = cut_at(skip(rest, " \t"), " \t").before;
  const bool repeats = opens && first_of(next_word) == '(' && is_one_number(next_word) &&
                       cut_at(next_word, ")").mark != 0;
  const bool goes_on = first_of(skip(rest, " \t")) == ',' || repeats;
  if (first_of(from_mark) == ')' && !goes_on) return rest;
  if (opens) return line;
  if (first_of(from_mark) == '.' && (is_space(first_of(rest)) || from_mark[0] != '.')) return rest;
  const bool lone_pause = from_mark.starts_with("、") && rest.find("、") == npos;
  return lone_pause && count_numbers(cut_at(rest, ":\t").before) >= 3 ? rest : line;
}

// `3 3 8 8, target: 24`.
bool take_named_target(std::string_view text, LineFields& fields, LineStyle style) {
  constexpr std::size_t farthest = 200;
  for (std::size_t start = 1; start < std::min(text.size(), farthest); ++start) {
    for (const std::string_view name : {"target", "goal", "目标"}) {
      if (!same_name(text.substr(start, name.size()), name)) continue;
      const Halves target = cut_at(skip(text.substr(start + name.size()), " :="), " \t:|,;)");
      const std::string_view numbers =
          text.substr(0, text.find_last_not_of(" \t:|", start - 1) + 1);
      if (!is_hand(numbers, style.digits) || !is_one_number(target.before)) return false;
      fields.numbers = numbers;
      fields.target = target.before;
      fields.answer = skip(target.after, " \t:|,;");
      return true;
    }
  }
  return false;
}

// `[3, 3, 8, 8], 24` and `"3 3 8 8" 24`.
void take_target_after_list(LineFields& fields) {
  const std::string_view inside = skip(fields.numbers, " [({\"'");
  if (inside.size() == fields.numbers.size()) return;
  const Halves list = cut_at(inside, "])}\"'");
  const std::string_view target = cut_at(skip(list.after, " \t,;\"'])"), ",;])}\"'").before;
  const bool ends_line = count_numbers(list.after) == 1 && cut_at(list.after, "=>").mark == 0;
  if (!ends_line || !is_hand(list.before, false) || !is_one_number(target)) return;
  fields.numbers = list.before;
  fields.target = target;
  fields.set_apart = target;
}

// `3 3 8 8, 24` and `3 3 8 8; 24`.
void take_target_after_pause(LineFields& fields) {
  const Halves hand = cut_at(fields.numbers, ",;");
  const bool is_plain = cut_at(fields.numbers, "=>").mark == 0 && is_space(first_of(hand.after));
  if (!is_plain || count_numbers(hand.before) < 4 || !is_one_number(hand.after)) return;
  if (cut_at(hand.after, ",;])}").mark != 0) return;
  fields.numbers = hand.before;
  fields.target = trimmed(hand.after);
}

// The text after the hand and its mark: a target, an answer, or both.
void take_rest(std::string_view rest, LineFields& fields, LineStyle style) {
  rest = skip(rest, " \t");
  const Halves next = cut_at(rest, "\t:|");
  const bool is_last = trimmed(next.after).empty();
  const bool has_target = !fields.target.empty() || cut_at(fields.numbers, "=>").mark != 0;
  if (!has_target && is_one_number(next.before) && !(is_last && style.needs_answer)) {
    fields.target = trimmed(next.before);
    rest = next.after;
  }
  fields.answer = without_emphasis(rest);
}

// False if the text does not start with a hand.
bool take_hand(std::string_view text, LineFields& fields, LineStyle style) {
  if (take_named_target(text, fields, style)) return true;
  Halves halves = cut_at(text, ":|");
  // Tabs may part the cards themselves, as in `3<tab>3<tab>8<tab>8` or `3 3<tab>8 8`.
  const Halves at_tab = cut_at(halves.before, "\t");
  const bool all_numbers = is_hand(halves.before, style.digits);
  const bool then_one =
      count_numbers(at_tab.before, style.digits) >= 3 && is_one_number(at_tab.after);
  if (at_tab.mark != 0 && (!all_numbers || then_one)) halves = cut_at(text, "\t");
  if (style.needs_answer && !is_hand(without_emphasis(halves.before), style.digits)) {
    halves = cut_at(text, "=>");
    if (halves.before.ends_with('-')) halves.before.remove_suffix(1);
  }
  const std::string_view numbers = without_emphasis(halves.before);
  if (!is_hand(numbers, style.digits)) return false;
  fields.numbers = numbers;
  take_target_after_list(fields);
  take_target_after_pause(fields);
  take_rest(halves.after, fields, style);
  if (halves.mark == '\t' && !fields.target.empty()) fields.set_apart = fields.target;
  return true;
}

// The 10 of `Make 10` or `Target = 10`, but not of `Puzzle 10`.
std::string_view target_in_label(std::string_view label) {
  const std::size_t start = std::min(label.find_first_of("-0123456789"), label.size());
  const std::string_view name = label.substr(0, start);
  const bool names_target = usual_rank(FieldRole::target, name) || simple_name(name) == "make";
  return names_target && is_one_number(label.substr(start)) ? trimmed(label.substr(start)) : "";
}

}  // namespace

LineFields split_line(std::string_view line, LineStyle style) {
  line = trimmed(line);
  const std::string_view item = without_marker(line);
  LineFields fields{.numbers = without_emphasis(item)};
  if (first_of(line) == '(') fields.set_apart = line.substr(0, line.size() - item.size());
  const std::string_view text = fields.numbers;
  if (take_hand(text, fields, style)) return fields;
  // A mistyped hand is no label.
  const Halves labelled = cut_at(text, ":");
  const bool is_label = is_one_number(labelled.before) || looks_like_title(labelled.before);
  if (!is_label || !take_hand(trimmed(labelled.after), fields, style)) return fields;
  fields.label = labelled.before;
  if (fields.target.empty()) fields.target = target_in_label(fields.label);
  return fields;
}

}  // namespace make24::files
