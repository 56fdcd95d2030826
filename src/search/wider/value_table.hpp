#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

#include "search/wider/steps.hpp"
#include "support/charged.hpp"

namespace make24::wider {

// Values, each with the least cost that was offered for it, in the order of their arrival.
//
// The entries lie in one array, and an open hash table points into it. A slot has the entry's
// position plus 1 in its low bits, and bits of the hash in the rest, so a miss seldom reads an
// entry.
class ValueTable {
 public:
  static constexpr Cost absent = INT32_MAX;
  // The most that a value takes, with spare capacity and while the arrays move.
  static constexpr std::size_t bytes_per_value = 96;

  explicit ValueTable(Meter& meter) : entries_(meter), slots_(meter), big_values_(meter) {}

  std::size_t size() const { return entries_.size(); }
  Cost cost(std::size_t index) const { return entries_[index].cost; }
  Number value(std::size_t index) const {
    const Terms terms = entries_[index].terms;
    if (terms.denominator != 0) [[likely]]
      return BigTerms::from_lowest_terms(terms);
    return big_values_[static_cast<std::size_t>(terms.numerator)];
  }

  Cost find(const Number& value) const {
    if (slots_.empty()) return absent;
    const std::uint32_t slot = slots_[place_of(value, hash_of(value))];
    return slot == 0 ? absent : entries_[index_in(slot)].cost;
  }

  // Returns whether the value is new, or cheaper than it was.
  bool offer(const Number& value, Cost cost) {
    if (2 * entries_.size() >= slots_.size()) grow();
    const std::uint64_t hash = hash_of(value);
    std::uint32_t& slot = slots_[place_of(value, hash)];
    if (slot != 0) {
      Cost& least = entries_[index_in(slot)].cost;
      if (cost >= least) return false;
      least = cost;
      return true;
    }
    const std::optional<Terms> terms = value.to_fraction();
    entries_.push_back({terms.value_or(Terms{std::ssize(big_values_), 0}), cost});
    if (!terms) keep_big(value);
    slot = tag_of(hash) | static_cast<std::uint32_t>(entries_.size());
    return true;
  }

 private:
  struct Entry {
    Terms terms;  // With the denominator 0, the numerator is a position in big_values_.
    Cost cost;
  };

  static std::uint64_t hash_of(const Number& value) {
    const std::optional<Terms> terms = value.to_fraction();
    std::uint64_t bits =
        terms ? static_cast<std::uint64_t>(terms->numerator) +
                    static_cast<std::uint64_t>(terms->denominator) * 0xbf58476d1ce4e5b9
              : std::hash<Number>{}(value);
    bits *= 0x9e3779b97f4a7c15;
    return (bits ^ bits >> 32) * 0x94d049bb133111eb;
  }

  std::uint32_t mask() const { return static_cast<std::uint32_t>(slots_.size() - 1); }
  std::uint32_t tag_of(std::uint64_t hash) const {
    return static_cast<std::uint32_t>(hash) & ~mask();
  }
  std::size_t index_in(std::uint32_t slot) const { return (slot & mask()) - 1; }

  // The slot that has the value, or else the free one where it belongs.
  std::size_t place_of(const Number& value, std::uint64_t hash) const {
    auto place = static_cast<std::uint32_t>(hash >> 32) & mask();
    while (slots_[place] != 0) {
      const std::uint32_t slot = slots_[place];
      if ((slot & ~mask()) == tag_of(hash) && this->value(index_in(slot)) == value) break;
      place = (place + 1) & mask();
    }
    return place;
  }

  void grow() {
    constexpr std::size_t most_slots = std::size_t{1} << 31;
    if (slots_.size() == most_slots) throw std::bad_alloc();
    const std::size_t count = std::max<std::size_t>(16, 2 * slots_.size());
    entries_.reserve(count / 2);
    slots_.assign(count, 0);
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      const std::uint64_t hash = hash_of(value(index));
      auto place = static_cast<std::uint32_t>(hash >> 32) & mask();
      while (slots_[place] != 0) place = (place + 1) & mask();
      slots_[place] = tag_of(hash) | static_cast<std::uint32_t>(index + 1);
      if (index % 4096 == 4095) slots_.get_allocator().meter().spend(50'000);
    }
  }

  // The padding charges the meter for the digits, which a Number holds elsewhere.
  struct BigValue : Number {
    char padding[192];
  };
  void keep_big(const Number& value) { big_values_.push_back({value, {}}); }

  ChargedVector<Entry> entries_;
  ChargedVector<std::uint32_t> slots_;
  ChargedVector<BigValue> big_values_;
};

}  // namespace make24::wider
