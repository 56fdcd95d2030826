#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/meter.hpp"

namespace make24 {

// An allocator that charges its memory to a meter, which must outlive it.
template <class T>
class Charged {
 public:
  using value_type = T;
  using propagate_on_container_move_assignment = std::true_type;
  using propagate_on_container_swap = std::true_type;

  Charged(Meter& meter) : meter_(&meter) {}
  template <class Other>
  Charged(const Charged<Other>& other) : meter_(&other.meter()) {}

  Meter& meter() const { return *meter_; }

  T* allocate(std::size_t count) {
    meter_->reserve(charge(count));
    try {
      return std::allocator<T>().allocate(count);
    } catch (const std::bad_alloc&) {
      meter_->release(charge(count));
      throw;
    }
  }
  void deallocate(T* items, std::size_t count) {
    std::allocator<T>().deallocate(items, count);
    meter_->release(charge(count));
  }

  bool operator==(const Charged& other) const { return meter_ == other.meter_; }

 private:
  // An eighth more, for the gaps that freed blocks leave in the heap.
  static std::size_t charge(std::size_t count) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer.
    const std::size_t bytes = count * sizeof(T);
    return bytes + bytes / 8 + 16;
  }

  Meter* meter_;
};

// Memory that is charged to a meter for as long as this lives.
class Reservation {
 public:
  explicit Reservation(Meter& meter) : meter_(&meter) {}
  Reservation(Reservation&& other) noexcept
      : meter_(other.meter_), bytes_(std::exchange(other.bytes_, 0)) {}
  Reservation& operator=(Reservation&& other) noexcept {
    std::swap(meter_, other.meter_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Reservation() { clear(); }

  void add(std::size_t bytes) {
    if (bytes != 0) meter_->reserve(bytes);
    bytes_ += bytes;
  }
  void clear() {
    if (bytes_ != 0) meter_->release(bytes_);
    bytes_ = 0;
  }

 private:
  Meter* meter_;
  std::size_t bytes_ = 0;
};

template <class T>
using ChargedVector = std::vector<T, Charged<T>>;

}  // namespace make24
