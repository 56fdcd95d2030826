#include "binding/rows.hpp"
#include "make24/records/hint.hpp"
#include "make24/records/rate.hpp"

namespace make24::python {
namespace {

void give_hints(const Call& call) {
  const Puzzle puzzle = call.puzzle();
  write_value(call.result(), call.run([&](const Budget& budget) { return hints(puzzle, budget); }));
}

void write_rating(Result& result, const std::optional<Rating>& rating) {
  if (!rating) return result.null();
  write_record(result, "Rating", rating);
}

void rate_one(const Call& call) {
  const Puzzle puzzle = call.puzzle();
  write_rating(call.result(), call.run([&](const Budget& budget) { return rate(puzzle, budget); }));
}

void rate_many(const Call& call) {
  Rows(call).map([](const Puzzle& puzzle, std::string_view,
                    const Budget& budget) { return rate(puzzle, budget); },
                 [&](const std::optional<Rating>& rating) { write_rating(call.result(), rating); });
}

const Functions explain_functions{
    {"hints", give_hints}, {"rate", rate_one}, {"rate_many", rate_many}};

}  // namespace
}  // namespace make24::python
