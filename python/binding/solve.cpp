// Solving, explaining and listing targets.

#include "make24/solve.hpp"

#include <nanobind/stl/optional.h>

#include "module.hpp"

namespace make24::python {
namespace {

template <class Value>
nb::object object_of(Writer& out, const Value& value) {
  return out.make(value);
}

nb::object object_of(Writer& out, const std::optional<Rating>& rating) {
  return rating ? out.make_record("Rating", rating) : nb::none();
}

// Its Step is worked out from `postfix` when it is asked for: a search reads few of them.
nb::object object_of(Writer& out, const NextStep& next) {
  out.open_record("NextStep");
  out.field("left", next.left);
  out.field("reachable", next.reachable);
  out.key("postfix");
  out.open_list();
  out.number(next.step.left);
  if (!is_unary(next.step.op)) out.number(next.step.right);
  out.text(std::string(1, symbol(next.step.op)));
  out.close_list();
  out.close_record();
  return out.take_last();
}

template <class Value>
nb::object object_of(Writer& out, const std::vector<Value>& values) {
  nb::list list;
  for (const Value& value : values) list.append(object_of(out, value));
  return list;
}

template <class Question>
nb::object ask(nb::handle numbers, nb::handle target, const nb::dict& keywords,
               const Question& question) {
  const Options options(keywords);
  const Puzzle puzzle = options.puzzle(numbers, target);
  Writer out(options.rules);
  return object_of(out, run(options, [&](auto& budget) { return question(puzzle, budget); }));
}

template <class Question>
void def_question(nb::module_& module, const char* name, Question question) {
  const auto ask_one = [=](nb::handle numbers, nb::handle target, const nb::dict& keywords) {
    return ask(numbers, target, keywords, question);
  };
  module.def(name, ask_one, "numbers"_a.none(), "target"_a.none(), "options"_a);
}

template <class Question>
void def_batch(nb::module_& module, const char* name, Question question) {
  const auto ask_many = [=](nb::handle hands, nb::handle target, const nb::dict& keywords) {
    const Options options(keywords);
    Writer out(options.rules);
    const auto work = [&](auto& puzzle, auto, auto& budget) { return question(puzzle, budget); };
    const auto make = [&](const auto& outcome) { return object_of(out, outcome); };
    return Rows(hands, target).map(options, work, make);
  };
  module.def(name, ask_many, "hands"_a.none(), "target"_a.none(), "options"_a);
}

nb::object solve_by(nb::handle numbers, nb::handle target, nb::handle method,
                    const nb::dict& keywords) {
  const Method chosen = parse_method(Argument(method, "method").text());
  return ask(numbers, target, keywords,
             [&](auto& puzzle, auto& budget) { return solve(puzzle, budget, chosen); });
}

nb::object list_distinct(nb::handle numbers, nb::handle target, nb::handle limit,
                         const nb::dict& keywords) {
  const std::size_t most = limit.is_none() ? 0 : Argument(limit, "limit").whole<std::size_t>(1);
  return ask(numbers, target, keywords, [&](const Puzzle& puzzle, const Budget& budget) {
    return distinct_solutions(puzzle, most, budget);
  });
}

nb::object sort_targets(nb::handle numbers, nb::handle target, bool expressions, bool count,
                        const nb::dict& keywords) {
  const Range range = Argument(target, "target").range();
  if (!count && range.size() > max_range_size) {
    const std::string limit = std::to_string(max_range_size);
    throw InputError(
        "the range is past the limit of " + limit + " targets to list; count=True takes more",
        "too_many_targets", {{"limit", limit}});
  }
  const Options options(keywords);
  const Puzzle hand = options.puzzle(numbers, nb::int_(0));
  const TargetSet set = run(options, [&](const Budget& budget) {
    return TargetSet(hand.numbers, range, hand.rules, {.expressions = expressions}, budget);
  });
  Writer out(options.rules);
  return count ? out.make(set.count()) : out.make_record("Targets", set);
}

std::int64_t read_end(const Argument& end) {
  const std::optional<std::int64_t> whole = end.number().to_int64();
  if (!whole) end.refuse("a whole number for start and end");
  return *whole;
}

nb::object find_gap(nb::handle numbers, nb::handle start, nb::handle end,
                    const nb::dict& keywords) {
  const std::int64_t first = read_end({start, "start"});
  std::optional<Range> range;
  if (!end.is_none()) range = Range{first, read_end({end, "end"})};
  return ask(numbers, nb::int_(0), keywords, [&](const Puzzle& hand, const Budget& budget) {
    return range ? first_gap(hand.numbers, *range, hand.rules, budget)
                 : first_gap(hand.numbers, first, hand.rules, budget);
  });
}

// The steps of an expression, from its cards and the symbols of its operators in postfix order.
nb::object steps_of(const nb::tuple& postfix) {
  std::vector<Expression> stack;
  for (const nb::handle object : postfix) {
    const Argument item(object, "postfix");
    if (!item.is_text()) {
      stack.emplace_back(item.number());
      continue;
    }
    const auto op = static_cast<Op>(op_symbols.find(item.text()));
    const Expression last = stack.at(stack.size() - 1);
    if (!is_unary(op)) stack.pop_back();
    Expression& top = stack.at(stack.size() - 1);
    top = is_unary(op) ? Expression(op, last) : Expression(top, op, last);
  }
  return Writer().make(stack.at(0).steps());
}

}  // namespace

void bind_solving(nb::module_& module) {
  const auto decide = [](auto& puzzle, auto& budget) { return solvable(puzzle, budget); };
  def_batch(module, "solve_many", [](auto& puzzle, auto& budget) { return solve(puzzle, budget); });
  def_batch(module, "solvable_many", decide);
  def_batch(module, "rate_many", rate);
  def_question(module, "solvable", decide);
  def_question(module, "rate", rate);
  def_question(module, "nearest", nearest);
  def_question(module, "hints", hints);
  def_question(module, "next_steps", next_steps);
  module.def("solve", solve_by, "numbers"_a.none(), "target"_a.none(), "method"_a.none(),
             "options"_a);
  module.def("solutions", list_distinct, "numbers"_a.none(), "target"_a.none(), "limit"_a.none(),
             "options"_a);
  module.def("targets", sort_targets, "numbers"_a.none(), "target"_a.none(), "expressions"_a,
             "count"_a, "options"_a);
  module.def("first_gap", find_gap, "numbers"_a.none(), "start"_a.none(), "end"_a.none(),
             "options"_a);
  module.def("steps", steps_of);
  module.def("describe", [](const nb::dict& given) { return describe(Options(given).rules); });
  module.def("search_bound",
             [](const nb::dict& given) { return search_bound(Options(given).rules); });
  module.def("scope_of_proof",
             [](const nb::dict& given) { return scope_of_proof(Options(given).rules); });
}

}  // namespace make24::python
