#include "core/scope.hpp"

#include <algorithm>
#include <string>

namespace make24 {

bool is_large_multiple(const Number& value) {
  constexpr std::int64_t twenty_factorial = 2'432'902'008'176'640'000;
  return value.is_whole() && BigTerms::bits(value) <= bits_of_multiples &&
         BigTerms::modulo(value, twenty_factorial).numerator == 0;
}

std::string scope_of_proof(const Rules& rules) {
  const auto text_of = [](std::int64_t bound) {
    return bound == default_max_value ? "10^18" : std::to_string(bound);
  };
  const std::int64_t bound = rules.max_value.value_or(default_max_value);
  std::string scope;
  if (allows_irrational(rules)) {
    scope = "with steps that are fractions up to " + text_of(std::min(bound, default_max_value)) +
            " under at most " + std::to_string(max_roots_searched) + " square roots";
  } else if (has_unbounded_steps(rules)) {
    scope = "with rational steps up to " + text_of(bound);
  } else if (rules.roots) {
    scope = "with rational steps";
  }
  if (!rules.repeat) return scope;
  const std::string copies = "a lone number used at most " + std::to_string(max_numbers) + " times";
  return (scope.empty() ? "with " : scope + ", and ") + copies;
}

}  // namespace make24
