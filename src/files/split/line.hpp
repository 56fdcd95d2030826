#pragma once

#include <string_view>

namespace make24::files {

// The parts of a line of text, such as `2) Ann: [1, 2, 3, 4], 10: 1+2+3+4`. All but the numbers
// may be empty. What cannot be told apart stays in `numbers`, whose reading then names the fault.
struct LineFields {
  std::string_view label{};
  std::string_view numbers{};  // They may end in `= target`.
  std::string_view target{};
  std::string_view answer{};
  // A row's number or a target that only brackets or a tab set apart, as they may a card.
  std::string_view set_apart{};
};

struct LineStyle {
  bool digits = false;
  bool needs_answer = false;  // So a lone number after the hand is that, and not the target.
};

LineFields split_line(std::string_view line, LineStyle style);

}  // namespace make24::files
