#include "make24/records/rate.hpp"

namespace make24 {

void write_value(FieldWriter& out, Level level) { out.text(name(level)); }

void write_value(FieldWriter& out, const Rating::Reason& reason) {
  if (!out.detailed()) return out.text(reason.to_string());
  out.open_record("Reason");
  out.field("code", name(reason.code));
  out.field("text", reason.to_string());
  out.field("step", reason.step);
  out.close_record();
}

void write_fields(FieldWriter& out, const std::optional<Rating>& rating) {
  if (!rating) {
    out.field("difficulty", std::nullopt);
    out.field("level", std::nullopt);
    out.field("reasons", std::vector<std::string_view>{"There is no solution."});
    out.field("needs", std::nullopt);
    out.field("needs_fractions", std::nullopt);
    return;
  }
  out.field("difficulty", rating->difficulty);
  out.field("level", rating->level);
  out.field("reasons", rating->reasons);
  if (out.detailed()) out.field("solution", rating->solution);
  if (rating->needs.empty()) {
    out.field("needs", std::nullopt);
  } else {
    out.field("needs", rating->needs);
  }
  out.field("needs_fractions", rating->needs_fractions);
}

}  // namespace make24
