// Follows an answer statement by statement. A single expression is a list of one.
//
// Each statement takes numbers from the pool and puts its result back. Where it can be read in
// several ways, the walk keeps every different pool that the best readings leave. So an answer is
// right if any reading is, and no line is read twice from the same pool.
#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "check/reading.hpp"
#include "core/meter.hpp"

namespace make24 {

// Sets the verdict, the cause and the value of `result`. Returns how many statements it has read.
int judge(std::string_view answer, const Puzzle& puzzle, Meter& meter, CheckResult& result);

// What may be left after some steps, likeliest first. It points into the Walk that made it.
using Position = std::vector<Pool>;

class Walk {
 public:
  // Higher is nearer to right: by verdict, then by how few numbers are missing.
  struct Rank {
    int verdict = -1;
    int found = 0;

    auto operator<=>(const Rank& other) const = default;
  };

  struct Outcome {
    Fault fault{};
    Rank rank{};
    std::optional<Number> value{};
    Terms work{};  // The side of the chain that does the work, and how it was read.
    Choices choices{};
  };

  Walk(const Puzzle& puzzle, Meter& meter);

  // The `last` statement must also use up the numbers and make the target.
  Outcome take(const Syntax& syntax, const Statement& statement, bool last);

  const Pool& hand() const { return hand_; }
  // After a statement that was not the last.
  const Position& position() const { return position_; }
  // Makes the next statement continue that position, and no other.
  void go_to(const Position& position);

 private:
  struct Attempt;
  struct Ways;

  void try_side(Attempt& attempt, bool starts);
  void try_pool(const Pool& pool, Attempt& attempt);
  Ways ways_to_take(const Reading& reading, const Pool& pool, bool last) const;
  Fault fault_of(Reading& reading, const Pool& pool, const Ways& ways,
                 const Attempt& attempt) const;
  void judge(Reading& reading, const Pool& pool, const Choices& choices, Attempt& attempt);
  void keep_pools(const Reading& reading, const Pool& pool, const Ways& ways, Attempt& attempt);
  bool uses_all(const Reading& reading, const Pool& pool) const;
  Cause wrong_numbers(const Reading& reading, const Pool& pool, bool last) const;

  const Puzzle& puzzle_;
  const Rules& rules_;
  Meter& meter_;
  Pool hand_;
  bool may_start_ = true;  // From the hand: at first, and after a complete solution.
  Position position_;
  std::unordered_set<Number> results_;
};

}  // namespace make24
