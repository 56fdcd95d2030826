// What the words of a reply say about its arithmetic and about the puzzle, in English or Chinese.
#pragma once

#include "check/reply/clauses.hpp"
#include "make24/number.hpp"

namespace make24::reply {

inline constexpr std::size_t bytes_read_for_claim = 1024;  // From the end of a text.

// Whether the text says that the puzzle cannot be solved, and does not deny, doubt or ask it.
bool claims_no_solution(Text text);
// Whether it says nothing else.
bool is_bare_claim(Text text);
// Whether it says that there is a solution after all.
bool claims_solution(Text text);
// Whether its last sentence is a condition such as `If there is none, write`, or an example.
bool ends_in_condition(Text lead);
// Whether it has a `but`, an `if` or a negative word, other than in such a claim.
bool has_reservation(Text text);

// Whether the line only takes leave, as `Let me know if …` does.
bool is_courtesy(Text line);

// These look at the words just before an expression.
bool rejects_what_follows(Text lead);  // `The answer is not`, `Wrong answer:`
bool is_tentative(Text lead);          // `Let me try`, `What about`
bool announces(Text lead);             // `One solution is`, `Here it is:`
bool ends_in_or(Text lead);
bool leads_to_check(Text lead);  // `Let me verify the`

// These look at the words just after one.
bool concludes(Text rest);  // A stop, or `is the answer`.
// The words that reject it or give up, such as `≠`, `does not work` or `Wait, that is wrong`;
// empty if there are none.
Text objection_in(Text rest, const Number& target, bool first_sentence_only);
// Whether they only lead on to another guess: `,` or `or perhaps`.
bool only_links(Text gap);
bool offers_choice(Text gap);  // `or`, `maybe`

}  // namespace make24::reply
