// The programs of examples/judge on every input that their judges allow, and the pages that quote
// the examples.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "command.hpp"
#include "make24/solve.hpp"

namespace make24::examples_test {
namespace {

using testing::has;
using testing::shell;

using Hand = std::vector<std::string>;
using Lines = std::vector<std::string>;

Lines numbers_up_to(int highest) {
  Lines cards;
  for (int card = 1; card <= highest; ++card) cards.push_back(std::to_string(card));
  return cards;
}

// Every order of every four cards.
std::vector<Hand> every_input(const Lines& cards) {
  std::vector<Hand> hands;
  for (const std::string& a : cards) {
    for (const std::string& b : cards) {
      for (const std::string& c : cards) {
        for (const std::string& d : cards) hands.push_back({a, b, c, d});
      }
    }
  }
  return hands;
}

std::string line_of(const Hand& hand) {
  return hand[0] + " " + hand[1] + " " + hand[2] + " " + hand[3] + "\n";
}

// Under the sanitizers, a seventh of the inputs keeps the tests short.
std::vector<Hand> inputs_of(const Lines& cards) {
  std::vector<Hand> all = every_input(cards);
  if (!testing::sanitized) return all;
  std::vector<Hand> some;
  for (std::size_t index = 0; index < all.size(); index += 7) some.push_back(all[index]);
  return some;
}

// What an example prints, a line at a time.
class Printed {
 public:
  Printed(const std::string& example, const std::vector<Hand>& hands) {
    std::string input;
    for (const Hand& hand : hands) input += line_of(hand);
    const testing::Outcome outcome = shell("example-" + example, input);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    lines_.str(outcome.out);
  }
  ~Printed() { EXPECT_EQ(next(), ""); }

  std::string next() {
    std::string line;
    std::getline(lines_, line);
    return line;
  }

 private:
  std::istringstream lines_;
};

TEST(Examples, SayTrueForJustTheSolvableHands) {
  for (const auto& [example, highest] :
       {std::pair("enumerate", 10), std::pair("recursive", 10), std::pair("leetcode-main", 9)}) {
    const std::vector<Hand> hands = inputs_of(numbers_up_to(highest));
    Printed printed(example, hands);
    for (const Hand& hand : hands) {
      const bool expected = solvable(Puzzle::parse(line_of(hand)));
      ASSERT_EQ(printed.next(), expected ? "true" : "false") << example << ": " << line_of(hand);
    }
  }
}

int card_value(const std::string& card) {
  return static_cast<int>(Number::parse(card).to_int64().value());
}

// All that the cards make from left to right, in any order, with a division that truncates.
std::set<int> running_results(const std::vector<int>& cards) {
  if (cards.size() == 1) return {cards[0]};
  std::set<int> results;
  for (std::size_t last = 0; last < cards.size(); ++last) {
    std::vector<int> others = cards;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(last));
    const int card = cards[last];
    for (const int value : running_results(others)) {
      results.insert({value + card, value - card, value * card, value / card});
    }
  }
  return results;
}

// Works an expression such as `K-A*4/2` from left to right, and collects its cards.
int flat_value(std::string text, Hand& cards) {
  int value = 0;
  for (text.insert(0, "+"); !text.empty();) {
    const std::size_t end = std::min(text.find_first_of("+-*/", 1), text.size());
    cards.push_back(text.substr(1, end - 1));
    const int card = card_value(cards.back());
    const int results[] = {value + card, value - card, value * card, value / card};
    value = results[std::string_view("+-*/").find(text[0])];
    text.erase(0, end);
  }
  return value;
}

TEST(Examples, NowcoderHJ89) {
  const std::vector<Hand> hands = inputs_of(
      {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "joker", "JOKER"});
  Printed printed("nowcoder-hj89", hands);
  std::set<Hand> impossible;
  for (Hand hand : hands) {
    const std::string answer = printed.next();
    std::sort(hand.begin(), hand.end());
    if (has(line_of(hand), "joker") || has(line_of(hand), "JOKER")) {
      ASSERT_EQ(answer, "ERROR") << line_of(hand);
    } else if (answer == "NONE") {
      impossible.insert(hand);
    } else {
      Hand used;
      ASSERT_EQ(flat_value(answer, used), 24) << answer;
      std::sort(used.begin(), used.end());
      ASSERT_EQ(used, hand) << answer;
    }
  }
  for (const Hand& hand : impossible) {
    std::vector<int> values(hand.size());
    std::transform(hand.begin(), hand.end(), values.begin(), card_value);
    ASSERT_FALSE(running_results(values).contains(24)) << line_of(hand);
  }
  EXPECT_EQ(shell("example-nowcoder-hj89", "K Q 6 K\n2 A 9 A").out, "NONE\nNONE\n");
}

TEST(Examples, LuoguP1236) {
  const std::vector<Hand> hands = inputs_of(numbers_up_to(9));
  Printed printed("luogu-p1236", hands);
  for (const Hand& hand : hands) {
    // Krypto's rules also allow a step that gives 0, so its "no" holds here too.
    const Puzzle puzzle = Puzzle::parse(line_of(hand), 24, Rules::named("krypto"));
    if (!solvable(puzzle)) {
      ASSERT_EQ(printed.next(), "No answer!") << line_of(hand);
      continue;
    }
    std::string steps;
    for (int step = 0; step < 3; ++step) {
      const std::string line = printed.next();
      int larger = 0;
      int smaller = 0;
      int result = 0;
      char op = 0;
      char equals = 0;
      std::istringstream(line) >> std::noskipws >> larger >> op >> smaller >> equals >> result;
      ASSERT_TRUE(larger >= smaller && result > 0) << line_of(hand) << line;
      steps += line + "\n";
    }
    ASSERT_TRUE(check(steps, puzzle).correct()) << line_of(hand) << steps;
  }
}

TEST(Examples, Poj3983) {
  const std::vector<Hand> hands = inputs_of(numbers_up_to(10));
  Printed printed("poj-3983", hands);
  for (const Hand& hand : hands) {
    const std::string answer = printed.next();
    const Puzzle puzzle = Puzzle::parse(line_of(hand), 24, {.keep_order = true});
    ASSERT_TRUE(check(answer, puzzle).correct()) << line_of(hand) << answer;
    ASSERT_EQ(std::count(answer.begin(), answer.end(), '('), solvable(puzzle) ? 2 : 0) << answer;
  }
  EXPECT_EQ(shell("example-poj-3983", "5 5 1 5").out, "5*(5-(1/5))\n");
}

std::string source_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(std::filesystem::path(MAKE24_CASES "/../..") / path).rdbuf();
  return text.str();
}

TEST(Examples, FitInEightyLines) {
  for (const auto& file :
       std::filesystem::directory_iterator(MAKE24_CASES "/../../examples/judge")) {
    const std::string code = source_file(file.path());
    EXPECT_LE(std::count(code.begin(), code.end(), '\n'), 80) << file.path();
  }
}

Lines code_blocks(const std::string& page, const std::string& language = "cpp") {
  const std::string opening = "```" + language + "\n";
  Lines blocks;
  for (std::size_t start = page.find(opening); start != std::string::npos;) {
    start += opening.size();
    blocks.push_back(page.substr(start, page.find("```", start) - start));
    start = page.find(opening, start);
  }
  return blocks;
}

TEST(Tutorial, TakesItsCodeFromTheExamples) {
  const std::string programs =
      source_file("examples/judge/enumerate.cpp") + source_file("examples/judge/recursive.cpp");
  const Lines blocks = code_blocks(source_file("docs/tutorial.md"));
  EXPECT_GE(blocks.size(), 3U);
  for (const std::string& block : blocks) EXPECT_TRUE(has(programs, block)) << block;
  EXPECT_EQ(code_blocks(source_file("docs/tutorial.zh.md")), blocks);
}

TEST(LibraryGuide, ShowsTheCodeOfTheTourAndWhatItPrints) {
  const std::string page = source_file("docs/library.md");
  const std::string tour = source_file("examples/cpp/tour.cpp");
  const Lines blocks = code_blocks(page);
  EXPECT_FALSE(blocks.empty());
  for (const std::string& block : blocks) EXPECT_TRUE(has(tour, block)) << block;

  std::string shown;
  for (const std::string& block : code_blocks(page, "text")) shown += block;
  EXPECT_EQ(shell("example-tour").out, shown);
}

}  // namespace
}  // namespace make24::examples_test
