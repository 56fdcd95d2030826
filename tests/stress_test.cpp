#include "make24/stress.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "make24/solve.hpp"

namespace make24::stress_test {
namespace {

using nlohmann::json;
using testing::has;
using testing::shell;
using testing::TemporaryFile;

// The solvers here are written as students write them, and share nothing with the library's own
// models of their slips.

template <class Value>
std::vector<Value> results_of(Value left, Value right) {
  std::vector<Value> results{left + right, left - right, left * right};
  if (right != 0) results.push_back(left / right);
  return results;
}

// What the cards make in this order. The letters a to e choose among the five bracket shapes.
template <class Value>
std::vector<Value> values_in_order(const std::vector<Value>& cards, std::string_view shapes) {
  using Values = std::vector<Value>;
  const auto mix = [](const Values& lefts, const Values& rights) {
    Values all;
    for (const Value left : lefts) {
      for (const Value right : rights) {
        for (const Value result : results_of(left, right)) all.push_back(result);
      }
    }
    return all;
  };
  const Values a{cards[0]};
  const Values b{cards[1]};
  const Values c{cards[2]};
  const Values d{cards[3]};
  Values all;
  for (const char shape : shapes) {
    Values made;
    if (shape == 'a') made = mix(mix(mix(a, b), c), d);
    if (shape == 'b') made = mix(mix(a, b), mix(c, d));
    if (shape == 'c') made = mix(mix(a, mix(b, c)), d);
    if (shape == 'd') made = mix(a, mix(mix(b, c), d));
    if (shape == 'e') made = mix(a, mix(b, mix(c, d)));
    if (shape == '0') made = mix(mix(mix(mix({0}, a), b), c), d);
    all.insert(all.end(), made.begin(), made.end());
  }
  return all;
}

template <class Value>
SolverUnderTest student(std::string_view shapes, double tolerance, bool reorders = true) {
  return [=](const std::vector<Number>& numbers) {
    std::vector<Value> cards(numbers.size());
    for (std::size_t card = 0; card < cards.size(); ++card) {
      cards[card] = static_cast<Value>(numbers[card].to_int64().value());
    }
    if (reorders) std::sort(cards.begin(), cards.end());
    do {
      for (const Value value : values_in_order(cards, shapes)) {
        if (std::abs(value - 24) <= tolerance) return SolverRun{"true\n"};
      }
    } while (reorders && std::next_permutation(cards.begin(), cards.end()));
    return SolverRun{"false\n"};
  };
}

bool reaches_backward(std::vector<Number> cards, double target) {
  const auto value_of = [](const Number& card) { return static_cast<double>(*card.to_int64()); };
  if (cards.size() == 1) return value_of(cards[0]) == target;
  for (std::size_t turn = 0; turn < cards.size(); ++turn) {
    std::rotate(cards.begin(), cards.begin() + 1, cards.end());
    for (const double needed : results_of(target, value_of(cards[0]))) {
      if (reaches_backward({cards.begin() + 1, cards.end()}, needed)) return true;
    }
  }
  return false;
}

SolverUnderTest playing_by(const Rules& rules) {
  return [=](const std::vector<Number>& numbers) {
    return SolverRun{solvable({numbers, 24, rules}) ? "Yes" : "NO"};
  };
}

// Such as `51: 1 1 2 7 one_shape`.
std::string outline(const SolverUnderTest& solver, const StressOptions& options = {}) {
  const StressReport report = stress(solver, options, {.threads = 2});
  std::string text = std::to_string(report.failures) + ":";
  if (report.first) {
    for (const Number& number : report.first->numbers) text += " " + number.to_string();
  }
  for (const Slip slip : report.slips) text += " " + std::string(name(slip));
  return text;
}

TEST(StressThreads, NamesSlipsInTheShapes) {
  EXPECT_EQ(outline(student<double>("a", 1e-6)), "51: 1 1 2 7 one_shape");
  EXPECT_EQ(outline(student<double>("0", 1e-6)), "53: 1 1 2 7 starts_at_zero");
  if (testing::sanitized) return;
  EXPECT_EQ(outline(student<double>("ab", 1e-6)), "19: 1 3 4 6 no_group_on_right");
  EXPECT_EQ(outline(student<double>("acde", 1e-6)), "26: 1 1 2 7 no_two_groups");
  EXPECT_EQ(outline(student<double>("abcde", 1e-6, false)), "295: 1 1 2 7 one_order");
}

TEST(Stress, NamesSlipsInTheArithmetic) {
  EXPECT_EQ(outline(playing_by({.fractions = false})), "10: 1 3 4 6 no_fractions");
  if (testing::sanitized) return;
  EXPECT_EQ(outline(student<double>("abcde", 0)), "1: 3 3 8 8 exact_doubles");
  EXPECT_EQ(outline(student<int>("abcde", 0)), "47: 1 1 7 7 truncating_division");
  EXPECT_EQ(outline(student<int>("0", 0)), "65: 1 1 2 7 starts_at_zero truncating_division");
  const auto backward = [](const std::vector<Number>& numbers) {
    return SolverRun{reaches_backward(numbers, 24) ? "true" : "false"};
  };
  EXPECT_EQ(outline(backward), "54: 1 1 2 7 works_backward exact_doubles");
}

TEST(Stress, NamesNoSlipThatDoesNotFitEveryHand) {
  EXPECT_EQ(outline(playing_by({})), "0:");
  const SolverUnderTest one_shape = playing_by({.left_to_right = true});
  const auto and_one_more = [&](const std::vector<Number>& numbers) {
    return numbers == std::vector<Number>{1, 1, 1, 1} ? SolverRun{"1"} : one_shape(numbers);
  };
  EXPECT_EQ(outline(and_one_more), "52: 1 1 1 1");
}

TEST(Stress, NamesNoSlipIfAnotherFitsAsWell) {
  EXPECT_EQ(outline(playing_by({.fractions = false}), {.deck = Deck::parse("3,3,8,8")}),
            "1: 3 3 8 8");
}

TEST(Stress, TriesBothOrdersAndCountsAHandOnce) {
  const auto rising_only = [](const std::vector<Number>& numbers) {
    return SolverRun{std::is_sorted(numbers.begin(), numbers.end()) ? "0" : "1"};
  };
  const Deck deck = Deck::parse("1..2");
  EXPECT_EQ(outline(rising_only, {.deck = deck}), "3: 2 1 1 1");
  EXPECT_EQ(outline([](const auto&) { return SolverRun{"1"}; }, {.deck = deck}), "5: 1 1 1 1");
  EXPECT_EQ(stress(rising_only, {.deck = deck, .rules = {.keep_order = true}}).hands, 16);
}

TEST(Stress, TakesOneSizeOfHand) {
  EXPECT_THROW(stress(playing_by({}), {.deck = {.cards = {3, 4}}}), InputError);
}

TEST(Stress, ChecksAnExpression) {
  const StressOptions options{.deck = Deck::parse("1,2,3,4")};
  const auto reason = [&](const std::string& output) {
    const StressReport report = stress([&](const auto&) { return SolverRun{output}; }, options);
    return report.first ? report.first->reason : "passes";
  };
  EXPECT_EQ(reason("(1+2+3)*4\r\n"), "passes");
  EXPECT_EQ(reason("2*1=2\n3*2=6\n6*4=24\n"), "passes");
  EXPECT_PRED2(has, reason("1+2+3+4"), "makes 10");
  EXPECT_PRED2(has, reason("6*4"), "6 is not among");
  EXPECT_PRED2(has, reason("NONE"), "cannot be made, but it can");
  EXPECT_PRED2(has, reason("No answer!\n"), "cannot be made, but it can");
  EXPECT_PRED2(has, reason("-1"), "cannot be made, but it can");
  for (const char* output :
       {"true\ntrue\n", "true\nno solution\n", "t rue", "Enter 4 numbers: true"}) {
    EXPECT_PRED2(has, reason(output), "not just true, false or an answer");
  }
  EXPECT_PRED2(has, reason("\n"), "prints nothing");
}

TEST(StressCommand, ReportsAProgramThatTriesOneShape) {
  if (testing::sanitized) GTEST_SKIP() << "sanitizers make each of 1,420 starts slow";
  const auto outcome = shell("make24 stress --timeout 99 --json -- make24 judge --left-to-right");
  EXPECT_EQ(outcome.status, 1);
  const json report = json::parse(outcome.out);
  EXPECT_EQ(report["hands"], 715);
  EXPECT_EQ(report["failures"], 51);
  EXPECT_EQ(report["first"]["numbers"], json({1, 1, 2, 7}));
  EXPECT_EQ(report["first"]["solvable"], true);
  EXPECT_EQ(report["first"]["output"], "false");
  EXPECT_EQ(report["slips"], json::array({"one_shape"}));
}

// Five hands, none of which makes 24.
const std::string small = "make24 stress --deck 1..2 --timeout 99 ";

TEST(StressCommand, TakesTheDeckTheTargetAndTheRules) {
  const auto outcome = shell(small + "--json echo false");
  EXPECT_EQ(outcome.out, "{\"hands\":5,\"failures\":0,\"first\":null,\"slips\":[]}\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_PRED2(has, shell(small + "--cards 3 -t 6 --ops=+ -- echo false").out,
               "fails is 2 2 2.\nIt says that 6 cannot be made, but it can.\n"
               "  output    false\n  solution  2 + 2 + 2 = 6\n1 of 4 hands fails.\n");
}

TEST(StressCommand, AMishapFailsTheHandWhateverItPrinted) {
  for (const auto& [program, reason] :
       {std::pair("-- sh -c 'echo false; kill -SEGV $$'", "crashed"),
        std::pair("-- sh -c 'echo false; echo why >&2; exit 3'", "status 3"),
        std::pair("-- sh -c 'echo false; echo why >&2; exit 3'", "stderr    why"),
        std::pair("-- sh -c 'seq 40 >&2; exit 1'", "  5\n            ...\n            36\n"),
        std::pair("-- sh -c 'kill -FPE $$'", "by zero"),
        std::pair("-- yes false", "does not stop printing"),
        std::pair("--timeout 0.05 -- sh -c 'echo false; sleep 999'", "did not end")}) {
    const auto outcome = shell(small + program);
    EXPECT_EQ(outcome.status, 1) << program;
    EXPECT_PRED2(has, outcome.out, reason);
    EXPECT_PRED2(has, outcome.out, "5 of 5 hands fail");
  }
}

TEST(StressCommand, ArgumentsAndOutputStayText) {
  const std::string out = shell(small + "-- printf '%s\\033[2J' '$HOME; * --json'").out;
  EXPECT_PRED2(has, out, "output    $HOME; * --json\\u001b[2J\n");
  const std::string record = shell(small + "--json -- printf '\"\\377\\033'").out;
  EXPECT_EQ(json::parse(record)["first"]["output"], "\"\uFFFD\033");
  for (const std::string program : {"", "-- 'echo false'", "-- ./no-such-program", "x -- true"}) {
    EXPECT_EQ(shell(small + program).status, 2) << program;
  }
}

// A program that notes its own process and two that it starts, one of them in a new session.
class Litter {
 public:
  std::string program(const std::string& last_words) const {
    const std::string note = " >>" + ids_.path() + "; ";
    return "-- sh -c 'echo $$" + note + "sleep 999 & echo $!" + note +
           "setsid sleep 999 & echo $!" + note + last_words + "'";
  }

  void expect_none_left() const {
    std::istringstream ids(ids_.content());
    int count = 0;
    for (pid_t id = 0; ids >> id; ++count) EXPECT_NE(kill(id, 0), 0) << "process " << id;
    EXPECT_GE(count, 3);
  }

 private:
  TemporaryFile ids_{"process-ids", ""};
};

#ifdef __linux__
TEST(StressCommand, LeavesNoProcessBehind) {
  const Litter litter;
  EXPECT_EQ(shell(small + litter.program("echo false")).status, 0);
  litter.expect_none_left();
}

TEST(StressCommand, LeavesNoProcessBehindWhenItIsStopped) {
  for (const int signal : {SIGINT, SIGTERM}) {
    const Litter litter;
    const std::string stop = "kill -" + std::to_string(signal) + " $PPID; wait";
    const auto outcome =
        shell("env --default-signal " + small + litter.program(stop) + "; echo $?");
    EXPECT_EQ(outcome.out, std::to_string(128 + signal) + "\n");
    litter.expect_none_left();
  }
}
#endif

}  // namespace
}  // namespace make24::stress_test
