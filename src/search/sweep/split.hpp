#pragma once

#include "search/sweep/sweep_tables.hpp"

namespace make24 {

// The last steps between the tables of two parts.
struct SweepSplit {
  const WholeTable& large;
  const WholeTable& small;
  Junction steps;
  bool is_even;

  // If the sides are of one size, either can be the one that is not a sum, so both can.
  scans::Rising summands() const { return is_even ? large.addends : large.values; }

  scans::Sums sums() const {
    return {steps.allows(x_plus_y), steps.allows(x_minus_y), steps.allows(y_minus_x)};
  }

  // Calls scan(how) for each scan of products, where how(out) runs it.
  template <class Scan>
  void scan_products(scans::Bounds bounds, Scan& scan) const {
    const scans::Rising xs = large.values;
    if (xs.empty()) return;
    const std::uint64_t largest = xs.back();
    for (const scans::Factor& v : small.factors) {
      if (steps.allows(x_times_y) && largest * v.value >= bounds.least) {
        scan([&](std::uint32_t* out) { return scans::multiply(v.value, xs, bounds, out); });
      }
      if (steps.allows(x_over_y)) {
        scan([&](std::uint32_t* out) { return scans::divide(xs, v, bounds, out); });
      }
    }
    if (!steps.allows(y_over_x)) return;
    // No factor can move out of a product that is divided, as in 6 * 10 / 15.
    for (auto v = small.values.rbegin(); v != small.values.rend() && *v >= bounds.least; ++v) {
      scan([&](std::uint32_t* out) { return scans::divide_by(*v, xs, bounds, out); });
    }
  }
};

// Runs scans into a buffer, and hands the results to `take` whenever it might run full.
template <class Take>
class Scanner {
 public:
  Scanner(WholeList& buffer, std::size_t list_size, Meter& meter, const Take& take)
      : meter_(meter), take_(take), work_of_scan_(list_size / 4) {
    const std::size_t most_of_one_scan = 2 * list_size + 2;
    constexpr std::size_t batch = 2048;
    if (buffer.size() < batch + most_of_one_scan) buffer.resize(2 * (batch + most_of_one_scan));
    start_ = buffer.data();
    end_ = start_;
    full_ = start_ + batch;
  }

  template <class How>
  void operator()(const How& how) {
    meter_.spend(work_of_scan_);
    end_ = how(end_);
    if (end_ >= full_) flush();
  }

  void flush() {
    meter_.spend(3 * static_cast<std::size_t>(end_ - start_));
    take_(std::span<const std::uint32_t>(start_, end_));
    end_ = start_;
  }

 private:
  Meter& meter_;
  const Take& take_;
  std::size_t work_of_scan_;
  std::uint32_t* start_;
  std::uint32_t* full_;
  std::uint32_t* end_;
};

}  // namespace make24
