// What the name of a column says about it. The public part is in make24/files.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/files.hpp"

namespace make24::files {

// Equal but for the case of ASCII letters.
bool same_name(std::string_view left, std::string_view right);

// In lower case, without spaces, punctuation or a remark in brackets: `Card_1 (red)` is `card1`.
std::string simple_name(std::string_view name);

// Whether the name has one of the roles, or is `id`.
bool is_usual_name(std::string_view name);
// `numbers`, `nums` or `puzzles`, unlike `question` or `number`, which say less.
bool plainly_names_cards(std::string_view name);
// Such as `No.`, `index` or an empty name.
bool names_row_number(std::string_view name);
// Such as `score` or `week`.
bool names_no_card(std::string_view name);
// Such as `Total` or `Average`, at the start of a row.
bool names_totals(std::string_view name);

// What the names of a series share: `card` for `Card 2`, `second card` and `card_b`.
std::optional<std::string> series_stem(std::string_view name);
bool is_card_stem(std::string_view stem);

// A whole number such as `2` or `-1`.
std::optional<std::int64_t> read_position(std::string_view text);

// For a message: `'a', 'b' and 'c'`, cut short if long.
std::string quoted_list(const std::vector<std::string>& names);

}  // namespace make24::files
