#include "make24/records/targets.hpp"

#include "binding/call.hpp"

namespace make24::python {
namespace {

void sort_targets(const Call& call) {
  const Range range = call["range"].range();
  const Puzzle hand = call.puzzle();
  const Targets sorted = call.run(
      [&](const Budget& budget) { return targets(hand.numbers, range, hand.rules, budget); });
  write_record(call.result(), "Targets", sorted);
}

const Functions targets_functions{{"targets", sort_targets}};

}  // namespace
}  // namespace make24::python
