#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace make24 {

// Where `text` stands among `words`. If it is none of them, this throws an InputError with `code`,
// such as "unknown level 'x': use easy, medium or hard" for the complaint "unknown level".
std::size_t place_of_word(std::string_view text, std::span<const std::string_view> words,
                          std::string_view complaint, std::string_view code);

}  // namespace make24
