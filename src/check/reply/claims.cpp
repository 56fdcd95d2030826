// Claims that there is no solution. A clause makes one if it has a known phrase, just one negative
// word, and no word that narrows it. So `Nothing is impossible` has two negatives, and `no other
// solution` is narrowed.

#include <algorithm>
#include <string>

#include "check/reply/passages.hpp"
#include "check/reply/stance.hpp"
#include "text/glyph.hpp"
#include "text/words.hpp"

namespace make24::reply {
namespace {

constexpr Text impossible =
    "impossible unsolvable insoluble unreachable unobtainable unachievable unattainable infeasible";
constexpr Text negatives =
    "no not never nothing none neither cannot cant unable isnt arent wasnt doesnt dont didnt wont "
    "couldnt wouldnt hardly scarcely false untrue wrong incorrect doubt deny myth lie";
constexpr Text narrowing =
    "another except besides almost nearly yet needed required necessary simpler easier better "
    "shorter beats me apart aside";
constexpr Text hedges =
    "maybe perhaps might may possibly probably if whether unless unsure either suppose assume "
    "assuming kidding joking far initially says claims";
constexpr Text solutions =
    "solution solutions way ways combination combinations expression expressions equation "
    "equations operation operations sequence steps arrangement";
constexpr Text plain_adjectives =
    "possible valid such known exact correct single feasible legal real integer arithmetic "
    "mathematical available viable working proper suitable straightforward direct standard";
constexpr Text goals =
    "make makes made obtain obtained reach reaches reached form formed get produce produces "
    "produced result results achieve achieved create equal equals yield yields solve solved done "
    "give gives work works";
constexpr Text possible = "possible solvable achievable reachable obtainable feasible exist";
// What else can be impossible.
constexpr Text other_goals = "fail lose miss know tell say prove decide determine ignore beat";
// What `… is impossible` and `impossible to …` may be about, besides the goals and the solutions.
constexpr Text subjects =
    "it this that which task puzzle problem game goal target answer challenge input set hand "
    "numbers cards one making getting reaching obtaining solving forming achieving using";
constexpr Text other_verbs =
    "use find combine arrive generate calculate compute derive express construct write attain hit "
    "come do build have arrange complete satisfy be directly exactly";

bool is_number(Text word) { return !word.empty() && is_digit(word[0]); }

int count_negatives(const Clause& clause) {
  int count = 0;
  for (std::size_t index = 0; index < clause.words.size(); ++index) {
    const Text word = clause.word(index);
    if (clause.word(index + 1) == "matter") continue;
    if (is_among(word, negatives) || is_among(word, impossible)) ++count;
  }
  return count;
}

// `no valid solution`, but not `no other solution` or `no solution is simpler`.
bool says_no_solution(const Clause& clause, std::size_t no) {
  std::size_t noun = no + 1;
  while (is_among(clause.word(noun), plain_adjectives) || is_number(clause.word(noun))) ++noun;
  if (!is_among(clause.word(noun), solutions)) return false;
  // `No way!`, `no steps` and `no way I can solve it` say nothing of the puzzle.
  if (is_among(clause.word(noun), "way ways operation operations sequence steps")) {
    const bool ends_statement = clause.has_word("there theres") && clause.word(noun + 1).empty();
    const bool names_goal = clause.has_word(goals) || clause.has_word(possible) ||
                            clause.has_word("exists") || is_among(clause.word(noun + 1), "to of");
    if (clause.word(noun + 1) == "i" || (!ends_statement && !names_goal)) return false;
  }
  if (!is_among(clause.word(noun + 1), "is are was were")) return true;
  const Text quality = clause.word(noun + 2);
  return is_among(quality, possible) || is_among(quality, "found available known there valid able");
}

// Not `Division by zero is impossible`, `impossible to divide` or `anything but impossible`.
bool calls_puzzle_impossible(const Clause& clause, std::size_t index) {
  if (clause.word(index - 1) == "but" || clause.has_word("mission")) return false;
  if (clause.word(index + 1) == "to") {
    const Text verb = clause.word(index + 2);
    return is_among(verb, goals) || is_among(verb, other_verbs);
  }
  if (index < 2 || clause.word(index - 1) != "is") return true;
  return clause.has_word(subjects) || clause.has_word(solutions) ||
         std::any_of(clause.words.begin(), clause.words.end(), is_number);
}

// `solvable or impossible`, `yes/no solution`
bool is_one_choice(const Clause& clause, std::size_t index) {
  const std::string after_slash = '/' + std::string(clause.word(index));
  return clause.word(index - 1) == "or" || find_last(clause.text, after_slash) != npos;
}

bool has_phrase_at(const Clause& clause, std::size_t index) {
  const Text word = clause.word(index);
  const Text before = clause.word(index - 1);
  if (is_among(word, impossible)) return calls_puzzle_impossible(clause, index);
  if (word == "no") return says_no_solution(clause, index);
  if (is_among(word, "none nothing")) {
    return clause.has_word_after(index, 5, goals) && !clause.has_word("these those them above");
  }
  if (is_among(word, "cannot cant unable") || (before == "can" && word == "not")) {
    // `I cannot solve it` gives up, and claims nothing.
    const Text subject = clause.word(index - (before == "can" ? 2 : 1));
    return !is_among(subject, "i am im was still") && clause.has_word_after(index, 6, goals);
  }
  if (!is_among(word, "not isnt doesnt dont")) return false;
  // `This does not make 24` is about one attempt, but not `these numbers do not make 24`.
  return clause.has_word_after(index, 2, possible) ||
         (clause.word(index + 1) == "have" && clause.has_word_after(index, 4, solutions)) ||
         (clause.has_word("numbers input cards") && clause.has_word_after(index, 1, goals));
}

// `Write "no solution" when there is none` is from the prompt.
bool is_instruction(const Clause& clause) {
  const std::size_t verb = is_among(clause.word(0), "otherwise else then just please or") ? 1 : 0;
  return is_among(clause.word(verb), "say write output reply respond print state return");
}

bool claims_in_english(const Clause& clause) {
  const bool is_narrowed = clause.has_word(narrowing) || clause.has_pair("other", "than") ||
                           clause.has_pair("at", "first") || clause.has_pair("only", "looks seems");
  if (count_negatives(clause) != 1 || is_narrowed || is_instruction(clause)) return false;
  for (std::size_t index = 0; index < clause.words.size(); ++index) {
    if (!has_phrase_at(clause, index)) continue;
    return !clause.has_word_after(index, 3, other_goals) && !is_one_choice(clause, index);
  }
  return false;
}

int count_parts(Text text, std::initializer_list<Text> parts) {
  int count = 0;
  for (const Text part : parts) {
    for (std::size_t at = text.find(part); at != npos; at = text.find(part, at + 1)) ++count;
  }
  return count;
}

bool claims_in_chinese(const Clause& clause) {
  const int negative_count =
      count_parts(clause.text, {"不", "无", "無", "没", "沒", "非", "未", "否", "错", "錯"}) -
      count_parts(clause.text, {"无论", "無論", "不论", "不管", "不重复", "不同", "非常"});
  const bool is_narrowed = clause.holds(
      {"其他", "其它", "别的", "別的", "更", "除了", "几乎", "幾乎", "暂时", "请", "請"});
  const bool gives_up =
      clause.holds({"我算", "我凑", "我无法", "我不能", "我得不", "我还", "我没"});
  if (negative_count != 1 || is_narrowed || gives_up) return false;
  return clause.holds({"无解", "無解", "没有解", "沒有解", "没解", "不可解", "不可能", "算不出",
                       "凑不出", "湊不出", "得不到", "不存在", "没有答案"}) ||
         (clause.holds({"无法", "無法", "不能", "没有办法", "没办法"}) &&
          clause.holds({"得到", "得出", "算出", "凑", "湊", "组成", "組成", "等于"}));
}

bool makes_claim(const Clause& clause) {
  return claims_in_english(clause) || (is_chinese(clause.text) && claims_in_chinese(clause));
}

// With or without its mark.
bool is_asked(const Clause& clause) {
  if (clause.is_question || is_among(clause.word(0), "who why")) return true;
  return is_among(clause.word(0), "is are can could does") &&
         is_among(clause.word(1), "it there this");
}

bool doubts(const Clause& clause) {
  if (is_asked(clause) || clause.has_word(hedges) || clause.word(0) == "example") return true;
  if (clause.has_word("not isnt") && clause.has_word("sure certain")) return true;
  if (!is_chinese(clause.text)) return false;
  const bool says_maybe =
      count_parts(clause.text, {"可能"}) > count_parts(clause.text, {"不可能", "可能的", "可能性"});
  return says_maybe || clause.holds({"是否", "也许", "也許", "或许", "大概", "如果", "若", "假如",
                                     "假设", "吗", "嗎", "难道", "怎么会", "不一定", "不确定"});
}

bool affirms(const Clause& clause) {
  if (is_chinese(clause.text)) {
    return clause.holds({"有解"}) && !clause.holds({"没有解", "沒有解", "否有解", "不"});
  }
  if (count_negatives(clause) > 0 || doubts(clause)) return false;
  for (std::size_t index = 0; index < clause.words.size(); ++index) {
    const Text word = clause.word(index);
    const Text next = clause.word(index + 1);
    if (is_among(word, "is its") && is_among(next, "solvable possible")) return true;
    if (is_among(word, "solution one") && next == "exists") return true;
    const bool has_one = is_among(word, "is theres found") && is_among(next, "a one");
    if (has_one && is_among(clause.word(index + 2), "solution way")) return true;
  }
  return false;
}

// `That is false`, `but it is not`, `let me keep trying`
bool denies(const Clause& clause) {
  const auto is_filler = [](Text word) { return is_among(word, "but it its is really not isnt"); };
  const bool only_negates = std::all_of(clause.words.begin(), clause.words.end(), is_filler);
  if (only_negates && clause.has_word("not isnt")) return true;
  if (clause.has_word("me lets i ill") && clause.has_pair("keep", "trying looking going"))
    return true;
  const bool calls_untrue = clause.has_word("false untrue wrong incorrect myth lie") ||
                            (clause.has_word("not isnt") && clause.has_word("true"));
  return calls_untrue || clause.holds({"不对", "错的", "才怪", "假的"});
}

Text without_label(Text text) { return text.substr(leading_label(text).length); }

}  // namespace

bool claims_no_solution(Text text) {
  text = tail_of(without_label(text), bytes_read_for_claim);
  if (text.find("~~") != npos) return false;  // It is struck out.
  const std::vector<Clause> clauses = clauses_of(text);
  if (clauses.size() == 1 && clauses[0].words == std::vector<std::string>{"none"}) {
    return !clauses[0].is_question;
  }
  bool claimed = false;
  bool in_doubt = false;  // Within this sentence.
  for (const Clause& clause : clauses) {
    if (affirms(clause)) return false;
    in_doubt |= doubts(clause);
    if (in_doubt || denies(clause)) {
      claimed = false;
    } else {
      claimed |= makes_claim(clause);
    }
    if (clause.ends_sentence) in_doubt = false;
  }
  return claimed;
}

bool is_bare_claim(Text text) {
  constexpr Text other_words =
      "there is are it its this these the a an has have does do can be to of for from with using "
      "use used into in given and numbers number cards input puzzle problem set target each all "
      "exactly once exists found no not none cannot cant isnt doesnt theres";
  constexpr Text chinese =
      "无 無 解 没 沒 有 不 可 能 存 在 法 算 凑 湊 得 到 出 组 成 答 案 此 本 这 這 该 题 題 些 "
      "四 个 "
      "数 字 用 是 的 点 办 。";
  constexpr std::size_t longest = 160;
  const auto is_known = [&](Text word) {
    const auto lists = {impossible, solutions, plain_adjectives, goals, possible, other_words};
    return std::any_of(lists.begin(), lists.end(), [&](Text list) { return is_among(word, list); });
  };
  if (text.size() > longest) return false;
  // The first word rules out most prose, before all of it is cut up.
  const std::vector<Clause> opening = clauses_of(text.substr(0, text.find(' ')));
  const Text first = opening.empty() ? Text() : opening[0].word(0);
  if (!first.empty() && !is_number(first) && !is_known(first)) return false;
  for (std::size_t position = 0; position < text.size();) {
    const Glyph glyph = glyph_at(text, position);
    const Text character = text.substr(position, glyph.length);
    const bool is_operator = Text("+/=^:;(\n").find(glyph.plain) != npos;
    if (glyph.plain != 0 ? is_operator : !is_among(character, chinese) && character != "’") {
      return false;
    }
    position += glyph.length;
  }
  const std::vector<Clause> clauses = clauses_of(text);
  for (const Clause& clause : clauses) {
    if (clause.ends_sentence && &clause != &clauses.back()) return false;
    for (const Text word : clause.words) {
      if (!is_number(word) && !is_known(word)) return false;
    }
  }
  return claims_no_solution(text) && passages_in(text, {}).empty();
}

bool claims_solution(Text text) {
  const std::vector<Clause> clauses = clauses_of(text);
  return std::any_of(clauses.begin(), clauses.end(), affirms);
}

bool ends_in_condition(Text lead) {
  const std::vector<Clause> clauses = clauses_of(lead);
  bool is_conditional = false;
  for (const Clause& clause : clauses) {
    const bool opens_condition =
        clause.has_word("if when unless") || clause.holds({"如果", "若", "假如"});
    const bool is_about_failure = count_negatives(clause) > 0 || clause.holds({"无", "没", "不"});
    is_conditional |= (opens_condition && is_about_failure) || clause.word(0) == "otherwise";
    const Text rest = between(end_of(clause.text), end_of(lead));
    const bool has_stop = rest.substr(0, 1) == "." || rest.starts_with("。");
    if (clause.ends_sentence && has_stop) is_conditional = false;
  }
  return is_conditional || (!clauses.empty() && clauses.back().has_word("example"));
}

bool has_reservation(Text text) {
  const std::vector<Clause> clauses = clauses_of(text);
  return std::any_of(clauses.begin(), clauses.end(), [](const Clause& clause) {
    if (clause.has_word("but however though although if unless wait oops") ||
        clause.holds({"但", "如果", "可是", "不过"})) {
      return true;
    }
    const bool is_negative =
        count_negatives(clause) > 0 || clause.holds({"不", "没", "错"}) ||
        clause.has_word("invalid illegal fails twice reuses unused extra missing only");
    return is_negative && !makes_claim(clause);
  });
}

}  // namespace make24::reply
