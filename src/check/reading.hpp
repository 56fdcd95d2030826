// Calculates one expression against the numbers that are left. An expression can have several
// readings, as check/pool.hpp explains.
#pragma once

#include <optional>
#include <string>

#include "check/fault.hpp"
#include "check/pool.hpp"
#include "core/meter.hpp"

namespace make24 {

struct Reading : Taking {
  std::optional<Number> value{};  // Nothing after a step that has no result.
  Fault illegal{};                // The first rule that it breaks.
  Precedence precedence = Precedence::number;
  bool has_operation = false;
  bool calculates = false;  // It is more than a number, with or without minus signs.
  bool combines = false;    // One of its operations has two operands.
};

// The reading that `choices` picks. If `steps` is set, it gets a line an operation.
Reading read(Terms terms, const Pool& pool, const Rules& rules, Choices& choices, Meter& meter,
             std::string* steps = nullptr);

// The value of an expression that only restates another. The rules give just its notation.
std::optional<Number> value_of(Terms terms, const Rules& rules, Meter& meter);
Fault why_no_value(Terms terms, const Rules& rules, Meter& meter);

}  // namespace make24
