// Which columns hold the cards. A column does only if there is reason to think so.
#pragma once

#include "files/roles/table.hpp"

namespace make24::files {

struct CardColumns {
  Columns columns{};      // One for a whole hand, several for a card each; none if that is unclear.
  bool by_name = false;   // So more rows would not change the choice.
  bool is_guess = false;  // They are cards only for want of another meaning.
};

// Both choose among `open`, the columns that have no other role.
CardColumns find_named_cards(const Table& table, const Columns& open, bool has_target);
CardColumns find_unnamed_cards(const Columns& open, bool target_last);

}  // namespace make24::files
