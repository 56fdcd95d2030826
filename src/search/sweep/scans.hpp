// One whole number against a rising list of others. Each function writes the whole results that
// lie within the bounds to `out`, and returns their end. It may write one more, to be ignored: to
// store first and count after needs no branch.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace make24 {

using Values = std::vector<std::uint32_t>;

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
    const std::uint32_t odd = inverse = number >> twos;
    for (int step = 0; step < 4; ++step) inverse *= 2 - odd * inverse;
  }

  // x / value if that is whole. This permutes the 32-bit numbers, so the others land higher.
  std::uint32_t exact_quotient(std::uint32_t x) const { return std::rotr(x * inverse, twos); }
};

// x + v and |x - v|.
inline std::uint32_t* add(std::uint32_t v, const Values& xs, Bounds bounds, std::uint32_t* out) {
  auto next = xs.begin();
  if (v > bounds.most) next = std::lower_bound(xs.begin(), xs.end(), v - bounds.most);
  for (const std::uint64_t last = std::uint64_t{v} + bounds.most; next != xs.end() && *next <= last;
       ++next) {
    const std::uint32_t x = *next;
    out += bounds.hold(*out = x + v);
    out += bounds.hold(*out = std::max(x, v) - std::min(x, v));
  }
  return out;
}

// x * v and x / v.
inline std::uint32_t* multiply(Factor v, const Values& xs, Bounds bounds, std::uint32_t* out) {
  if (xs.empty()) return out;
  const std::uint32_t* const low = xs.data();
  const std::uint32_t* const high = &xs.back();
  // The outer values are looked at first, so that each loop has one test.
  if (*high * v.value <= bounds.most) {
    for (const std::uint32_t x : xs) out += (*out = x * v.value) >= bounds.least;
  } else {
    for (const std::uint32_t* x = low; (*out = *x * v.value) <= bounds.most; ++x) {
      out += *out >= bounds.least;
    }
  }
  const std::uint64_t first = std::uint64_t{v.value} * bounds.least;
  if (v.value <= 1 || *high < first) return out;
  const std::uint32_t most = std::min(bounds.most, *high / v.value);
  if (*low >= first) {
    for (const std::uint32_t x : xs) out += (*out = v.exact_quotient(x)) <= most;
  } else {
    for (const std::uint32_t* x = high; *x >= first; --x)
      out += (*out = v.exact_quotient(*x)) <= most;
  }
  return out;
}

// v / x, for every v of a list.
inline std::uint32_t* divide_by(const Values& vs, const Values& xs, Bounds bounds,
                                std::uint32_t* out) {
  for (auto v = vs.rbegin(); v != vs.rend() && *v >= bounds.least; ++v) {
    for (const std::uint32_t x : xs) {
      if (x == 0) continue;
      const std::uint32_t quotient = *out = *v / x;
      const bool is_exact = quotient * x == *v;
      out += is_exact & bounds.hold(quotient);
      if (quotient == 0 || quotient < bounds.least) break;
    }
  }
  return out;
}

}  // namespace make24
