#pragma once

#include <optional>
#include <vector>

#include "make24/records/writer.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// What has been found out about one puzzle.
struct Findings {
  std::optional<Expression> solution{};
  std::optional<std::vector<Expression>> solutions{};  ///< If they were asked for.
  bool sought_nearest = false;
  std::optional<Expression> nearest{};
};

/// `solvable` and `expression`; then `solutions`, `steps` and `nearest`, where asked for.
void write_fields(FieldWriter& out, const Findings& found, bool with_steps = false);

}  // namespace make24
