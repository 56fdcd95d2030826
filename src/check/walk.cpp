#include "check/walk.hpp"

#include <algorithm>
#include <utility>

#include "check/chain.hpp"
#include "check/plain.hpp"
#include "core/arithmetic.hpp"

namespace make24 {
namespace {

using Code = Cause::Code;

bool holds(const std::vector<Number>& numbers, const Number& number) {
  return std::find(numbers.begin(), numbers.end(), number) != numbers.end();
}

void add_once(std::vector<Number>& numbers, const Number& number) {
  if (!holds(numbers, number)) numbers.push_back(number);
}

// Whether the reading works on the running result, which is then its first number.
bool continues(const Reading& reading, const Pool& pool) {
  return pool.running >= 0 && has(reading.taken, pool.running) &&
         reading.operands[0] == pool[pool.running] &&
         reading.operands.origins[0] == pool.origins[pool.running];
}

bool breaks_chain(const Reading& reading, const Pool& pool) {
  if (!reading.combines || reading.taken == 0 || pool.running < 0) return false;
  if (continues(reading, pool)) return false;
  // A running result that is miswritten is a wrong number.
  return reading.missing.empty() || has(reading.taken, pool.running);
}

bool is_number_alone(const Reading& reading) {
  const Pool& operands = reading.operands;
  const auto is_card = [](const Origin& origin) { return origin.is_card; };
  return !reading.calculates &&
         std::all_of(operands.origins.begin(), operands.origins.begin() + operands.size, is_card);
}

// Cards that are left over, or a miss of the target, are no one step's fault.
bool is_of_whole_answer(const Cause& cause) {
  if (cause.code == Code::wrong_numbers) return cause.overused.empty() && cause.unknown.empty();
  return cause.code == Code::not_target;
}

// Reports the gravest fault of any statement, and the earliest of those.
void walk_through(const Syntax& syntax, const Puzzle& puzzle, Meter& meter, CheckResult& result) {
  Walk walk(puzzle, meter);
  const int count = static_cast<int>(syntax.statements.size());
  Verdict gravest = Verdict::correct;
  bool sound = true;     // The steps before the last calculate rightly.
  bool is_lost = false;  // What a step leaves is unknown, so the later ones cannot be judged.
  for (int step = 1; step <= count && !is_lost; ++step) {
    Walk::Outcome outcome = walk.take(syntax, syntax.statements[step - 1], step == count);
    if (step == count && sound) result.value = outcome.value;
    const bool misstates = outcome.fault && verdict_of(outcome.fault->code) == Verdict::wrong_value;
    is_lost = outcome.fault && is_undecided(*outcome.fault);
    sound = sound && outcome.value && !misstates;
    if (!outcome.fault || verdict_of(outcome.fault->code) >= gravest) continue;
    result.cause = std::move(*outcome.fault);
    gravest = verdict_of(result.cause.code);
    if (count > 1 && !is_of_whole_answer(result.cause)) result.cause.step = step;
  }
  if (gravest != Verdict::correct) return;
  result.cause.code = Code::solved;
  result.cause.value = puzzle.target;
}

}  // namespace

int judge(std::string_view answer, const Puzzle& puzzle, Meter& meter, CheckResult& result) {
  if (judge_plain_answer(answer, puzzle, result)) return 1;
  Syntax syntax = parse_answer(answer, dialect_of(puzzle));
  if (syntax.error) {
    result.cause = cause_of(*syntax.error, answer);
  } else if (!syntax.statements.empty()) {
    const bool is_denied = syntax.statements.back().is_denied;
    split_running_chains(syntax, puzzle, meter);
    walk_through(syntax, puzzle, meter, result);
    if (is_denied && result.cause.code == Code::solved) result.cause = {.code = Code::not_found};
  }
  result.verdict = verdict_of(result.cause.code);
  return static_cast<int>(syntax.statements.size());
}

// The search for the best reading of one statement.
struct Walk::Attempt {
  const Syntax& syntax;
  const Statement& statement;
  const bool last;
  Outcome& best;
  Position position{};
  Terms work{};
  const Claim* claim = nullptr;
  Verdict least = Verdict::no_answer;  // A reading with a graver verdict does not count.

  bool is_right() const { return best.rank.verdict == static_cast<int>(Verdict::correct); }
  bool is_settled() const { return last && is_right(); }
};

// Each way to take the operands from the pool. Without keep_order, equal numbers are all alike.
struct Walk::Ways {
  std::vector<Positions> taken;
  bool out_of_order = false;
};

Walk::Walk(const Puzzle& puzzle, Meter& meter)
    : puzzle_(puzzle), rules_(puzzle.rules), meter_(meter) {
  for (const Number& card : puzzle.numbers) hand_.add(card);
}

void Walk::go_to(const Position& position) {
  position_ = position;
  may_start_ = false;
}

Walk::Outcome Walk::take(const Syntax& syntax, const Statement& statement, bool last) {
  Outcome outcome;
  Attempt attempt{syntax, statement, last, outcome};
  const bool starts = may_start_;
  may_start_ = false;
  const Terms chain = syntax.terms_of(statement);
  const auto [first, second] = statement.is_chain ? working_sides(chain) : std::pair(chain, chain);
  const bool has_two = second.data() != first.data();
  for (const Terms work : {first, second}) {
    const Claim claim(syntax, chain, work, rules_, meter_);
    attempt.work = work;
    attempt.claim = &claim;
    // In `(4+4)*(4-1) = 8*3` the shorter side only restates the other, unless it takes the cards.
    const Terms other = work.data() == first.data() ? second : first;
    const bool is_shorter =
        has_two && count(work, Term::Kind::number) < count(other, Term::Kind::number);
    attempt.least = is_shorter ? Verdict::wrong_value : Verdict::no_answer;
    try_side(attempt, starts);
    // In `3 / 9 = 1/3` the right side is the result, even if 1 and 3 are cards too.
    if (attempt.is_right() || !has_two) break;
  }
  position_ = std::move(attempt.position);
  return outcome;
}

void Walk::try_side(Attempt& attempt, bool starts) {
  const bool is_final_answer = attempt.statement.is_final_answer;
  if (is_final_answer) try_pool(hand_, attempt);
  for (const Pool& pool : position_) try_pool(pool, attempt);
  if (starts && !is_final_answer) try_pool(hand_, attempt);
}

void Walk::try_pool(const Pool& pool, Attempt& attempt) {
  for (Choices choices; !attempt.is_settled();) {
    meter_.spend(50 * (attempt.work.size() + attempt.position.size()));
    const Choices start = choices;
    Reading reading = read(attempt.work, pool, rules_, choices, meter_);
    judge(reading, pool, start, attempt);
    // Other readings could at best join the missing numbers in pairs, too many for any pool.
    if (reading.missing.size() > 2 * max_numbers || !choices.next()) return;
  }
}

Walk::Ways Walk::ways_to_take(const Reading& reading, const Pool& pool, bool last) const {
  Ways ways;
  const bool is_ordered = rules_.keep_order && reading.operands.size > 0 &&
                          (reading.has_operation || reading.operands.size > 1);
  const bool is_whole = reading.missing.empty();
  // What the last statement jumps over is unused, which says more than out of order.
  const bool may_jump = may_leave_cards(rules_) || last || !is_whole;
  const bool is_chained = reading.combines || continues(reading, pool);
  for (int start = 0; is_ordered && start < pool.size; ++start) {
    const Positions taken = match_in_order(pool, reading.operands, start);
    const bool may_start = pool.running < 0 || !is_whole || (start == pool.running) == is_chained;
    if (taken != 0 && may_start && (may_jump || gaps(taken) == 0)) ways.taken.push_back(taken);
  }
  if (ways.taken.empty()) {
    ways.out_of_order = is_ordered;
    ways.taken.push_back(reading.taken);
  }
  return ways;
}

// The gravest of a reading's faults.
Fault Walk::fault_of(Reading& reading, const Pool& pool, const Ways& ways,
                     const Attempt& attempt) const {
  const Syntax& syntax = attempt.syntax;
  if (const auto& refusal = attempt.statement.refusal) {
    return make_fault(cause_of(*refusal, syntax.text));
  }
  if (reading.illegal && !is_undecided(*reading.illegal)) return std::move(reading.illegal);
  if (breaks_chain(reading, pool)) {
    return make_fault(
        {.code = Code::not_left_to_right, .text = std::string(syntax.text_of(attempt.work))});
  }
  if (ways.out_of_order) return make_fault({.code = Code::out_of_order});
  Fault untrue = attempt.claim->fault(reading.value);
  if (untrue && verdict_of(untrue->code) == Verdict::illegal_operation) return untrue;
  if (!reading.missing.empty() || (attempt.last && !uses_all(reading, pool))) {
    return make_fault(wrong_numbers(reading, pool, attempt.last));
  }
  if (reading.illegal) return std::move(reading.illegal);
  if (rules_.must_calculate && attempt.last && is_number_alone(reading))
    return make_fault({.code = Code::no_calculation});
  if (untrue || !attempt.last || reading.value == puzzle_.target) return untrue;
  return make_fault({.code = Code::not_target, .value = reading.value, .expected = puzzle_.target});
}

void Walk::judge(Reading& reading, const Pool& pool, const Choices& choices, Attempt& attempt) {
  if (attempt.statement.refusal) reading.value.reset();
  const Ways ways = ways_to_take(reading, pool, attempt.last);
  Fault fault = fault_of(reading, pool, ways, attempt);
  const Verdict verdict = fault ? verdict_of(fault->code) : Verdict::correct;
  const Rank rank{static_cast<int>(verdict), -static_cast<int>(reading.missing.size())};
  if (verdict < attempt.least || rank < attempt.best.rank) return;
  if (rank == attempt.best.rank && verdict < Verdict::wrong_value) return;
  if (rank > attempt.best.rank) {
    attempt.best = {std::move(fault), rank, reading.value, attempt.work, choices};
    attempt.position.clear();
    may_start_ = false;
  }
  if (attempt.last) return;
  may_start_ |= reading.value == puzzle_.target && uses_all(reading, pool);
  keep_pools(reading, pool, ways, attempt);
}

void Walk::keep_pools(const Reading& reading, const Pool& pool, const Ways& ways,
                      Attempt& attempt) {
  // Later steps build on what the writer says the result is.
  const Number said = attempt.claim->result().value_or(reading.value.value_or(0));
  const Number& result = *results_.insert(said).first;
  const Origin origin = result_origin(rules_, reading.precedence);
  const bool is_running = rules_.left_to_right && (reading.combines || continues(reading, pool));
  Position& kept = attempt.position;
  for (const Positions taken : ways.taken) {
    const Pool left = reading.has_operation
                          ? replaced(pool, taken, {result, origin, is_running}, rules_.keep_order)
                          : pool;
    if (std::find(kept.begin(), kept.end(), left) == kept.end()) kept.push_back(left);
  }
}

bool Walk::uses_all(const Reading& reading, const Pool& pool) const {
  return may_leave_cards(rules_) || reading.operands.size == pool.size;
}

Cause Walk::wrong_numbers(const Reading& reading, const Pool& pool, bool last) const {
  Cause cause{.code = Code::wrong_numbers};
  for (const Number& number : reading.missing) {
    const bool known = holds(puzzle_.numbers, number) || results_.contains(number);
    add_once(known ? cause.overused : cause.unknown, number);
  }
  if (!last || may_leave_cards(rules_)) return cause;
  for (int position = 0; position < pool.size; ++position) {
    if (!has(reading.taken, position)) cause.unused.push_back(pool[position]);
  }
  const std::vector<Number> used = reading.operands.values();
  for (const Number& number : cause.unused) {
    const auto dealt = std::count(puzzle_.numbers.begin(), puzzle_.numbers.end(), number);
    const auto left = std::count(cause.unused.begin(), cause.unused.end(), number);
    if (dealt > left || holds(used, number)) add_once(cause.partly_used, number);
  }
  return cause;
}

}  // namespace make24
