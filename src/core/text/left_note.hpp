// A search's own notes of what is left.
#pragma once

#include <optional>
#include <vector>

#include "core/text/prose.hpp"
#include "make24/number.hpp"

namespace make24 {

// Such as `left: 5/2, 3, 12`, `remaining numbers [4, 6]` or `剩下 4、6`.
struct LeftNote {
  std::vector<Number> numbers;
  bool goes_back;  // The words before it say so, or they open a later line.
};

// Removes the first note from the words, with all before it.
std::optional<LeftNote> take_note(Text& words);

}  // namespace make24
