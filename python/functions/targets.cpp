#include "make24/records/targets.hpp"

#include <string>

#include "binding/call.hpp"

namespace make24::python {
namespace {

void require_short_enough_to_list(Range range) {
  if (range.size() <= max_range_size) return;
  const std::string limit = std::to_string(max_range_size);
  throw InputError(
      "the range is past the limit of " + limit + " targets to list; count=True takes more",
      "too_many_targets", {{"limit", limit}});
}

void sort_targets(const Call& call) {
  const Range range = call["range"].range();
  const bool count = call["count"].flag();
  const TargetOptions options{.expressions = call["expressions"].flag()};
  if (count && options.expressions) {
    throw InputError("give only one of expressions and count", "conflicting_options",
                     {{"choice", "expressions"}, {"other", "count"}});
  }
  if (!count) require_short_enough_to_list(range);
  const Puzzle hand = call.puzzle();
  const TargetSet set = call.run([&](const Budget& budget) {
    return TargetSet(hand.numbers, range, hand.rules, options, budget);
  });
  if (count) {
    call.result().whole(set.count());
  } else {
    write_record(call.result(), "Targets", set);
  }
}

void find_first_gap(const Call& call) {
  const auto start = call["start"].number().to_fraction();
  if (!start || start->denominator != 1) call["start"].refuse("a whole number for start");
  const Puzzle hand = call.puzzle();
  call.result().whole(call.run([&](const Budget& budget) {
    return first_gap(hand.numbers, start->numerator, hand.rules, budget);
  }));
}

const Functions targets_functions{{"targets", sort_targets}, {"first_gap", find_first_gap}};

}  // namespace
}  // namespace make24::python
