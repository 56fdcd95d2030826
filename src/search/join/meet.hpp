#pragma once

#include "search/join/table.hpp"

namespace make24 {

// The first step between `xs` and `ys` whose result is in `results`.
std::optional<Meeting> meet(const Table& xs, const Table& ys, const Junction& steps,
                            const Table& results);

}  // namespace make24
