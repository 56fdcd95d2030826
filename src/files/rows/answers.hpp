#pragma once

#include <string>
#include <string_view>

#include "files/split/tree.hpp"

namespace make24::files {

// Whether the value is a list of several answers to one puzzle, and not of one chat's messages.
bool is_answer_list(const Node& answer);

// The text of one answer: a string, the assistant's last message, or else the value as JSON. It is
// empty for null. The result may lie in `storage`.
std::string_view answer_text(const Node& answer, std::string& storage);

}  // namespace make24::files
