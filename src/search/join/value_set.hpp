#pragma once

#include <unordered_set>

#include "search/join/values.hpp"
#include "support/meter.hpp"

namespace make24 {

// An exact set of values, which one worker fills and reuses.
class ValueSet {
 public:
  explicit ValueSet(Meter& meter) : meter_(meter) {}
  ValueSet(const ValueSet&) = delete;
  ~ValueSet() { meter_.release(narrow_bytes_ + wide_.size() * bytes_per_wide); }

  // Empties the set, with room for about `expected` values.
  void clear(std::size_t expected);

  // `kind` is that of the step that gave the value.
  void insert(Ratio value, Kind kind = sum) {
    const double quotient = quotient_of(value);
    std::uint32_t& slot = slots_[position(value, quotient)];
    if (slot != 0) {
      entries_[slot - 1].kinds |= kind;
      return;
    }
    entries_[size_] = {value, quotient, kind};
    slot = static_cast<std::uint32_t>(++size_);
    if (size_ == capacity_) make_room(2 * capacity_);
  }
  void insert(const Number& value, Kind kind = sum);

  bool contains(Ratio value) const { return slots_[position(value, quotient_of(value))] != 0; }
  bool contains(const Number& value) const;

  // The values, charged to the meter.
  Table table() const;

  bool empty() const { return size_ == 0 && wide_.empty(); }
  bool has_wide() const { return !wide_.empty(); }
  std::size_t narrow_count() const { return size_; }
  Ratio narrow(std::size_t index) const { return entries_[index].value; }

 private:
  // With its share of a hash table, and terms of some hundred bits.
  static constexpr std::size_t bytes_per_wide = 240;

  struct Entry {
    Ratio value;
    double quotient;
    unsigned kinds;
  };

  // Adding 0 turns -0 into 0.
  static double quotient_of(Ratio value) { return value.above / value.below + 0.0; }

  // Where the value is, or else would go.
  std::size_t position(Ratio value, double quotient) const {
    for (auto at = static_cast<std::size_t>(hash_of_quotient(quotient) >> shift_);;
         at = (at + 1) & (slots_per_entry * capacity_ - 1)) {
      if (slots_[at] == 0) return at;
      const Entry& entry = entries_[slots_[at] - 1];
      if (entry.quotient == quotient && entry.value == value) return at;
    }
  }
  void make_room(std::size_t capacity);

  static constexpr std::size_t slots_per_entry = 4;

  Meter& meter_;
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> slots_;  // 0 if free, else 1 + a position in entries_.
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  int shift_ = 0;
  std::size_t narrow_bytes_ = 0;
  std::unordered_set<Number> wide_set_;
  std::vector<Number> wide_;
};

}  // namespace make24
