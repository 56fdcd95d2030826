#include "check/chain.hpp"

#include "core/arithmetic.hpp"
#include "core/text/characters.hpp"

namespace make24 {
namespace {

// Whether the decimal `written` is off by less than one in its last place. It only words a reason.
bool is_rounded(const std::string& written, const Number& error) {
  const std::size_t point = written.find('.');
  if (point == std::string::npos) return false;
  Number scaled = magnitude(error);
  for (std::size_t i = point + 1; i < written.size() && is_digit(written[i]) && scaled < 1; ++i) {
    scaled = scaled * 10;
  }
  return scaled < 1;
}

// In `.4 = 2/5` and `-.2 = -1/5` the decimal is the work, and the fraction only its result.
bool is_lone_decimal(Terms side) {
  const auto is_decimal = [](const Term& term) {
    return term.kind == Term::Kind::number && !term.value.is_whole();
  };
  return form_of(side) == SideForm::number && std::any_of(side.begin(), side.end(), is_decimal);
}

}  // namespace

SideForm form_of(Terms side) {
  SideForm form = SideForm::number;
  for (const Term& term : side) {
    if (term.kind == Term::Kind::function || term.kind == Term::Kind::postfix) {
      return SideForm::calculation;
    }
    if (term.kind != Term::Kind::operation) continue;
    if (form == SideForm::fraction || term.op != Op::divide) return SideForm::calculation;
    form = SideForm::fraction;
  }
  return form;
}

std::pair<Terms, Terms> working_sides(Terms chain) {
  Terms first = take_side(chain);
  Terms last = first;
  while (!chain.empty()) {
    const Terms side = take_side(chain);
    const SideForm form = form_of(side);
    const SideForm fullest = form_of(last);
    const bool may_be_result = form == SideForm::fraction && is_lone_decimal(first);
    if (form > fullest && !may_be_result) first = side;
    if (form >= fullest) last = side;
  }
  return {first, last};
}

Claim::Claim(const Syntax& syntax, Terms chain, Terms work, const Rules& rules, Meter& meter)
    : syntax_(syntax), rules_(rules), meter_(meter), work_(work) {
  if (chain.size() == work.size()) return;
  while (!chain.empty()) {
    const Terms side = take_side(chain);
    if (side.data() == work.data()) continue;
    result_ = value_of(side, rules, meter);
    if (!result_) {
      undefined_ = side;
    } else if (first_.terms.empty()) {
      first_ = {side, *result_};
    } else if (differing_.terms.empty() && *result_ != first_.value) {
      differing_ = {side, *result_};
    }
  }
}

Fault Claim::fault(const std::optional<Number>& value) const {
  if (!undefined_.empty()) {
    Fault fault = why_no_value(undefined_, rules_, meter_);
    fault->text = syntax_.text_of(undefined_);
    return fault;
  }
  if (!value || first_.terms.empty()) return nullptr;
  const Side& wrong = first_.value == value ? differing_ : first_;
  if (wrong.terms.empty()) return nullptr;
  const bool rounded = form_of(wrong.terms) == SideForm::number && value->is_rational() &&
                       is_rounded(plain_text(syntax_.text_of(wrong.terms)), wrong.value - *value);
  return make_fault({.code = rounded ? Cause::Code::rounded : Cause::Code::false_equality,
                     .text = std::string(syntax_.text_of(work_)),
                     .value = value,
                     .expected = wrong.value});
}

void split_running_chains(Syntax& syntax, const Puzzle& puzzle, Meter& meter) {
  const Rules& rules = puzzle.rules;
  std::vector<Statement>& statements = syntax.statements;
  for (std::size_t index = 0; index < statements.size(); ++index) {
    if (!statements[index].is_chain) continue;
    const Statement whole = statements[index];
    Terms rest = syntax.terms_of(whole);
    const Terms work = take_side(rest);
    if (whole.refusal || count(rest, Term::Kind::equals) == 0 ||
        form_of(work) == SideForm::number ||
        count(work, Term::Kind::number) >= puzzle.numbers.size()) {
      continue;
    }
    const std::optional<Number> value = value_of(work, rules, meter);
    for (Terms side = take_side(rest); !rest.empty(); side = take_side(rest)) {
      if (side.size() < 3 || side[0].kind != Term::Kind::number || side[0].value != value) continue;
      // Where the work may be complete, `24 * 1` is taken to restate it.
      if ((may_leave_cards(rules) || rules.join) && value_of(side, rules, meter) == value) continue;
      const std::size_t cut = side.data() - syntax.terms.data();
      statements[index].last = cut + 1;
      statements.insert(statements.begin() + index + 1, {cut, whole.last, true});
      break;
    }
  }
}

}  // namespace make24
