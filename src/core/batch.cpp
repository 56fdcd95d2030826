#include "make24/batch.hpp"

#include <algorithm>
#include <exception>
#include <vector>

#include "core/parallel.hpp"
#include "make24/error.hpp"

namespace make24 {
namespace {

using Seconds = std::chrono::duration<double>;

// Starting a thread costs about half of this.
constexpr Seconds least_work_for_thread = std::chrono::microseconds(100);
// Long enough to hide the wait for a round's last slice; short enough to show progress.
constexpr Seconds round_time = std::chrono::milliseconds(100);
// Bounds the results that wait for delivery.
constexpr std::size_t largest_round = 1 << 15;
// A few quick items say little about the next, so rounds grow by steps.
constexpr double fastest_growth = 16;
// Enough that the threads end together, though items differ.
constexpr std::size_t slices_for_thread = 8;

void stop_if_cancelled(const Budget& budget) {
  if (budget.cancelled && budget.cancelled()) {
    throw BudgetError(BudgetError::Cause::cancelled, "cancelled");
  }
}

std::vector<Batch::Slice> cut(std::size_t first, std::size_t size, unsigned threads) {
  const std::size_t count = threads == 1 ? 1 : std::min(size, slices_for_thread * threads);
  std::vector<Batch::Slice> slices;
  slices.reserve(count);
  for (std::size_t place = 0; place < count; ++place) {
    slices.push_back({first + size * place / count, first + size * (place + 1) / count, place});
  }
  return slices;
}

// Returns how long the work took, without its delivery.
Seconds run_round(std::span<const Batch::Slice> slices, unsigned threads, const Budget& budget,
                  const Batch::Work& work, const Batch::Deliver& deliver) {
  Budget share = budget;
  if (threads > 1) {
    share.threads = thread_count(budget.threads) / threads;
    share.progress = nullptr;
  }
  enum class State : char { waiting, begun, done };
  std::vector<State> states(slices.size(), State::waiting);
  const auto run_slice = [&](std::size_t place, unsigned /*worker*/) {
    stop_if_cancelled(budget);
    states[place] = State::begun;
    work(slices[place], share);
    states[place] = State::done;
  };

  const auto start = std::chrono::steady_clock::now();
  std::exception_ptr failure;
  try {
    parallel_for(slices.size(), threads, run_slice, [&] { stop_if_cancelled(budget); });
  } catch (...) {
    failure = std::current_exception();
  }
  const Seconds took = std::chrono::steady_clock::now() - start;

  std::size_t ready = 0;
  while (ready < states.size() && states[ready] == State::done) ++ready;
  if (ready < states.size() && states[ready] == State::begun) ++ready;
  if (deliver) deliver(slices.first(ready));
  if (failure) std::rethrow_exception(failure);
  return took;
}

}  // namespace

std::size_t Batch::most_slices(const Budget& budget) {
  return slices_for_thread * thread_count(budget.threads);
}

void Batch::run(std::size_t count, const Budget& budget, const Work& work, const Deliver& deliver) {
  const unsigned allowed = thread_count(budget.threads);
  for (std::size_t first = 0; first < count;) {
    const std::size_t size = std::min(round_size_, count - first);
    const auto items = static_cast<double>(size);
    const double busy = items * item_time_ / least_work_for_thread;
    const auto threads =
        static_cast<unsigned>(std::clamp(busy, 1.0, std::min<double>(allowed, items)));
    const Seconds took = run_round(cut(first, size, threads), threads, budget, work, deliver);
    first += size;

    item_time_ = std::max<Seconds>(took * threads / items, std::chrono::nanoseconds(1));
    // With nothing to deliver, nobody waits for a round's end.
    const double in_time = deliver ? round_time * allowed / item_time_ : largest_round;
    const double grown = std::max(items * fastest_growth, static_cast<double>(round_size_));
    const auto wanted = static_cast<std::size_t>(std::min(in_time, grown));
    round_size_ = std::clamp<std::size_t>(wanted, 2 * allowed, largest_round);
  }
}

}  // namespace make24
