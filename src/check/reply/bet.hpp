// One reply, one bet: just one thing in a reply is judged. It is chosen by its position and its
// shape, never by calculating, so no wording can earn more than one honest guess.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "check/reply/marks.hpp"
#include "core/meter.hpp"
#include "make24/check.hpp"

namespace make24::reply {

struct Bet {
  // Loose steps do not reach back to the cards.
  enum class Kind { answer, claim, steps, loose_steps };

  Kind kind = Kind::answer;
  std::string text{};
  Text place{};  // In the reply. It takes in the tag or the box, if there is one.
  bool is_marked = false;
};

// The bet of a reply, or why it has none.
std::variant<Bet, Cause::Code> find_bet(const Spoken& spoken, const CheckOptions& options,
                                        const Puzzle& puzzle, Meter& meter);

// The bet of a text, whatever it marks.
std::optional<Bet> unmarked_bet(Text text, const Puzzle& puzzle, Meter& meter);

}  // namespace make24::reply
