// The questions about one target. README.md says which engine answers each.
#pragma once

#include <memory>

#include "core/arithmetic.hpp"
#include "core/meter.hpp"
#include "make24/solve.hpp"
#include "search/engine.hpp"

namespace make24 {

// How a public question about a puzzle starts: work(puzzle, meter) gets it valid, and with all the
// cards that its hand stands for.
template <class Work>
auto metered(const Puzzle& puzzle, const Budget& budget, const Work& work) {
  validate(puzzle);
  const auto full = is_repeated(puzzle) ? std::make_unique<Puzzle>(with_copies(puzzle)) : nullptr;
  return metered(budget, [&](Meter& meter) { return work(full ? *full : puzzle, meter); });
}

// The `auto` method: a solution, or nothing if there is none. It takes numbers of any size.
std::optional<Plan> find_plan(std::span<const Number> cards, const Number& target,
                              const Rules& rules, Meter& meter);

// The same verdict, sooner.
bool can_make(std::span<const Number> cards, const Number& target, const Rules& rules,
              Meter& meter);

inline bool is_solvable(const Puzzle& puzzle, Meter& meter) {
  return can_make(puzzle.numbers, puzzle.target, puzzle.rules, meter);
}

// The verdict, where the kernel gives it at once; else nothing.
std::optional<bool> quick_verdict(std::span<const std::int64_t> cards, std::int64_t target,
                                  const Rules& rules);

// Whether these can still make the target. Each may take more unary steps. `running` is the
// position of the running result under `left_to_right`, which must be used, or else -1.
bool can_finish(std::span<const Leftover> leftovers, int running, const Number& target,
                const Rules& rules, Meter& meter);

// For many targets, best within the aim, of which `plans` will be asked for their solution. The
// cards must outlive it, and the rules come from simplified().
std::unique_ptr<Engine> engine_for(std::span<const Number> cards, const Rules& rules, Aim aim,
                                   Meter& meter, std::int64_t plans = 0);

// What solve() returns: for up to six cards, the solution that a person would give.
std::optional<Expression> first_solution(const Puzzle& puzzle, Meter& meter);

// The same by any method.
std::optional<Expression> solution_by(Method method, const Puzzle& puzzle, Meter& meter);

inline std::optional<Expression> expression_of(const std::optional<Plan>& plan,
                                               const Puzzle& puzzle) {
  if (!plan) return std::nullopt;
  return plan->express(puzzle.numbers, puzzle.rules);
}

// Whether the rules allow each step of a solution with the four operators.
bool obeys(const Expression& solution, const Rules& rules);

// Whether a solution for a target of at least `least` may need a negative step.
bool may_need_negatives(std::span<const Number> cards, const Number& least, const Rules& rules);

// Rules under which these cards make the same targets from `least` on, and sooner: what cannot
// arise or is never needed is forbidden, and a bound that no step can pass is dropped.
Rules simplified(std::span<const Number> cards, const Number& least, const Rules& given);

// The same where only verdicts are wanted.
inline Rules simplified_for_verdicts(std::span<const Number> cards, const Number& least,
                                     const Rules& given) {
  Rules rules = simplified(cards, least, given);
  if (rules.fewest) rules.fewest = false;  // A needless store would stall the copies that follow.
  return rules;
}

}  // namespace make24
