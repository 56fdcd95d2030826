#include "core/parallel.hpp"

#include <algorithm>

#ifdef MAKE24_THREADS
#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>
#endif

namespace make24 {

#ifdef MAKE24_THREADS

unsigned thread_count(unsigned wanted) {
  constexpr unsigned most = 256;
  if (wanted != 0) return std::min(wanted, most);
  static const unsigned cores = std::clamp(std::thread::hardware_concurrency(), 1U, most);
  return cores;
}

void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t, unsigned)>& task,
                  const std::function<void()>& while_waiting) {
  std::atomic<std::size_t> next = 1;
  std::mutex failure_mutex;
  std::exception_ptr failure;
  std::size_t failed_index = count;
  const auto attempt = [&](std::size_t index, const auto& action) {
    try {
      action();
    } catch (...) {
      next = count;
      const std::lock_guard lock(failure_mutex);
      if (failure && index >= failed_index) return;
      failure = std::current_exception();
      failed_index = index;
    }
  };
  const auto work = [&](unsigned worker) {
    for (std::size_t index = worker == 0 ? 0 : next++; index < count; index = next++) {
      attempt(index, [&] { task(index, worker); });
    }
  };

  std::vector<std::future<void>> helpers;
  try {
    for (unsigned worker = 1; worker < thread_count(threads) && worker < count; ++worker) {
      helpers.push_back(std::async(std::launch::async, work, worker));
    }
  } catch (const std::system_error&) {
    // The system refused a thread; those that did start share the tasks.
  }
  work(0);
  for (const auto& helper : helpers) {
    while (helper.wait_for(std::chrono::milliseconds(10)) == std::future_status::timeout) {
      if (while_waiting) attempt(count, while_waiting);
    }
  }
  if (failure) std::rethrow_exception(failure);
}

#else

unsigned thread_count(unsigned /*wanted*/) { return 1; }

void parallel_for(std::size_t count, unsigned /*threads*/,
                  const std::function<void(std::size_t, unsigned)>& task,
                  const std::function<void()>& /*while_waiting*/) {
  for (std::size_t index = 0; index < count; ++index) task(index, 0);
}

#endif

}  // namespace make24
