// One whole number against a rising list of others, all below 2^31. Each function writes the whole
// results that lie within the bounds to `out`, and returns their end. It may write one more, to be
// ignored: to store first and count after needs no branch.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

namespace make24::scans {

using Rising = std::span<const std::uint32_t>;

// Past this a sum could wrap round.
inline constexpr std::uint32_t largest_value = INT32_MAX;

struct Bounds {
  std::uint32_t least;
  std::uint32_t most;

  bool hold(std::uint32_t value) const { return value - least <= most - least; }
};

// A number with the means to divide by it quickly.
struct Factor {
  std::uint32_t value;
  int twos;               // value = odd * 2^twos
  std::uint32_t inverse;  // Of the odd part, modulo 2^32.

  explicit Factor(std::uint32_t number) : value(number), twos(std::countr_zero(number) % 32) {
    // An odd number is its own inverse to three bits, and each of Newton's steps doubles that.
    const std::uint32_t odd = number >> twos;
    inverse = odd;
    for (int step = 0; step < 4; ++step) inverse *= 2 - odd * inverse;
  }

  // x / value if that is whole. This permutes the 32-bit numbers, so the others land higher than
  // any quotient.
  std::uint32_t exact_quotient(std::uint32_t x) const { return std::rotr(x * inverse, twos); }
};

inline std::uint32_t* keep_if(bool wanted, std::uint32_t value, std::uint32_t* out) {
  *out = value;
  return out + (wanted ? 1 : 0);
}

// Which of x + v, x - v and v - x are wanted.
struct Sums {
  bool plus;
  bool x_minus_v;
  bool v_minus_x;
};

// An x that is further from v than the upper bound gives nothing within it.
inline std::uint32_t* add(std::uint32_t v, Rising xs, Sums sums, Bounds bounds,
                          std::uint32_t* out) {
  auto next = xs.begin();
  if (v > bounds.most) next = std::lower_bound(xs.begin(), xs.end(), v - bounds.most);
  for (; next != xs.end() && *next < v; ++next) {
    out = keep_if(sums.plus & bounds.hold(v + *next), v + *next, out);
    out = keep_if(sums.v_minus_x & bounds.hold(v - *next), v - *next, out);
  }
  if (next != xs.end() && *next == v) out = keep_if(sums.v_minus_x && bounds.hold(0), 0, out);
  for (; next != xs.end() && *next <= v + bounds.most; ++next) {
    out = keep_if(sums.plus & bounds.hold(*next + v), *next + v, out);
    out = keep_if(sums.x_minus_v & bounds.hold(*next - v), *next - v, out);
  }
  return out;
}

// x * v.
inline std::uint32_t* multiply(std::uint32_t v, Rising xs, Bounds bounds, std::uint32_t* out) {
  for (const std::uint32_t x : xs) {
    const std::uint64_t result = std::uint64_t{x} * v;
    if (result > bounds.most) break;
    out = keep_if(result >= bounds.least, static_cast<std::uint32_t>(result), out);
  }
  return out;
}

// x / v. No x below v times the lower bound gives enough.
inline std::uint32_t* divide(Rising xs, Factor v, Bounds bounds, std::uint32_t* out) {
  const std::uint64_t first = std::uint64_t{v.value} * bounds.least;
  if (v.value == 0 || xs.empty() || xs.back() < first) return out;
  const std::uint32_t most = std::min(bounds.most, xs.back() / v.value);
  const auto keep_quotient = [&](std::uint32_t x) {
    const std::uint32_t quotient = v.exact_quotient(x);
    out = keep_if(quotient <= most, quotient, out);
  };
  // Four at a time, as the test for the end costs as much as a quotient.
  const std::uint32_t* end = xs.data() + xs.size();
  for (; end - xs.data() >= 4 && end[-4] >= first; end -= 4) {
    for (const std::uint32_t x : std::span(end - 4, end)) keep_quotient(x);
  }
  for (; end != xs.data() && end[-1] >= first; --end) keep_quotient(end[-1]);
  return out;
}

// v / x. Once the quotient, rounded down, is 0 or below the lower bound, so are all later ones.
inline std::uint32_t* divide_by(std::uint32_t v, Rising xs, Bounds bounds, std::uint32_t* out) {
  for (const std::uint32_t x : xs) {
    if (x == 0) continue;
    const std::uint32_t quotient = v / x;
    const bool is_exact = quotient * x == v;
    out = keep_if(is_exact & bounds.hold(quotient), quotient, out);
    if (quotient == 0 || quotient < bounds.least) break;
  }
  return out;
}

}  // namespace make24::scans
