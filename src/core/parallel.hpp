#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>

namespace make24 {

// The threads to use when asked for `wanted`, where 0 means every core; 1 in a build without them.
unsigned thread_count(unsigned wanted);

// Calls task(index, worker) for the indices below `count`, handed out in rising order to workers
// numbered below thread_count(threads). Worker 0 is the calling thread. It always gets index 0, so
// that it can report progress, and once it has run out of tasks it calls `while_waiting` every few
// milliseconds. After an exception no later task starts, and the one from the lowest index is
// thrown again.
void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t index, unsigned worker)>& task,
                  const std::function<void()>& while_waiting = {});

// A value that is made when first asked for. Threads that ask at once may each make it, and all
// then use the same one.
template <class T>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy&) = delete;
  ~Lazy() { delete value_.load(std::memory_order_relaxed); }

  // `make` returns a std::unique_ptr.
  template <class Make>
  const T& get(const Make& make) const {
    const T* known = value_.load(std::memory_order_acquire);
    if (known != nullptr) return *known;
    std::unique_ptr<const T> made = make();
    return value_.compare_exchange_strong(known, made.get()) ? *made.release() : *known;
  }

 private:
  mutable std::atomic<const T*> value_ = nullptr;
};

}  // namespace make24
