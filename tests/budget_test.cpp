#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <set>
#include <thread>

#include "command.hpp"
#include "make24/census.hpp"
#include "make24/error.hpp"
#include "make24/solve.hpp"

namespace make24::budget_test {
namespace {

using Cause = BudgetError::Cause;
using testing::has;
using testing::shell;

const std::string endless = "11 13 17 19 23 29 31 37 41 43 47 53 = 1234567891/987654323";

template <class Work>
std::optional<Cause> stop_of(const Work& work) {
  try {
    work();
  } catch (const BudgetError& error) {
    return error.cause();
  }
  return std::nullopt;
}

TEST(Budget, StopsEveryKindOfSearch) {
  const Puzzle puzzle = Puzzle::parse(endless);
  const std::pair<Budget, Cause> budgets[] = {
      {{.seconds = 0.01, .threads = 2}, Cause::time},
      {{.memory_mib = 0}, Cause::memory},
      {{.threads = 2, .cancelled = [] { return true; }}, Cause::cancelled}};
  for (const auto& entry : budgets) {
    const Budget& budget = entry.first;
    EXPECT_EQ(stop_of([&] { solve(puzzle, budget); }), entry.second);
    EXPECT_EQ(stop_of([&] {
                TargetSet(puzzle.numbers, {1, 9'000'000}, {}, {}, budget);
              }),
              entry.second);
    EXPECT_EQ(stop_of([&] {
                nearest({puzzle.numbers, 999'999'999'999'999'999}, budget);
              }),
              entry.second);
    EXPECT_EQ(
        stop_of([&] {
          census(Deck::parse("31..42", 12, 1), {7'777'777'777'777, 7'777'777'777'777}, {}, budget);
        }),
        entry.second);
  }
  for (const Method method : {Method::enumerate, Method::recursive}) {
    EXPECT_EQ(stop_of([&] { solve(puzzle, {.seconds = 0.01}, method); }), Cause::time);
  }
}

TEST(Budget, ReportsProgressOnTheCallingThread) {
  std::vector<double> shares;
  const auto caller = std::this_thread::get_id();
  const auto note = [&](double share) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    shares.push_back(share);
  };
  census(Deck::parse("1..13", 5), {}, {}, {.threads = 2, .progress = note});
  ASSERT_FALSE(shares.empty());
  EXPECT_LT(shares.front(), 0.01);
  EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
  EXPECT_LE(shares.back(), 1);
}

TEST(Budget, RunningOutIsStatusThreeAndNeverNoSolution) {
  const auto text = shell("make24 --timeout 0.02 " + endless);
  EXPECT_EQ(text.status, 3);
  EXPECT_EQ(text.out, "");
  EXPECT_PRED2(has, text.err, "out of time");
  const auto rows = shell("make24 --max-memory 1 --json -i -", endless + "\n4 6\n");
  EXPECT_EQ(rows.status, 3);
  EXPECT_PRED2(has, rows.out,
               R"("solvable":null,"expression":null,"line":1,"error":"out of memory)");
  EXPECT_PRED2(has, rows.out, R"("numbers":[4,6],"target":24,"solvable":true)");
}

TEST(Budget, MemoryRefusedByTheSystemIsStatusThree) {
  if (testing::sanitized) GTEST_SKIP() << "sanitizers need a vast address space";
  const auto outcome = shell("ulimit -v 30000; make24 " + endless);
  EXPECT_EQ(outcome.status, 3);
  EXPECT_PRED2(has, outcome.err, "the system refused");
}

// The address space is limited to the budget, and 20 MiB for the program itself.
TEST(Budget, HoldsManyTargetsAndTheirOutputToTheMemoryGiven) {
  if (testing::sanitized) GTEST_SKIP() << "sanitizers need a vast address space";
  const auto streamed = shell(
      "ulimit -v 100000; make24 targets 3 3 8 8 -t 1..9000000 --json --max-memory 80 | tail -c 10");
  EXPECT_EQ(streamed.out, "9000000]}\n");
  const auto swept = shell(
      "ulimit -v 30000; make24 targets $(seq 11) --rules countdown -t 1..1000000 --max-memory 10 "
      "--threads 1 --timeout 1");
  EXPECT_PRED2(has, swept.out, "reachable");
  EXPECT_FALSE(has(swept.err, "the system refused")) << swept.err;
}

TEST(Budget, AStoppedSearchGivesWhatItHas) {
  const std::string primes = "2 3 5 7 11 13 17 19 23 29 31 37 ";
  const auto marked = shell("make24 targets " + primes + "-t -1..99999990 --timeout 0.2");
  EXPECT_EQ(marked.status, 3);
  EXPECT_TRUE(marked.out.starts_with("reachable so far: 0")) << marked.out;
  const auto gap = shell("make24 targets " + primes + "--first-gap --timeout 0.2");
  EXPECT_EQ(gap.status, 3);
  EXPECT_PRED2(has, gap.err, "the first gap is");
}

TEST(Budget, CtrlCKeepsFinishedRows) {
  // The signal goes out once the first row has been printed.
  const testing::TemporaryFile rows("rows", "");
  const auto outcome = shell("exec 3<&0; make24 -i - <&3 >" + rows.path() + " & until [ -s " +
                                 rows.path() + " ]; do sleep 0.01; done; kill -INT $!; wait $!",
                             "4 6\n" + endless + "\n3 8\n");
  EXPECT_EQ(outcome.status, 130);
  EXPECT_EQ(rows.content(), "4 * 6 = 24\n");
}

TEST(Threads, ManyCallersGetTheSameAnswers) {
  const Puzzle puzzle = Puzzle::parse("2 3 5 7 11 13 17 19 = 19999");
  const std::string expected = solve(puzzle).value().to_string();
  std::vector<std::thread> callers;
  callers.reserve(4);
  for (unsigned threads = 1; threads <= 4; ++threads) {
    callers.emplace_back([&, threads] {
      EXPECT_EQ(solve(puzzle, {.threads = threads}).value().to_string(), expected);
    });
  }
  for (std::thread& caller : callers) caller.join();
}

TEST(Threads, DoNotChangeAVerdictUnderAMemoryBudget) {
  const Puzzle puzzle = Puzzle::parse("1 2 3 4 5 6 7 8 9 = 100003/7");
  std::set<std::optional<Cause>> outcomes;
  for (std::size_t mib = 0; mib <= 4; ++mib) {
    const auto alone = stop_of([&] { solvable(puzzle, {.memory_mib = mib, .threads = 1}); });
    EXPECT_EQ(stop_of([&] { solvable(puzzle, {.memory_mib = mib, .threads = 4}); }), alone) << mib;
    outcomes.insert(alone);
  }
  EXPECT_EQ(outcomes.size(), 2);
}

TEST(Threads, OutputDoesNotDependOnThem) {
  for (const std::string command :
       {"make24 census --cards 5 --list | cut -f1 | make24 -t 331 --json -i -",
        "make24 census --cards 5 --rules krypto -t 1..200 --list",
        "make24 targets 2 3 5 7 11 13 17 -t 20000..20010"}) {
    const auto one = shell(command + " --threads 1");
    EXPECT_EQ(one.status, 0);
    EXPECT_EQ(one.out, shell(command + " --threads 3").out) << command;
  }
}

}  // namespace
}  // namespace make24::budget_test
