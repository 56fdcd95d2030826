// Finds the final answer of a long reply, in time linear in its length. The stages are:
//
//   1. reasoning.hpp  leaves out what the reply only thinks.
//   2. marks.hpp      takes the answer that it marks: by a tag, a box, a JSON field or a label.
//   3. closing.hpp    else takes the claim or the arithmetic with which it closes.
//   4. doubt.hpp      after the verdict, takes credit from an answer that it does not stand by.
//
// They read prose through passages.hpp, for its arithmetic, and stance.hpp, for its words.
#pragma once

#include <variant>

#include "check/reply/found.hpp"
#include "check/reply/reasoning.hpp"
#include "make24/check.hpp"
#include "support/meter.hpp"

namespace make24::reply {

// Stages 2 and 3: the answer, or why there is none.
std::variant<Found, Cause::Code> extract(const Spoken& spoken, Extract mode, const Puzzle& puzzle,
                                         Meter& meter);

// The unbroken run of equations with which `text` ends, or nearly ends.
Text last_steps(Text text, const Puzzle& puzzle);

}  // namespace make24::reply
