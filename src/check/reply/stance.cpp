// What the words around an expression make of it. Words count against it only if they can be about
// nothing else: `that is wrong` does, and `my first try was wrong` does not.

#include "check/reply/stance.hpp"

#include <algorithm>

#include "text/glyph.hpp"
#include "text/lexer.hpp"
#include "text/words.hpp"

namespace make24::reply {
namespace {

constexpr Text negations = "not never isnt wasnt doesnt dont didnt wont cannot cant couldnt";
constexpr Text rejections = "wrong incorrect invalid false untrue fails failed mistake mistaken";
// Words that point back at the expression, or add nothing.
constexpr Text pointers =
    "this that thats it its which the my above answer expression equation solution result is was "
    "does do did will would can must be i im am made a and but so however wait oops hmm oh "
    "actually sorry still also clearly obviously unfortunately sadly just really simply "
    "probably likely seems looks think guess";

Text after_dress(Text text) {
  Lexer lexer(text);
  lexer.advance();
  // Stars and a brace may close what opened before the expression.
  while (Text("*}").find(text.substr(lexer.token().begin, 1)) != npos &&
         lexer.token().kind != Token::Kind::end) {
    lexer.advance();
  }
  return text.substr(lexer.token().begin);
}

// The last clause of the last line, if no stop ends it.
Clause open_clause(Text lead) {
  constexpr std::size_t reach = 120;
  lead = tail_of(lead, reach);
  lead.remove_prefix(lead.rfind('\n') + 1);
  if (!has_words(lead)) return {};
  std::vector<Clause> clauses = clauses_of(lead);
  if (clauses.empty()) return {};
  const Text ending = between(end_of(clauses.back().text), end_of(lead));
  const bool is_closed =
      plain_text(ending).find_first_of(".,;!?") != npos || ending.find("。") != npos;
  return is_closed ? Clause() : std::move(clauses.back());
}

// Whether the last line leaves a `~~` open, which strikes out what follows.
bool opens_strike(Text lead) {
  lead.remove_prefix(lead.rfind('\n') + 1);
  bool is_open = false;
  for (std::size_t at = lead.find("~~"); at != npos; at = lead.find("~~", at + 2)) {
    is_open = !is_open;
  }
  return is_open;
}

bool ends_with_any(Text text, std::initializer_list<Text> endings) {
  return std::any_of(endings.begin(), endings.end(),
                     [&](Text ending) { return text.ends_with(ending); });
}

// What follows `not`: `work`, `equal to 24`, `the answer`.
bool is_what_answers_do(const Clause& clause, std::size_t index, const Number& target) {
  while (is_among(clause.word(index), "quite actually really even seem appear to be the a an my"))
    ++index;
  const Text word = clause.word(index);
  if (is_among(word, "equal make give reach get yield result")) {
    // `It does not equal 25` is no objection.
    const Text last = clause.words.back();
    return !is_digit(last[0]) || last == target.to_string();
  }
  if (is_among(word, "know solve")) return clause.has_word("i");
  if (word == "find") {
    return clause.has_word("i") && clause.word(index + 1) == "a" &&
           is_among(clause.word(index + 2), "solution way") && clause.word(index + 3).empty();
  }
  if (word == "add") return clause.word(index + 1) == "up" && clause.word(index + 2).empty();
  return word.empty() || word == target.to_string() ||
         is_among(word, "work working right correct valid true it answer solution allowed sure");
}

bool objects_in_english(const Clause& clause, const Number& target) {
  std::size_t index = 0;
  while (is_among(clause.word(index), pointers)) ++index;
  const Text word = clause.word(index);
  const Text next = clause.word(index + 1);
  if (is_among(word, "no nope")) return next.empty() || next == "good";
  if (is_among(word, negations)) return is_what_answers_do(clause, index + 1, target);
  if (is_among(word, rejections)) return !is_among(next, "attempts tries answers guesses ones");
  if (is_among(word, "ignore scratch disregard retract")) return is_among(next, "this that it");
  if (word == "too") return is_among(next, "big large high much small low little");
  if (word == "off") return next.empty() || next == "by";
  return word == "kidding" || (word == "dead" && next == "end") || (word == "give" && next == "up");
}

// `is only 4`, right after an expression.
bool admits_other_result(const Clause& clause, const Number& target) {
  if (!is_among(clause.word(0), "is gives makes yields")) return false;
  const std::size_t index = is_among(clause.word(1), "only just us") ? 2 : 1;
  const Text result = clause.word(index);
  if (index + 1 != clause.words.size() || !is_digit(result[0])) return false;
  // Words have no sign and no point.
  return target.is_whole() && target.sign() >= 0 && result != target.to_string();
}

bool objects_in_chinese(const Clause& clause, const Number& target) {
  const bool is_about_others = clause.holds(
      {"之前", "前面", "其他", "其它", "刚才", "别的", "如果", "没错", "不错", "没有错"});
  if (is_about_others) return false;
  return clause.text.ends_with("不是" + target.to_string()) ||
         clause.holds({"不对", "不對", "不行", "行不通", "不等于", "不等於", "不正确", "不成立",
                       "不是答案", "不是解", "错了", "错的", "错误", "錯", "不符合", "我放弃",
                       "我不会"});
}

}  // namespace

bool rejects_what_follows(Text lead) {
  if (opens_strike(lead)) return true;
  const Clause clause = open_clause(lead);
  if (ends_with_any(clause.text,
                    {"不是", "不能是", "不会是", "错误答案", "错误的答案", "错误示例"})) {
    return true;
  }
  std::size_t index = clause.words.size() - 1;
  const bool ends_in_noun = is_among(clause.word(index), "answer attempt example guess is be that");
  while (is_among(clause.word(index),
                  "be is would use work answer attempt example guess expression solution the a "
                  "that think believe it its true")) {
    --index;
  }
  const Text word = clause.word(index);
  if (is_among(word, negations)) return clause.word(index - 1) != "why";
  if (word == "doubt") return clause.word(index - 1) == "i";
  // In `That was wrong:` the words are about what came before.
  const bool points_ahead = clause.words.size() == 1 || (clause.word(0) == "this" && index == 1);
  return is_among(word, rejections) && (ends_in_noun || points_ahead);
}

bool is_tentative(Text lead) {
  const Clause clause = open_clause(lead);
  return clause.has_word(
             "try trying tried test consider check maybe perhaps might about if than") ||
         clause.holds({"试", "試", "如果", "也许", "或许", "考虑"});
}

bool announces(Text lead) {
  const Clause clause = open_clause(lead);
  if (clause.text.empty()) return false;
  const bool has_colon = plain_text(between(end_of(clause.text), end_of(lead))).find(':') != npos;
  return has_colon || clause.word(clause.words.size() - 1) == "is" ||
         ends_with_any(clause.text, {"是", "为", "為"});
}

bool ends_in_or(Text lead) {
  const Clause clause = open_clause(lead);
  std::size_t index = clause.words.size() - 1;
  while (is_among(clause.word(index), "else maybe perhaps possibly")) --index;
  return clause.word(index) == "or" || ends_with_any(clause.text, {"或", "或者", "或是"});
}

bool leads_to_check(Text lead) {
  const Clause clause = open_clause(lead);
  std::size_t index = clause.words.size() - 1;
  while (is_among(clause.word(index), "the this that my our final")) --index;
  return is_among(clause.word(index), "check checking verify verifying confirm confirming") ||
         ends_with_any(clause.text, {"验证", "驗證", "检验", "验算", "检查"});
}

bool concludes(Text rest) {
  constexpr std::size_t reach = 40;
  rest = after_dress(head_of(rest, reach));
  if (rest.empty() || !has_words(rest.substr(0, glyph_at(rest, 0).length))) return true;
  const Clause clause = clauses_of(rest).front();
  return is_among(clause.word(0),
                  "is works gives makes yields evaluates simplifies results comes produces "
                  "reaches solves which will does or as") ||
         (is_chinese(clause.text) && !clause.holds({"试", "呢", "吗"}));
}

Text objection_in(Text rest, const Number& target, bool first_sentence_only) {
  const Text start = after_dress(rest);
  for (const Text sign : {"≠", "\\neq", "\\ne ", "\\not", "!=", "✗", "✘", "❌"}) {
    if (start.starts_with(sign)) return trimmed(sign);
  }
  const bool is_asked = start.starts_with('?') || start.starts_with("？");
  if (!is_asked && !has_words(rest)) return {};
  const std::vector<Clause> clauses = clauses_of(rest);
  if (is_asked) {
    const bool is_confirmed =
        !clauses.empty() && (clauses[0].word(0) == "yes" || clauses[0].text.starts_with("是") ||
                             clauses[0].text.starts_with("对"));
    if (!is_confirmed) return "?";
  }
  const bool goes_on = !start.empty() && is_letter(start[0]) && !clauses.empty();
  if (goes_on && admits_other_result(clauses[0], target)) return clauses[0].text;
  for (const Clause& clause : clauses) {
    const bool objects = is_chinese(clause.text) ? objects_in_chinese(clause, target)
                                                 : objects_in_english(clause, target);
    if (objects && !clause.is_question) return clause.text;
    if (first_sentence_only && clause.ends_sentence) break;
  }
  return {};
}

bool is_courtesy(Text line) {
  for (const Text opening :
       {"let me know", "feel free", "would you like", "hope this", "hope that", "i hope", "希望"}) {
    if (starts_like(line, opening)) return true;
  }
  return false;
}

bool offers_choice(Text gap) {
  const std::vector<Clause> clauses = clauses_of(gap);
  return std::any_of(clauses.begin(), clauses.end(), [](const Clause& clause) {
    return clause.has_word("or maybe perhaps possibly alternatively") || clause.holds({"或"});
  });
}

bool only_links(Text gap) {
  for (const Clause& clause : clauses_of(gap)) {
    if (is_chinese(clause.text) && !clause.holds({"或"})) return false;
    for (const Text word : clause.words) {
      const bool links =
          is_among(word, "or else maybe perhaps possibly alternatively it is could be answer");
      if (!links && !is_digit(word[0])) return false;
    }
  }
  return true;
}

}  // namespace make24::reply
