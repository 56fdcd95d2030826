#pragma once

#include <atomic>
#include <memory>

namespace make24 {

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
