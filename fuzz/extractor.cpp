#include "answer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace make24;
  using fuzzing::require;
  const std::string_view reply(reinterpret_cast<const char*>(data), size);
  const Puzzle puzzle = fuzzing::puzzle_for(size);

  // A stricter mode gives no credit that a looser one withholds.
  bool had_credit = false;
  for (const Extract mode : {Extract::strict, Extract::tag, Extract::automatic}) {
    const bool has_credit = fuzzing::check_soundly(reply, puzzle, mode).correct();
    require(has_credit || !had_credit);
    had_credit = has_credit;
  }
  require(had_credit || !fuzzing::check_soundly(reply, puzzle, Extract::marked).correct());

  const CheckResult search = check(reply, puzzle, {.trace = Trace::search});
  for (std::size_t index = 0; index < search.steps.size(); ++index) {
    const TracedStep& step = search.steps[index];
    require(step.from <= index && (step.valid || !step.reachable));
  }
  return 0;
}
