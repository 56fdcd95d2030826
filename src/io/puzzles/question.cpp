#include "core/text/hand.hpp"
#include "core/text/words.hpp"
#include "io/puzzles/puzzles.hpp"

namespace make24::io {
namespace {

constexpr std::string_view target_words =
    "make makes making calculate get gets reach reaches obtain produce equal equals evaluates into "
    "target goal";
constexpr std::string_view chinese_target_words[] = {"算",   "算出", "得到", "凑",    "凑出",
                                                     "凑成", "等于", "目标", "目标是"};
constexpr std::string_view filler_words = "the a to of is number value exactly";
constexpr std::string_view spelled_numbers =
    "three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty hundred";
constexpr std::string_view count_words = "mark marks pts 分 题";
constexpr std::string_view label_words = "q no question puzzle problem level round 第";

// In lower case, and without fillers. Chinese has no spaces, so each stretch of it is one word.
std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words(1);
  for (const char character : std::string(text) + ' ') {
    if (is_letter(character) || !is_ascii(character)) {
      words.back() += lower(character);
    } else if (is_among(words.back(), filler_words)) {
      words.back().clear();
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.size() > 1) words.pop_back();  // So there is always one, if only an empty one.
  return words;
}

// Numbers with nothing but spaces, commas and `and` between them.
struct Run {
  std::string_view before;   // Back to the last run.
  std::string_view after{};  // Up to the next.
  std::string numbers{};
  std::size_t count = 0;

  // The words on either side of it, in its own sentence.
  std::string next() const { return words_of(after.substr(0, after.find_first_of(".:,")))[0]; }
  std::string cue() const { return words_of(before.substr(before.find_last_of(".!?") + 1)).back(); }

  bool follows_target_word() const {
    return is_among(cue(), target_words) || ends_with_any(cue(), chinese_target_words);
  }
  bool is_count() const { return is_among(next(), count_words) || next().starts_with("分钟"); }
  // Of a first number: `Q2`, `#2` or `2.`, and in Chinese `2、用`.
  bool is_label() const {
    if (!cue().empty()) return is_among(cue(), label_words);
    return before == "#" || after.find_first_of(".:)") == 0 || after.starts_with(",用");
  }
  bool names_faces() const { return has("J,Q,K") && !has_digit(numbers); }
  bool has_face_values() const { return has("11,12,13"); }
  bool has(std::string_view list) const {
    std::string bare = numbers;
    std::erase(bare, ' ');
    return bare.find(list) != npos;
  }
};

// The size of the number or card letter that starts there, or 0.
std::size_t size_of_number(const std::string& text, std::size_t start) {
  const auto is_in_word = [](char next) { return is_letter(next) || is_digit(next); };
  const char last = start == 0 ? '\0' : text[start - 1];
  if (text[start] <= 'Z' && card_value(text[start]) != 0)
    return is_in_word(last) || is_in_word(text[start + 1]) ? 0 : 1;
  if (text[start] == '.' && last != ' ') return 0;
  const std::size_t sign = text[start] == '-' && !is_in_word(last) ? 1 : 0;
  const std::size_t size = numeral_size(std::string_view(text).substr(start + sign));
  return size == 0 ? 0 : sign + size;
}

bool continues_list(std::string_view gap) {
  const std::string_view marks = gap.find(',') != npos ? " ,'\"*`$" : " \t&";
  const std::string_view word = trimmed(gap.substr(gap.starts_with(',') ? 1 : 0));
  return gap.find_first_not_of(marks) == npos || word == "and" || word == "和";
}

std::vector<Run> runs_of(const std::string& text) {
  std::vector<Run> runs;
  for (std::size_t start = 0, end = 0; start < text.size(); start = std::max(start + 1, end)) {
    const std::size_t size = size_of_number(text, start);
    if (size == 0) continue;
    const std::string_view gap = std::string_view(text).substr(end, start - end);
    if (!runs.empty()) runs.back().after = gap;
    // The 1 of `Q1 3 3 8 8` is no card.
    const bool ends_label = runs.size() == 1 && (runs[0].before == "Q" || runs[0].before == "#");
    if (runs.empty() || ends_label || !continues_list(gap)) runs.push_back({gap});
    Run& run = runs.back();
    // A bare comma stays, so that reading the hand can refuse `1,5 2 3`.
    if (run.count++ > 0) run.numbers += gap == "," ? "," : ", ";
    run.numbers += text.substr(start, size);
    end = start + size;
    run.after = std::string_view(text).substr(end);
  }
  return runs;
}

// `J, Q, K count as 11, 12, 13` is no hand, if the text has another.
std::vector<Run> without_legend(const std::vector<Run>& runs) {
  std::vector<Run> kept;
  for (const Run& run : runs) {
    const bool has_values_next = &run != &runs.back() && (&run)[1].has_face_values();
    const bool follows_faces = &run != runs.data() && (&run)[-1].names_faces();
    if (run.names_faces() && (run.count == 3 || has_values_next)) continue;
    const bool is_worth = run.count == 3 || follows_faces || is_among(run.cue(), "as worth");
    if (!run.has_face_values() || !is_worth) kept.push_back(run);
  }
  const auto is_list = [](const Run& run) { return run.count > 2; };
  return std::any_of(kept.begin(), kept.end(), is_list) ? kept : runs;
}

// The numbers of an example say nothing of the puzzle. One number alone may still be the target.
void remove_examples(std::string& text) {
  for (const std::string_view mark : {"for example", "For example", "Example:", "e.g.", "例如"}) {
    for (std::size_t start = text.find(mark); start != npos;) {
      std::size_t end = start + mark.size();
      while (end < text.size() && text[end] != '\n' && text.compare(end, 2, ". ") != 0) ++end;
      const std::string example = text.substr(start, end - start);
      const std::vector<Run> runs = runs_of(example);
      if (runs.size() != 1 || runs[0].count > 1) text.replace(start, end - start, end - start, ' ');
      start = text.find(mark, end);
    }
  }
}

// `Make ten`, which must not be solved for 24.
bool spells_target(const std::vector<std::string>& words) {
  for (std::size_t index = 1; index < words.size(); ++index) {
    const bool is_24 =
        words[index] == "twenty" && index + 1 < words.size() && words[index + 1] == "four";
    if (is_among(words[index - 1], target_words) && is_among(words[index], spelled_numbers) &&
        !is_24)
      return true;
  }
  return false;
}

// Two numbers are a list only where there is no longer one, since prose has `between 1 and 13`.
const Run* last_list(const std::vector<Run>& runs) {
  const Run* list = nullptr;
  for (const Run& run : runs) {
    const bool is_pair = run.count == 2 && is_digit(run.numbers.back());
    if (run.count > 2 || (is_pair && (list == nullptr || list->count == 2))) list = &run;
  }
  return list;
}

// Adds what a number outside the hand says. Returns false if nothing explains it.
bool explain(const Run& run, bool is_first, const Run* hand, Question& question) {
  const bool is_label = is_first && run.is_label();
  const bool follows_hand = !is_first && hand == &run - 1;
  const bool ends_hand =
      follows_hand && run.cue().empty() && run.before.find_first_of("=>") != npos;
  const bool is_another = run.cue() == "or" && !question.target.empty();
  const bool is_target = run.follows_target_word() || ends_hand || is_another;
  if (hand != nullptr && (is_label || is_target || run.is_count())) question.is_puzzle = true;
  if (run.is_count() || !has_digit(run.numbers)) return true;
  if (!is_target) return is_label || run.numbers == "24";
  // With no hand beside it, the word alone is too little: `make 3 teams`, `get 2 minutes`.
  const bool has_noun = is_letter(run.next()[0]) && !is_among(run.next(), "with from using");
  const bool may_count = hand == nullptr && has_noun && run.numbers != "24";
  if (may_count && is_among(run.cue(), "get gets into")) return true;
  const bool differs = !question.target.empty() && question.target != run.numbers;
  question.is_unclear |= may_count || differs || run.count > 1;
  question.target = run.numbers;
  return true;
}

// Whether a number that nothing explains may belong to the hand, as in `1, 2, 3 und 4`.
bool may_be_card(const Run& stray, const Run& hand) {
  if (&stray + 1 == &hand) return hand.before.size() <= 2;
  return &stray == &hand + 1 && is_among(stray.cue(), "and und et y e en og och");
}

// `2, 3, 4 and King` lacks a card, `3 3 8 x` has a mistyped one, and `Puzzle 3 3 8 8` does not show
// where they start.
bool has_unclear_ends(const Run& hand, const std::vector<std::string>& words) {
  const auto is_face = [](const std::string& word) {
    return is_among(word, "ace jack queen king");
  };
  if (hand.count < 4 && std::any_of(words.begin(), words.end(), is_face)) return true;
  if (hand.cue().size() == 1 || hand.next().size() == 1) return true;
  const bool may_lead = is_among(hand.cue(), label_words) || hand.cue() == "make";
  return may_lead && hand.before.find_first_of(":([") == npos;
}

}  // namespace

Question read_question(std::string_view written, bool digits) {
  // A bare hand is read as a line is. But the 10 of `1 2 3 4 (10)` may be marks, and is no card.
  const Line line = split_line(written, digits);
  const bool is_bare = line.has_hand && line.label.empty() && !line.answer;
  if (is_bare && line.numbers.find_first_of("([", 1) == npos)
    return {.hand = line.numbers, .target = line.target, .is_puzzle = true, .is_sentence = true};
  std::string text = plain_text(written);
  remove_suits(text);
  remove_examples(text);
  const std::vector<std::string> words = words_of(text);
  const std::vector<Run> runs = without_legend(runs_of(text));
  const Run* const hand = last_list(runs);

  Question question{.is_unclear = spells_target(words),
                    .is_puzzle = line.has_hand && !line.label.empty()};
  std::vector<const Run*> strays;
  for (const Run& run : runs) {
    if (&run != hand && !explain(run, &run == runs.data(), hand, question)) strays.push_back(&run);
  }
  if (question.is_unclear) question.target.clear();
  if (hand == nullptr || (hand->count == 2 && !question.is_puzzle)) return question;

  const auto is_card = [&](const Run* stray) { return may_be_card(*stray, *hand); };
  if (has_unclear_ends(*hand, words) || std::any_of(strays.begin(), strays.end(), is_card))
    return {.hand = hand->numbers};
  question.hand = hand->numbers;
  question.is_unclear |= !strays.empty() && question.target.empty();
  question.is_sentence = question.is_puzzle || words.size() > 2;
  return question;
}

bool names_other_target(std::string_view text) {
  const std::string target = read_question(text).target;
  return !target.empty() && target != "24";
}

}  // namespace make24::io
