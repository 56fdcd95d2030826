#include "deal/pool.hpp"

#include <cassert>
#include <cmath>

#include "core/scope.hpp"
#include "search/route.hpp"

namespace make24::dealing {
namespace {

// How far a count must be from what is needed, in standard deviations, to settle the matter.
constexpr double sure_deviations = 8;
constexpr std::int64_t least_for_estimate = 30;

std::int64_t whole_count(double count) { return static_cast<std::int64_t>(std::min(count, 9e18)); }

// A puzzle is dealt as solvable only if it is so without a last resort.
Rules plainest_rules(const Rules& rules) {
  const std::optional<Rules> fewer = plainer(rules);
  return fewer ? plainest_rules(*fewer) : rules;
}

}  // namespace

Effort effort_for(int cards, const Rules& rules) {
  // The wider rules are about as slow to search as two more cards.
  if (is_wider(rules)) cards += 2;
  if (cards <= 4) return {300'000, 300'000, 50'000, 10'000, 2'000'000, true};
  if (cards == 5) return {50'000, 10'000, 7'000, 2'000, 100'000, true};
  if (cards == 6) return {10'000, 2'000, 1'000, 400, 10'000, false};
  return {1'000, 1'000, 200, 100, 1'000, false};
}

Standing standing_of(Dealt& dealt, Meter& meter) {
  std::uint64_t tie_break = 0;
  for (const std::uint64_t part : identity_of(dealt.candidate, dealt.puzzle.rules.keep_order)) {
    tie_break = scramble(tie_break + part + 1);
  }
  return {dealt.rated(meter).score, tie_break};
}

PuzzlePool::PuzzlePool(const Source& source, int cards, bool is_solvable)
    : source_(source),
      options_(source.options),
      kinds_(source.kinds),
      is_solvable_(is_solvable),
      space_(kinds_, options_, cards),
      shuffle_key_(Random(options_.seed, Random::Purpose::order, is_solvable).next()),
      rules_(is_solvable ? plainest_rules(options_.rules) : options_.rules),
      without_needed_(without_needed(options_.rules, options_.needs)) {
  const Effort effort = effort_for(cards, options_.rules);
  patience_ = is_solvable && options_.level ? effort.rated_patience : effort.patience;
}

Number PuzzlePool::target_of(const Candidate& candidate) const {
  return options_.target_from_deck ? kinds_.value(candidate.target) : candidate.target;
}

void PuzzlePool::load(Dealt& dealt) const {
  std::vector<Number>& numbers = dealt.puzzle.numbers;
  numbers.clear();
  numbers.reserve(dealt.candidate.size);
  for (const Kind kind : dealt.candidate.hand()) numbers.push_back(kinds_.value(kind));
  dealt.puzzle.target = target_of(dealt.candidate);
  dealt.puzzle.rules = rules_;
  if (is_repeated(dealt.puzzle)) dealt.puzzle = with_copies(std::move(dealt.puzzle));
  dealt.easiest.reset();
}

bool PuzzlePool::has_target_in_hand(const Candidate& candidate) const {
  const std::optional<Kind> kind = kinds_.find(target_of(candidate));
  return kind && candidate.count(*kind) > 0;
}

// Whether it is solvable, if a kernel can tell. Most candidates miss, and making a Puzzle of one
// takes longer than the kernel does.
std::optional<bool> PuzzlePool::screen(const Candidate& candidate) const {
  if (!kinds_.are_whole() || rules_.repeat) return std::nullopt;
  std::array<std::int64_t, max_numbers> cards;
  const auto size = static_cast<std::size_t>(candidate.size);
  for (std::size_t card = 0; card < size; ++card) {
    cards[card] = kinds_.numerator(candidate.cards[card]);
  }
  const std::int64_t target =
      options_.target_from_deck ? kinds_.numerator(candidate.target) : candidate.target;
  return quick_verdict({cards.data(), size}, target, options_.rules);
}

bool PuzzlePool::has_needs(const Puzzle& puzzle, Meter& meter) const {
  const auto is_solvable_under = [&](Rules rules) {
    rules.subset = puzzle.rules.subset;
    return can_make(puzzle.numbers, puzzle.target, rules, meter);
  };
  if (!options_.needs.empty() && is_solvable_under(without_needed_)) return false;
  if (!options_.needs_fractions || !puzzle.rules.fractions) return true;
  // As with an impossible puzzle, a "no" must hold under all the rules.
  Rules whole = *options_.needs_fractions ? options_.rules : rules_;
  whole.fractions = false;
  return is_solvable_under(whole) != *options_.needs_fractions;
}

bool PuzzlePool::holds(Dealt& dealt, Meter& meter) const {
  const Candidate& candidate = dealt.candidate;
  ++dealt.tries;
  meter.spend(std::size_t{100} << candidate.size);
  const std::optional<bool> verdict = screen(candidate);
  if (verdict && *verdict != is_solvable_) return false;
  if (options_.target_not_in_hand && has_target_in_hand(candidate)) return false;
  if (source_.excludes(candidate)) return false;
  load(dealt);
  if (!verdict && is_solvable(dealt.puzzle, meter) != is_solvable_) return false;
  if (!is_solvable_) return true;
  if (!has_needs(dealt.puzzle, meter)) return false;
  return !options_.level || explain::level_of(dealt.rated(meter).difficulty) == *options_.level;
}

PoolScan::PoolScan(std::span<const PuzzlePool> pools, std::uint64_t seed, const Band* band)
    : seed_(seed), band_(band) {
  for (const PuzzlePool& pool : pools) {
    open_.push_back(cursors_.size());
    cursors_.push_back({&pool});
  }
  draw_pool();
}

void PoolScan::draw_pool() {
  turn_ = 0;
  if (open_.size() < 2) return;
  Random random(seed_, Random::Purpose::size, draws_);
  ++draws_;
  turn_ = static_cast<std::size_t>(random.below(open_.size()));
}

bool PoolScan::is_new(Cursor& cursor, const Dealt& dealt) {
  if (cursor.pool->space().size()) return true;
  Identity identity = identity_of(dealt.candidate, dealt.puzzle.rules.keep_order);
  const auto entry = cursor.seen.try_emplace(std::move(identity), cursor.looked).first;
  return entry->second == cursor.looked;
}

std::optional<PoolScan::Find> PoolScan::look(Dealt& dealt, Meter& meter) {
  assert(!is_over());
  Cursor& cursor = cursors_[open_[turn_]];
  const Find find{cursor.pool, cursor.looked};
  meter.spend(100);
  const bool is_real = cursor.pool->shuffled(cursor.looked, dealt.candidate);
  const bool is_in_pool = is_real && cursor.pool->holds(dealt, meter) && is_new(cursor, dealt);
  const bool is_found = is_in_pool && (band_ == nullptr || band_->holds(dealt, meter));
  if (is_real) ++cursor.misses;
  move_on(is_in_pool);
  if (!is_found) return std::nullopt;
  ++cursor.found;
  ++found_;
  return find;
}

void PoolScan::move_on(bool was_in_pool) {
  Cursor& cursor = cursors_[open_[turn_]];
  ++cursor.looked;
  if (was_in_pool) {
    cursor.has_any = true;
    cursor.misses = 0;
  }
  const bool is_at_end = cursor.pool->space().size() == cursor.looked;
  // Once some have been found, the rest are only a matter of time.
  cursor.gave_up = !is_at_end && !cursor.has_any && cursor.misses >= cursor.pool->patience();
  const bool has_run_out = is_at_end || cursor.gave_up;
  if (has_run_out) open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(turn_));
  if (has_run_out || was_in_pool) draw_pool();
}

PoolScan::Find PoolScan::find_next(Dealt& dealt, Meter& meter) {
  while (!is_over()) {
    if (const std::optional<Find> find = look(dealt, meter)) return *find;
  }
  throw shortage();
}

// The shuffle makes the puzzles looked at a fair sample of their space. This is the total from
// which the count so far would lie that many standard deviations, below it if they are positive.
double PoolScan::projected(double deviations) const {
  constexpr double unnumbered = 1e30;
  double total = 0;
  for (const Cursor& cursor : cursors_) {
    const std::optional<Count> ranks = cursor.pool->space().size();
    const double size = ranks ? static_cast<double>(*ranks) : unnumbered;
    const auto found = static_cast<double>(cursor.found);
    if (cursor.gave_up || ranks == cursor.looked) {
      total += found;
    } else if (cursor.looked == 0) {
      total += deviations > 0 ? size : 0;
    } else {
      const double root = std::sqrt(found + deviations * deviations / 4) + deviations / 2;
      total += std::max(found, root * root * size / static_cast<double>(cursor.looked));
    }
  }
  return total;
}

std::int64_t PoolScan::least() const { return whole_count(projected(-sure_deviations)); }

void PoolScan::refuse_if_surely_below(std::int64_t count) const {
  if (found_ < least_for_estimate) return;
  // A small space is counted to the end, for an exact figure.
  const auto is_large = [&](std::size_t open) {
    const PuzzlePool& pool = *cursors_[open].pool;
    const std::optional<Count> size = pool.space().size();
    return !size || *size > static_cast<Count>(pool.patience() / 10);
  };
  if (std::none_of(open_.begin(), open_.end(), is_large)) return;
  if (projected(sure_deviations) >= static_cast<double>(count)) return;
  Shortage shortage;
  shortage.found = whole_count(projected(0));
  shortage.certainty = Shortage::Certainty::estimate;
  throw shortage;
}

Shortage PoolScan::shortage() const {
  assert(is_over());
  Shortage shortage;
  shortage.found = found_;
  for (const Cursor& cursor : cursors_) {
    if (!cursor.gave_up) continue;
    shortage.certainty = found_ == 0 ? Shortage::Certainty::sample : Shortage::Certainty::estimate;
    shortage.tries += cursor.misses;
  }
  return shortage;
}

}  // namespace make24::dealing
