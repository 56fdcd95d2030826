// The ways in which a reply marks its reasoning and its answer, or claims that there is none.
// Nothing here knows the puzzle.
#pragma once

#include <optional>
#include <string>

#include "core/text/prose.hpp"

namespace make24::reply {

// The reply without its reasoning and its control tokens, such as `<|im_end|>`. Reasoning is what
// stands in `<think>…</think>` or its like, before a lone `</think>`, or after an open `<think>`.
class Spoken {
 public:
  explicit Spoken(Text reply);

  // Its parts, with a line break between them.
  Text text() const { return is_copy() ? Text(joined_) : first_part_; }
  // If not, text() lies within the reply.
  bool is_copy() const { return !joined_.empty(); }
  bool has_reasoning() const { return has_reasoning_; }
  bool ends_reasoning() const { return ends_reasoning_; }

 private:
  void keep(Text part);

  Text first_part_;
  std::string joined_;
  bool has_reasoning_ = false;
  bool ends_reasoning_ = false;
};

struct Enclosure {
  Text whole;
  Text inside;
};

std::optional<Enclosure> last_tag(Text text);  // `<answer>…</answer>`
std::optional<Enclosure> last_box(Text text);  // `\boxed{…}`
bool has_tag(Text text);                       // Also half of one.

// `Answer:`, `the answer is`, `"answer":`, `####`, or an `<answer>` that a stop sequence left open.
struct Label {
  Text before;
  Text line;    // The first that it introduces.
  Text rest{};  // All that it may introduce, if that is more.
  bool opens_line = false;
};

std::optional<Label> last_label(Text text);

// The last sentence that says that there is no solution, as far as it does; empty if none does.
Text last_claim(Text text);

}  // namespace make24::reply
