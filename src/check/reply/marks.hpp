// Stage 2: the answer that a reply marks as such. It is found by its place alone: nothing here
// knows the puzzle.
#pragma once

#include "check/reply/found.hpp"

namespace make24::reply {

// The last `<answer>…</answer>`. A stop sequence often swallows the closing tag.
std::optional<Found> in_tag(Text reply, bool may_be_open);

// The last `\boxed{…}`.
std::optional<Found> in_box(Text reply);

// The text of a field such as "expression", in a JSON object near the end.
std::optional<Found> in_json(Text reply);

// What follows the last `Answer:`, `####` or the like.
std::optional<Found> after_label(Text reply);

}  // namespace make24::reply
