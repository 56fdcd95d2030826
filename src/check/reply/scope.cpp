#include "check/reply/scope.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "check/reply/stance.hpp"
#include "text/glyph.hpp"
#include "text/words.hpp"

namespace make24::reply {
namespace {

// Words have no sign, bar or comma: `-1/2` is 1 and 2, and `1,000` is 1 and 000.
bool names_number(Text text, const Number& number) {
  std::string ungrouped(text);
  std::erase(ungrouped, ',');
  const std::string written = number.to_string();
  const std::string digits = clauses_of(written).front().words.front();
  const auto has_digits = [&](const Clause& clause) { return clause.has_word(digits); };
  const std::vector<Clause> clauses = clauses_of(ungrouped);
  return std::any_of(clauses.begin(), clauses.end(), has_digits);
}

// Whether the number at that word is what the clause says cannot be made.
bool is_goal_at(const Clause& clause, std::size_t index, const Puzzle& puzzle) {
  const std::string& number = clause.words[index];
  for (const char* verb : {"到", "出", "成", "于"}) {
    if (clause.holds({verb + number})) return true;
  }
  constexpr Text verbs = "make makes making get reach obtain form equal equals yield yields";
  if (is_among(clause.word(index - 1), verbs)) return true;
  if (clause.word(index + 2) == "be") {
    return is_among(clause.word(index + 3), "made reached obtained formed achieved");
  }
  // `1 1 1 1 is unsolvable` is about the hand.
  const auto is_that_card = [&](const Number& card) { return names_number(number, card); };
  return clause.word(index + 1) == "is" &&
         std::none_of(puzzle.numbers.begin(), puzzle.numbers.end(), is_that_card);
}

bool names_a_goal(const Clause& clause, const Puzzle& puzzle) {
  for (std::size_t index = 0; index < clause.words.size(); ++index) {
    if (is_digit(clause.words[index][0]) && is_goal_at(clause, index, puzzle)) return true;
  }
  return false;
}

bool names_allowed_means(Text word, const Rules& rules) {
  if (is_among(word, "brackets parentheses")) return rules.brackets;
  if (is_among(word, "fractions decimals")) return rules.fractions;
  if (is_among(word, "addition adding")) return rules.ops.contains(Op::add);
  if (is_among(word, "subtraction subtracting")) return rules.ops.contains(Op::subtract);
  if (is_among(word, "multiplication multiplying")) return rules.ops.contains(Op::multiply);
  return is_among(word, "division dividing") && rules.ops.contains(Op::divide);
}

bool forgoes_allowed_means(const Clause& clause, const Rules& rules) {
  for (std::size_t index = 0; index < clause.words.size(); ++index) {
    if (clause.word(index) != "without" || clause.word(index - 1) == "or") continue;
    std::size_t means = index + 1;
    while (is_among(clause.word(means), "using any the")) ++means;
    if (names_allowed_means(clause.word(means), rules)) return true;
  }
  return false;
}

}  // namespace

bool claims_unsolvable(Text text, const Puzzle& puzzle) {
  if (!claims_no_solution(text)) return false;
  text = tail_of(text, bytes_read_for_claim);
  bool claims_other = false;
  bool is_narrowed = false;  // Within this sentence.
  for (const Clause& clause : clauses_of(text)) {
    is_narrowed |= forgoes_allowed_means(clause, puzzle.rules);
    if (claims_no_solution(clause.text)) {
      const bool has_other_goal =
          names_a_goal(clause, puzzle) && !names_number(text, puzzle.target);
      if (!is_narrowed && !has_other_goal) return true;
      claims_other = true;
    }
    if (clause.ends_sentence) is_narrowed = false;
  }
  return !claims_other;
}

}  // namespace make24::reply
