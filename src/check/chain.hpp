// The sides of a chain of equalities.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "check/reading.hpp"
#include "core/text/parser.hpp"

namespace make24 {

// Removes the first side of `chain`, with the `=` after it, and returns it.
inline Terms take_side(Terms& chain) {
  std::size_t size = 0;
  while (size < chain.size() && chain[size].kind != Term::Kind::equals) ++size;
  const Terms side = chain.first(size);
  chain = chain.subspan(std::min(size + 1, chain.size()));
  return side;
}

inline std::size_t count(Terms terms, Term::Kind kind) {
  return std::count_if(terms.begin(), terms.end(),
                       [&](const Term& term) { return term.kind == kind; });
}

// What a side does: it states `-3`, states or calculates `8/3`, or calculates.
enum class SideForm { number, fraction, calculation };
SideForm form_of(Terms side);

// The first and the last of the sides that may do the work, which are often the same. A side that
// only states a number, such as `24` or `-8/3`, does it only if none does more.
std::pair<Terms, Terms> working_sides(Terms chain);

// What the other sides of a chain say that its side `work` comes to.
class Claim {
 public:
  Claim(const Syntax& syntax, Terms chain, Terms work, const Rules& rules, Meter& meter);

  // The value of the last of them, if there is one.
  const std::optional<Number>& result() const { return result_; }
  // What is wrong with them, given the true value.
  Fault fault(const std::optional<Number>& value) const;

 private:
  struct Side {
    Terms terms{};
    Number value{};
  };

  const Syntax& syntax_;
  const Rules& rules_;
  Meter& meter_;
  Terms work_;
  Side first_;
  Side differing_;  // The first whose value is not that of first_.
  Terms undefined_;
  std::optional<Number> result_;
};

// Cuts `1 + 2 = 3 + 3 = 6`, where each side works on from the last result, into its steps.
void split_running_chains(Syntax& syntax, const Puzzle& puzzle, Meter& meter);

}  // namespace make24
