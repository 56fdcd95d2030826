// The numbers of a row. Each function replaces `numbers`, and throws InputError. Those that return
// a number give the target that the text itself names, or that --target-last takes from it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "files/split/line.hpp"
#include "files/split/tree.hpp"
#include "make24/files.hpp"

namespace make24::files {

using OwnTarget = std::optional<Number>;

// Whole numbers with one kind of separator, perhaps in square brackets, and perhaps `= target`:
// the common line, in one pass. False, and no error, for anything else.
bool read_plain_hand(std::string_view text, std::vector<Number>& numbers, OwnTarget& target);

// A hand as a text or as a list.
OwnTarget read_hand(const Node& hand, const ReadOptions& options, std::vector<Number>& numbers);
OwnTarget read_line(const LineFields& line, const ReadOptions& options,
                    std::vector<Number>& numbers);

// A card's cell, which is null if the row ends before it.
struct CardCell {
  const Node* node;
  std::size_t position;  // From 1, for messages.
};
// Blank cells are allowed only at the end.
OwnTarget read_cards(std::span<const CardCell> cells, const ReadOptions& options,
                     std::vector<Number>& numbers);

Number read_number(const Node& node);
bool is_blank(const Node* node);
// Throws InputError if they differ.
Number same_target(const OwnTarget& own, const Number& other);

}  // namespace make24::files
