#pragma once

#include "files/roles/roles.hpp"

namespace make24::files {

// Adds a note for the columns that got no role, but could be a target, a card or the answer.
void note_left_over(const Table& table, const Columns& left, const ReadOptions& options,
                    Roles& roles);

}  // namespace make24::files
