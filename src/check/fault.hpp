// What is wrong with an answer or a step, as data and in English.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "core/text/parser.hpp"
#include "make24/check.hpp"

namespace make24 {

// Null for none. A pointer, since most steps have none and a Cause is large to clear and move.
using Fault = std::unique_ptr<Cause>;
inline Fault make_fault(Cause cause) { return std::make_unique<Cause>(std::move(cause)); }

Verdict verdict_of(Cause::Code code);

// Whether it is no fault, but a step that cannot be calculated.
inline bool is_undecided(const Cause& cause) { return cause.code >= Cause::Code::too_large; }

// The flaw as a cause, with its place in `text`.
Cause cause_of(const Flaw& flaw, std::string_view text);

// The step without its result, such as `8 / 0`.
std::string operation_text(const Number& left, Op op, const Number& right);

// Why the rules forbid the step `left op right`, if they do. A unary step ignores `right`.
Fault illegal_step(const Rules& rules, const Number& left, Op op, const Number& right);

// Rules with the same notation, that forbid nothing which can be calculated.
Rules lenient(const Rules& rules);

}  // namespace make24
