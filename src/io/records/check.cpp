// Verdicts on answers, and their summary.

#include "make24/records/check.hpp"

#include "make24/records/summary.hpp"

namespace make24 {

void write_value(FieldWriter& out, const Cause& cause) {
  if (!out.detailed()) return out.text(name(cause.code));
  out.open_record("Cause");
  out.field("code", name(cause.code));
  out.field("reason", cause.to_string());
  out.field("step", cause.step);
  out.field("position", cause.position);
  out.field("text", cause.text);
  out.field("value", cause.value);
  out.field("expected", cause.expected);
  out.field("unused", cause.unused);
  out.field("overused", cause.overused);
  out.field("unknown", cause.unknown);
  out.field("partly_used", cause.partly_used);
  out.close_record();
}

namespace {

void write_step(FieldWriter& out, const TracedStep& step, bool is_of_search) {
  out.open_record("TracedStep");
  out.field("text", step.text);
  out.field("valid", step.valid);
  out.field("reachable", step.reachable);
  out.field("left", step.left);
  out.field("reason", step.cause.to_string());
  if (out.detailed()) out.field("cause", step.cause);
  const bool has_scope = step.cause.code == Cause::Code::dead_end && !step.cause.text.empty();
  if (has_scope && !out.detailed()) out.field("scope", step.cause.text);
  if (is_of_search) {
    out.field("from", step.from);
    out.field("left_ok", step.left_ok);
  }
  out.close_record();
}

}  // namespace

void write_value(FieldWriter& out, const TracedStep& step) {
  write_step(out, step, out.detailed());
}

void write_fields(FieldWriter& out, const CheckResult& result, const CheckOptions& options) {
  out.field("verdict", name(result.verdict));
  out.field("reason", result.reason());
  out.field("value", result.value);
  out.field("cause", result.cause);
  if (out.detailed()) {
    out.field("answer", result.answer);
    out.field("steps", result.steps);
    out.field("first_wrong_step", result.first_wrong_step);
    return;
  }
  if (result.cause.code == Cause::Code::no_solution) {
    if (result.cause.value) out.field("max_value", *result.cause.value);
    if (!result.cause.text.empty()) out.field("scope", result.cause.text);
  }
  if (options.extract != Extract::none) {
    out.key("extracted");
    result.answer.empty() ? out.null() : out.text(result.answer);
  }
  if (options.trace != Trace::none) {
    out.key("steps");
    out.open_list();
    for (const TracedStep& step : result.steps)
      write_step(out, step, options.trace == Trace::search);
    out.close_list();
    out.key("first_wrong_step");
    result.first_wrong_step ? write_value(out, *result.first_wrong_step + 1) : out.null();
  }
}

void write_fields(FieldWriter& out, const Summary& summary, const std::vector<std::int64_t>& ks) {
  out.field("answers", summary.answers());
  out.field("puzzles", summary.puzzles());
  out.field("accuracy", summary.accuracy());

  out.key("verdicts");
  out.open_record("");
  for (const Verdict verdict : all_verdicts) out.field(name(verdict), summary.count(verdict));
  out.close_record();

  const auto ends = [](Summary::Interval range) { return std::vector{range.low, range.high}; };
  const std::int64_t largest_k = summary.largest_k();
  const auto for_each_k = [&](std::string_view field, const auto& figure_at) {
    out.key(field);
    out.open_record("");
    for (const std::int64_t k : ks) {
      const bool has_answers = k <= largest_k;
      out.field(std::to_string(k), has_answers ? std::optional(figure_at(k)) : std::nullopt);
    }
    out.close_record();
  };
  for_each_k("pass_at", [&](std::int64_t k) { return summary.pass_at(k); });
  out.field("interval", ends(summary.interval()));
  for_each_k("pass_at_interval", [&](std::int64_t k) { return ends(summary.pass_at_interval(k)); });
  out.field("undecided", summary.undecided());
}

}  // namespace make24
