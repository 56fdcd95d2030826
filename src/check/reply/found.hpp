#pragma once

#include <optional>
#include <string>

#include "check/reply/scan.hpp"

namespace make24::reply {

// An enclosure is a tag, a box or a JSON field.
enum class Mark { none, label, enclosure };

// An answer, with the text around it, in which the reply may take it back.
struct Found {
  Text place{};
  Text before{};
  Text after{};
  Text working{};  // The part of the reply in which its steps may stand.
  // The answer, where it is not the very text of its place: unescaped, or gathered from sentences.
  std::optional<std::string> rewritten{};
  Mark mark = Mark::none;

  Text answer() const { return rewritten ? Text(*rewritten) : place; }
};

// The answer that is this part of `reply`.
inline Found found_at(Text place, Text reply) {
  const Text before = between(reply.data(), place.data());
  return {place, before, between(end_of(place), end_of(reply)), before};
}

}  // namespace make24::reply
