// The header of a column of answers, as a teacher words a question in an online form.
#pragma once

#include <string>
#include <string_view>

#include "make24/error.hpp"

namespace make24::files {

// The puzzle that a header sets, as a line of text, or nothing. It may be a line such as
// `Question 2: 1 2 3 4 = 10`, or a sentence such as `Make 10 with 1, 2, 3 and 4`.
std::string puzzle_of_heading(std::string_view cell, bool digits);

inline bool is_puzzle_heading(std::string_view cell, bool digits) {
  return !puzzle_of_heading(cell, digits).empty();
}

// Whether a header lists numbers as a question would, be it understood or not.
bool may_be_question(std::string_view cell);

InputError no_questions_error();

}  // namespace make24::files
