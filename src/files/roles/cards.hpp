// Which columns hold the cards. A column does only if there is reason to think so.
#pragma once

#include <vector>

#include "files/roles/table.hpp"

namespace make24::files {

using Columns = std::vector<const Column*>;

struct CardColumns {
  Columns columns{};     // One for a whole hand, several for a card each; none if that is unclear.
  bool by_name = false;  // So more rows would not change the choice.
};

// Both choose among `open`, the columns that have no other role.
CardColumns find_named_cards(const Table& table, const Columns& open);
CardColumns find_unnamed_cards(const Columns& open, bool target_last);

}  // namespace make24::files
