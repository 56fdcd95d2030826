#pragma once

#include <string_view>

namespace make24 {

inline constexpr auto npos = std::string_view::npos;

}  // namespace make24
