#include "deal/scan.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace make24::dealing {
namespace {

// How far a count must be from what is needed, in standard deviations, to settle the matter.
constexpr double sure_deviations = 8;
constexpr std::int64_t least_for_estimate = 30;

std::int64_t whole_count(double count) { return static_cast<std::int64_t>(std::min(count, 9e18)); }

}  // namespace

Scan::Scan(std::span<const Pool> pools, std::uint64_t seed, const Band* band)
    : seed_(seed), band_(band) {
  for (const Pool& pool : pools) {
    open_.push_back(cursors_.size());
    cursors_.push_back({&pool});
  }
  draw_pool();
}

void Scan::draw_pool() {
  turn_ = 0;
  if (open_.size() < 2) return;
  Random random(seed_, Random::Purpose::size, draws_);
  ++draws_;
  turn_ = static_cast<std::size_t>(random.below(open_.size()));
}

bool Scan::is_new(Cursor& cursor, const Dealt& dealt) {
  if (cursor.pool->space().size()) return true;
  Identity identity = identity_of(dealt.candidate, dealt.puzzle.rules.keep_order);
  const auto entry = cursor.seen.try_emplace(std::move(identity), cursor.looked).first;
  return entry->second == cursor.looked;
}

std::optional<Scan::Find> Scan::look(Dealt& dealt, Meter& meter) {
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

void Scan::move_on(bool was_in_pool) {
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

Scan::Find Scan::find_next(Dealt& dealt, Meter& meter) {
  while (!is_over()) {
    if (const std::optional<Find> find = look(dealt, meter)) return *find;
  }
  throw shortage();
}

// The shuffle makes the puzzles looked at a fair sample of their space. This is the total from
// which the count so far would lie that many standard deviations, below it if they are positive.
double Scan::projected(double deviations) const {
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

std::int64_t Scan::least() const { return whole_count(projected(-sure_deviations)); }

void Scan::refuse_if_surely_below(std::int64_t count) const {
  if (found_ < least_for_estimate) return;
  // A small space is counted to the end, for an exact figure.
  const auto is_large = [&](std::size_t open) {
    const Pool& pool = *cursors_[open].pool;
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

Shortage Scan::shortage() const {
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
