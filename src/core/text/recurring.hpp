// Recurring decimals as people write them: `.(4)`, `.444...`, or with a bar or dots over the
// digits.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace make24 {

struct RecurringDecimal {
  std::string digits;  // As it is printed, such as `0.1(6)`.
  std::size_t length;  // Of what was written.
};

// The one with which the text starts, if any.
std::optional<RecurringDecimal> recurring_decimal(std::string_view text);

}  // namespace make24
