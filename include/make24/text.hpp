// Users' text, on its way in and on its way back to them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/number.hpp"

namespace make24 {

/// Replaces `numbers` with those of a line, however many or few, and returns the line's own target
/// if it ends with one. Puzzle::parse() reads a whole puzzle. Throws InputError.
std::optional<Number> read_numbers(std::string_view line, std::vector<Number>& numbers);

/// The text with each character that has an ASCII counterpart, such as `８` or `，`, replaced by
/// it.
std::string plain_text(std::string_view text);

/// The text, made unable to steer a terminal. Each control character that is not in `kept` becomes
/// a space if it is white space, and otherwise an escape as JSON has them, such as `\u001b`.
std::string printable(std::string_view text, std::string_view kept = "");

/// A user's text in quotes, for a message: printable, and cut short if long.
std::string in_quotes(std::string_view text);

}  // namespace make24
