// A step's own note of what is left.
#pragma once

#include <optional>
#include <vector>

#include "check/reply/scan.hpp"
#include "make24/number.hpp"

namespace make24::reply {

struct LeftNote {
  std::vector<Number> numbers;
  std::size_t length;  // Of its text.
};

// The note with which `text` starts, such as `left: 5/2, 3, 12`, `remaining numbers [4, 6]` or
// `剩下 4、6`. If the text is an aside in brackets, other words may stand before it.
std::optional<LeftNote> left_note(Text text, bool is_aside);

}  // namespace make24::reply
