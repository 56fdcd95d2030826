#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "make24/budget.hpp"
#include "make24/check.hpp"
#include "make24/error.hpp"
#include "make24/expression.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// All three are exact and obey every rule. The last two are plain, slow references.
enum class Method { automatic, enumerate, recursive };

/// Reads `auto`, `enumerate` or `recursive`. Throws InputError.
Method parse_method(std::string_view text);

/// Whether the target can be made. `false` is a proof.
bool solvable(const Puzzle& puzzle, const Budget& budget = {}, Method method = Method::automatic);

/// One solution, or nothing if there is none. For up to six numbers it is the one that a person
/// would give (docs/solutions.md).
std::optional<Expression> solve(const Puzzle& puzzle, const Budget& budget = {},
                                Method method = Method::automatic);

/// An expression for the whole number closest to the target, the lower one on a tie; nothing if
/// no whole number can be made.
std::optional<Expression> nearest(const Puzzle& puzzle, const Budget& budget = {});

struct NextStep {
  Step step;
  std::vector<Number>
      left;  ///< The numbers after it: the result last, or under `keep_order` in place.
  bool reachable = false;  ///< Whether they can make the target.
};

/// Each different legal step from the puzzle's numbers. `3 + 8` and `8 + 3` are one, and a step
/// that changes nothing, such as `1!`, is none. Throws InputError under rules for which the numbers
/// that are left do not tell what may follow, such as `left_to_right` and `join`.
std::vector<NextStep> next_steps(const Puzzle& puzzle, const Budget& budget = {});

struct SolveOptions {
  Method method = Method::automatic;
  bool all = false;       ///< List the distinct_solutions(), or those found within the budget.
  std::size_t limit = 0;  ///< On that list; 0 for none.
  /// For five or six numbers, take the first solution found instead of the plainest. That is
  /// several times quicker, which counts over many puzzles.
  bool quick = false;
  std::optional<SearchTraceOptions> search_trace{};  ///< Also write a search_trace().
};

/// What has been found out about one puzzle.
struct Findings {
  Findings();

  std::optional<Expression> solution{};
  std::optional<std::vector<Expression>> solutions{};  ///< If they were asked for.
  bool sought_nearest = false;
  std::optional<Expression> nearest{};
  std::optional<int> cards_used{};            ///< By the solution, under Rules::fewest.
  std::optional<std::int64_t> max_value{};    ///< The search_bound() of the rules.
  std::string scope{};                        ///< Their scope_of_proof().
  std::optional<BudgetError> stopped{};       ///< Why `solutions` may lack some.
  std::optional<std::string> search_trace{};  ///< If it was asked for.
};

/// Solves the puzzle and, if there is no solution and Rules::nearest asks for it, comes as close as
/// possible. All of it is within one budget, and nothing is proved twice.
Findings investigate(const Puzzle& puzzle, const SolveOptions& options = {},
                     const Budget& budget = {});

struct TargetOptions {
  bool expressions = false;  ///< Find a solution for each target that can be made.
  /// When the budget runs out or the call is cancelled, return the targets found so far.
  bool partial = false;
};

/// The longest range of a census, and of a list of targets.
inline constexpr std::int64_t max_range_size = 100'000'000;
/// The longest range of a TargetSet, which takes up to a bit for each target.
inline constexpr std::int64_t max_target_set_size = 10'000'000'000;

/// The whole numbers of a range that a hand can make. It is cheap to copy.
class TargetSet {
 public:
  TargetSet(const std::vector<Number>& numbers, Range range, const Rules& rules = {},
            const TargetOptions& options = {}, const Budget& budget = {});

  Range range() const;
  const Rules& rules() const;
  std::int64_t count() const;
  bool contains(std::int64_t target) const;
  /// The targets that are in the set, or that are not, in rising order. A list takes 8 bytes for
  /// each target, outside the budget. So both throw InputError if the range is longer than
  /// max_range_size. The two functions below go through any range, and take no memory.
  std::vector<std::int64_t> reachable() const;
  std::vector<std::int64_t> unreachable() const;
  /// The first target from `from` on that is in the set, or that is not; else one past the range.
  std::int64_t next_reachable(std::int64_t from) const;
  std::int64_t next_unreachable(std::int64_t from) const;

  bool has_expressions() const;
  /// A solution for the member of this rank, from 0. Throws std::out_of_range if there is none.
  Expression expression(std::int64_t rank) const;

  /// With TargetOptions::partial: why the set may lack targets, and has no expressions.
  const std::optional<BudgetError>& stopped() const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

/// The least whole number from `from` on that cannot be made. A BudgetError says how far it came.
std::int64_t first_gap(const std::vector<Number>& numbers, std::int64_t from = 1,
                       const Rules& rules = {}, const Budget& budget = {});
/// The least of the range that cannot be made, or nothing if all can.
std::optional<std::int64_t> first_gap(const std::vector<Number>& numbers, Range range,
                                      const Rules& rules = {}, const Budget& budget = {});

}  // namespace make24
