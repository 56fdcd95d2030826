#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "make24/error.hpp"

namespace make24::files {

inline constexpr std::size_t max_row_bytes = std::size_t{4} << 20;
inline constexpr std::size_t max_depth = 200;

// The text of one row, not yet split into fields.
struct Piece {
  enum class Fault { none, too_long, open_quote };

  std::size_t line = 0;
  std::string_view text{};  // Empty if there is a fault.
  Fault fault = Fault::none;
};

// Finds the rows of a text that comes in parts. The rows do not depend on where the parts end.
class Cutter {
 public:
  virtual ~Cutter() = default;

  // Appends the rows that are complete in a window that has grown, until there are `most`.
  virtual void cut(std::string_view window, bool ended, std::size_t most,
                   std::vector<Piece>& pieces) = 0;
  // Returns how many bytes the caller must now drop from the start of the window.
  virtual std::size_t release() = 0;

  // Why no more rows will come, if the text as a whole is at fault.
  const std::optional<InputError>& failure() const { return failure_; }

 protected:
  std::optional<InputError> failure_;
};

}  // namespace make24::files
