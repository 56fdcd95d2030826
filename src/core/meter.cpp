#include "core/meter.hpp"

#include <cstdio>
#include <string>

namespace make24 {

void Meter::check_cancelled() const {
  if (budget_.cancelled && budget_.cancelled()) {
    throw BudgetError(BudgetError::Cause::cancelled, "cancelled");
  }
}

void Meter::check() {
  using Clock = std::chrono::steady_clock;
  check_cancelled();
  const Clock::rep now = Clock::now().time_since_epoch().count();
  Clock::rep start = 0;
  if (start_.compare_exchange_strong(start, now)) start = now;
  if (std::chrono::duration<double>(Clock::duration(now - start)).count() >= budget_.seconds) {
    char message[64];
    std::snprintf(message, sizeof message, "out of time: undecided after %g s", budget_.seconds);
    throw BudgetError(BudgetError::Cause::time, message);
  }
  if (caller_ == this_thread()) budget_.progress(share_.load(std::memory_order_relaxed));
}

void Meter::reserve(std::size_t bytes) {
  const std::uint64_t total = bytes_ += bytes;
  if (total >> 20 < memory_mib_) return;
  bytes_ -= bytes;
  throw BudgetError(BudgetError::Cause::memory, "out of memory: undecided within " +
                                                    std::to_string(budget_.memory_mib) + " MiB");
}

}  // namespace make24
