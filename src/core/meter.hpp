#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <new>
#include <string_view>

#include "make24/budget.hpp"
#include "make24/error.hpp"

namespace make24 {

// How often each engine was used, by name. Tests show with it that their inputs reach an engine.
using Uses = std::map<std::string_view, std::int64_t>;

// Holds one call to its budget, through all its phases and across threads. Short work never reads
// the clock.
class Meter {
 public:
  // `uses` is for work on one thread.
  explicit Meter(const Budget& budget, Uses* uses = nullptr)
      : budget_(budget), uses_(uses), memory_mib_(budget.memory_mib) {}

  const Budget& budget() const { return budget_; }

  // Counts work, in rough nanoseconds, and calls check() about twice a millisecond.
  void spend(std::size_t work) {
    // Not one atomic step: a count lost between threads only delays a check.
    const std::uint64_t before = work_.load(std::memory_order_relaxed);
    const std::uint64_t after = before + work;
    work_.store(after, std::memory_order_relaxed);
    if (before / work_between_checks != after / work_between_checks) check();
  }
  // All that was spent. On one thread it depends on the question alone. Routes read it, so it
  // may change how long a search takes, but never its result.
  std::uint64_t work() const { return work_.load(std::memory_order_relaxed); }

  // Throws BudgetError if time is up or the caller has cancelled. Reports progress if this is the
  // thread that made the meter.
  void check();
  void check_cancelled() const;

  // The share of the present phase that is done, for check() to report.
  void set_progress(double share) {
    share_.store(phase_start_ + phase_length_ * share, std::memory_order_relaxed);
  }
  // Where the work that follows lies within the whole, from 0 to 1.
  void set_phase(double start, double length) {
    phase_start_ = start;
    phase_length_ = length;
    set_progress(0);
  }

  void note_use(std::string_view engine) {
    if (uses_ != nullptr) ++(*uses_)[engine];
  }

  // Counts memory before it is taken. Throws BudgetError past the budget.
  void reserve(std::size_t bytes);
  void release(std::size_t bytes) { bytes_ -= bytes; }

  // While one of these lives, reserve() allows just half of the budget.
  class HalfMemory {
   public:
    explicit HalfMemory(Meter& meter) : meter_(meter), whole_mib_(meter.memory_mib_) {
      meter.memory_mib_ = meter.budget_.memory_mib / 2;
    }
    HalfMemory(const HalfMemory&) = delete;
    ~HalfMemory() { meter_.memory_mib_ = whole_mib_; }

   private:
    Meter& meter_;
    std::size_t whole_mib_;
  };

 private:
  static constexpr std::uint64_t work_between_checks = 1 << 19;

  static const void* this_thread() {
    static thread_local const char mark = 0;
    return &mark;
  }

  const Budget& budget_;
  Uses* uses_;
  std::size_t memory_mib_;
  const void* caller_ = budget_.progress ? this_thread() : nullptr;
  std::atomic<std::uint64_t> work_{0};
  std::atomic<std::uint64_t> bytes_{0};
  std::atomic<std::chrono::steady_clock::rep> start_{0};
  std::atomic<double> share_{0};
  double phase_start_ = 0;
  double phase_length_ = 1;
};

// Returns work(meter), and reports the system's refusal of memory as a spent budget.
template <class Work>
auto metered(const Budget& budget, Work&& work) {
  try {
    Meter meter(budget);
    return work(meter);
  } catch (const std::bad_alloc&) {
    throw BudgetError(BudgetError::Cause::memory, "out of memory: the system refused more");
  }
}

// Calls work(), and returns false if it ran out of memory. It must free what it took.
template <class Work>
bool fits_memory(const Work& work) {
  try {
    work();
    return true;
  } catch (const BudgetError& error) {
    if (error.cause() != BudgetError::Cause::memory) throw;
    return false;
  } catch (const std::bad_alloc&) {
    return false;
  }
}

}  // namespace make24
