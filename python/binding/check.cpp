// Judging answers, and summing up their verdicts.

#include <nanobind/stl/optional.h>

#include "make24/text.hpp"
#include "module.hpp"

namespace make24::python {
namespace {

// Python's Verdict lists the library's in their order, and then this one.
constexpr std::size_t undecided = std::size(all_verdicts);

Extract read_extract(const Argument& value) {
  if (value.is_text()) return parse_extract(value.text());
  return value.flag() ? Extract::automatic : Extract::none;
}

Trace read_trace(const Argument& value) {
  if (value.is_text()) return parse_trace(value.text());
  return value.is_given() && value.flag() ? Trace::steps : Trace::none;
}

CheckResult check_one(nb::handle answer, nb::handle numbers, nb::handle target, nb::handle extract,
                      nb::handle trace, bool must_close, const nb::dict& keywords) {
  const CheckOptions how{read_extract({extract, "extract"}), read_trace({trace, "trace"}),
                         must_close};
  const Options options(keywords);
  const Puzzle puzzle = options.puzzle(numbers, target);
  Argument reply(answer, "answer");
  const std::string_view text = reply.answer();
  return run(options, [&](const Budget& budget) { return check(text, puzzle, how, budget); });
}

nb::list check_many(nb::handle answers, nb::handle hands, nb::handle target, nb::handle extract,
                    const nb::tuple& verdicts, const nb::dict& keywords) {
  const CheckOptions how{.extract = read_extract({extract, "extract"})};
  const auto judge = [&](const Puzzle& puzzle, std::string_view answer, const Budget& budget) {
    try {
      return static_cast<std::size_t>(check(answer, puzzle, how, budget).verdict);
    } catch (const BudgetError& error) {
      if (error.cause() == BudgetError::Cause::cancelled) throw;
      return undecided;
    }
  };
  const auto make = [&](std::size_t place) { return nb::handle(verdicts[place]); };
  const Rows rows(hands, target);
  return rows.map(Options(keywords), judge, make, rows.column(answers, "answers"));
}

std::string write_search(nb::handle numbers, nb::handle target, const nb::dict& keywords) {
  const SearchTraceOptions how{.dead_ends = take(keywords, "dead_ends").whole<int>(0),
                               .seed = take(keywords, "seed").whole<std::uint64_t>(0)};
  const Options options(keywords);
  const Puzzle puzzle = options.puzzle(numbers, target);
  return run(options, [&](const Budget& budget) { return search_trace(puzzle, how, budget); });
}

std::optional<Verdict> read_verdict(Argument given) {
  const std::string_view text = given.answer();
  for (const Verdict verdict : all_verdicts) {
    if (name(verdict) == text) return verdict;
  }
  if (text == "undecided") return std::nullopt;
  throw InputError("expected a verdict, but got " + in_quotes(text), "unknown_verdict",
                   {{"text", std::string(text)}});
}

nb::object group_of(Puzzle puzzle, const Argument& group_by) {
  if (!group_by.is_given()) return nb::none();
  if (group_by.text() == "cards") return nb::int_(puzzle.numbers.size());
  if (group_by.text() != "puzzle") {
    group_by.refuse("'puzzle', 'cards' or a value for each answer for group_by");
  }
  if (!puzzle.rules.keep_order) std::sort(puzzle.numbers.begin(), puzzle.numbers.end());
  std::string text;
  for (const Number& number : puzzle.numbers) text += number.to_string() + " ";
  return decoded(text + "= " + puzzle.target.to_string());
}

// The Summary of each group, in the order of first appearance.
nb::dict summarize(nb::handle verdicts, nb::handle hands, nb::handle target, nb::handle groups,
                   const nb::dict& keywords) {
  const Rows rows(hands, target);
  const nb::tuple given = rows.column(verdicts, "verdicts");
  const Argument group_by(groups, "group_by");
  std::optional<nb::tuple> labels;
  if (group_by.is_collection()) labels = rows.column(groups, "groups");
  nb::dict summaries;
  if (!group_by.is_given()) summaries[nb::none()] = Summary();
  Puzzle puzzle{.rules = Options(keywords).rules};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    at_row(row, [&] {
      rows.read(row, puzzle);
      validate(puzzle);
      const nb::object group = labels ? nb::object((*labels)[row]) : group_of(puzzle, group_by);
      if (!summaries.contains(group)) summaries[group] = Summary();
      nb::cast<Summary&>(summaries[group]).add(puzzle, read_verdict({given[row], "verdict"}));
    });
  }
  return summaries;
}

nb::object summary_fields(const Summary& summary, const std::optional<nb::list>& wanted) {
  if (!wanted) return Writer().make_record("", summary, summary.usual_ks());
  std::vector<std::int64_t> ks;
  for (const nb::handle k : *wanted) {
    ks.push_back(Argument(k, "k").whole<std::int64_t>(1));
    summary.pass_at(ks.back());  // It throws if k is too large, where the field would be null.
  }
  return Writer().make_record("", summary, ks);
}

}  // namespace

void bind_checking(nb::module_& module) {
  // All but the verdict waits in C++ until it is asked for, which a reward seldom does.
  nb::class_<CheckResult>(module, "Checked")
      .def_prop_ro("verdict", [](const CheckResult& self) { return int(self.verdict); })
      .def("details",
           [](const CheckResult& self) { return Writer().make_record("Details", self); });
  nb::class_<Summary>(module, "Totals").def("fields", summary_fields, "k"_a.none());
  module.def("check", check_one, "answer"_a.none(), "numbers"_a.none(), "target"_a.none(),
             "extract"_a.none(), "trace"_a.none(), "must_close"_a, "options"_a);
  module.def("check_many", check_many, "answers"_a.none(), "hands"_a.none(), "target"_a.none(),
             "extract"_a.none(), "verdicts"_a, "options"_a);
  module.def("search_trace", write_search, "numbers"_a.none(), "target"_a.none(), "options"_a);
  module.def("summarize", summarize, "verdicts"_a.none(), "hands"_a.none(), "target"_a.none(),
             "groups"_a.none(), "options"_a);
}

}  // namespace make24::python
