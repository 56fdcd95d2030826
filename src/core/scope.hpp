// What a search covers, where the rules allow endlessly many values. scope_of_proof() words it.
#pragma once

#include <cstdint>
#include <optional>

#include "core/arithmetic.hpp"

namespace make24 {

// The next rules down for a search to try first, if there are any. Irrational steps are the last
// resort, and recurring decimals the one before.
inline std::optional<Rules> plainer(Rules rules) {
  if (allows_irrational(rules)) {
    rules.rational = true;
  } else if (rules.recurring) {
    rules.recurring = false;
  } else {
    return std::nullopt;
  }
  return rules;
}

// Every root has a root, so a search must stop somewhere. It takes a few roots of any fraction up
// to default_max_value, and more of a small one, which a large power may then undo.
inline constexpr int depth_for_small_fraction = 8;
inline constexpr std::int64_t largest_small_term = 100;

// Players divide large factorials by each other, as in 26! / 24!. So the last resort also takes the
// multiples of 20! of up to so many bits, unless the rules have a bound of their own.
inline constexpr std::size_t bits_of_multiples = 120;

inline bool takes_multiples(const Rules& rules) {
  return rules.factorials && !rules.max_value && allows_irrational(rules);
}

bool is_large_multiple(const Number& value);

// Whether a search takes a step with this result.
inline bool is_searched(const Rules& rules, const Number& result) {
  if (!is_legal_result(rules, result)) return false;
  if (result.is_rational()) {
    const bool has_default_bound = !rules.max_value && has_unbounded_steps(rules);
    if (!has_default_bound || has_terms_within(result, default_max_value)) return true;
    return takes_multiples(rules) && is_large_multiple(result);
  }
  if (!allows_irrational(rules)) return false;
  const auto [fraction, depth] = BigTerms::radical(result);
  if (depth <= max_roots_searched) return has_terms_within(fraction, default_max_value);
  return rules.powers && depth <= depth_for_small_fraction &&
         has_terms_within(fraction, largest_small_term);
}

// Limits that hold every such result, if the rational ones within the bound have so many bits.
inline Limits search_limits(const Rules& rules, std::size_t bits) {
  if (takes_multiples(rules)) return {bits_of_multiples, depth_for_small_fraction, true};
  return {bits, allows_irrational(rules) ? depth_for_small_fraction : 0};
}

}  // namespace make24
