// A second opinion on the largest results, which shares no code with the engine:
//
//   bench-whole-tables N
//
// Prints how many positive whole numbers 1..N make under Countdown rules, and the first that they
// do not. Each subset gets a plain list of the values that no part of it makes: a solution with the
// fewest cards needs no others.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using Values = std::vector<std::uint32_t>;

class Tables {
 public:
  // No value of 1..N is past 2 * N!, and at() holds it to that.
  explicit Tables(int cards) : tables_(1U << cards) {
    std::uint64_t largest = 2;
    for (int card = 1; card <= cards; ++card) largest *= card;
    is_known_.resize(largest + 1);
    for (unsigned mask = 1; mask < tables_.size(); ++mask) build(mask);
    mark_parts(static_cast<unsigned>(tables_.size()) - 1, true);
  }

  const std::vector<bool>& is_made() const { return is_known_; }

 private:
  void mark_parts(unsigned mask, bool known) {
    for (unsigned part = mask; part != 0; part = (part - 1) & mask) {
      for (const std::uint32_t value : tables_[part]) is_known_[value] = known;
    }
  }

  void add(std::uint64_t value, Values& values) {
    if (value == 0 || is_known_.at(value)) return;
    is_known_[value] = true;
    values.push_back(static_cast<std::uint32_t>(value));
  }

  void build(unsigned mask) {
    Values& values = tables_[mask];
    mark_parts(mask, true);
    if (std::has_single_bit(mask)) add(std::bit_width(mask), values);
    for (unsigned left = (mask - 1) & mask; left > (mask ^ left); left = (left - 1) & mask) {
      for (const std::uint32_t x : tables_[left]) {
        for (const std::uint32_t y : tables_[mask ^ left]) add_steps(x, y, values);
      }
    }
    std::sort(values.begin(), values.end());
    mark_parts(mask, false);
  }

  void add_steps(std::uint32_t x, std::uint32_t y, Values& values) {
    const std::uint32_t larger = std::max(x, y);
    const std::uint32_t smaller = std::min(x, y);
    add(std::uint64_t{x} + y, values);
    add(std::uint64_t{x} * y, values);
    add(larger - smaller, values);
    if (larger % smaller == 0) add(larger / smaller, values);
  }

  std::vector<Values> tables_;
  std::vector<bool> is_known_;
};

}  // namespace

int main(int argc, char** argv) try {
  const int cards = argc == 2 ? std::stoi(argv[1]) : 0;
  if (cards < 1 || cards > 12) throw std::runtime_error("usage: bench-whole-tables N, up to 12");
  const Tables tables(cards);
  const std::vector<bool>& is_made = tables.is_made();
  std::cout << std::count(is_made.begin(), is_made.end(), true) << ' '
            << std::find(is_made.begin() + 1, is_made.end(), false) - is_made.begin() << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
