#include "arguments.hpp"

#include <cmath>

#include "make24/error.hpp"

namespace make24::python {
namespace {

// An int, or what stands for one without loss, such as a NumPy integer. Otherwise null.
nb::object as_index(nb::handle object) {
  nb::object index = nb::steal(PyNumber_Index(object.ptr()));
  if (!index) PyErr_Clear();
  return index;
}

bool set_rule(std::string_view key, const Argument& value, Rules& rules) {
  for (const RuleSwitch& rule : rule_switches()) {
    if (key != rule.name) continue;
    rules.*rule.member = value.flag();
    return true;
  }
  for (const RuleLimit& limit : rule_limits()) {
    if (key != limit.name) continue;
    if (value.is_given()) rules.*limit.member = value.whole<std::int64_t>(1);
    return true;
  }
  if (key == "ops") rules.ops = Ops::parse(value.text("operators such as '+-*'"));
  return key == "ops" || key == "rules";
}

}  // namespace

void Argument::refuse(std::string_view wanted) const {
  const auto shown = nb::cast<std::string>(nb::module_::import_("reprlib").attr("repr")(object_));
  throw InputError("expected " + std::string(wanted) + ", but got " + shown, "bad_argument",
                   {{"name", std::string(name_)}, {"text", shown}});
}

bool Argument::is_collection() const {
  if (nb::isinstance<nb::list>(object_) || nb::isinstance<nb::tuple>(object_)) return true;
  const bool is_bytes =
      nb::isinstance<nb::bytes>(object_) || nb::isinstance<nb::bytearray>(object_);
  if (is_text() || is_bytes || nb::isinstance<nb::dict>(object_)) return false;
  return nb::isinstance<nb::iterable>(object_);
}

std::string_view Argument::text(std::string_view wanted) const {
  std::string_view characters;
  if (!nb::try_cast(object_, characters)) refuse(wanted);
  return characters;
}

bool Argument::flag() const {
  bool value = false;
  if (nb::try_cast(object_, value)) return value;
  // NumPy has a bool of its own.
  if (!nb::hasattr(object_, "tolist") || !nb::try_cast(object_.attr("tolist")(), value)) {
    refuse("True or False for " + std::string(name_));
  }
  return value;
}

double Argument::real() const {
  double value = 0;
  if (!nb::try_cast(object_, value)) refuse("a number for " + std::string(name_));
  return value;
}

std::uint64_t Argument::whole_within(std::uint64_t least, std::uint64_t most) const {
  const nb::object index = as_index(object_);
  std::uint64_t value = 0;
  if (index && nb::try_cast(index, value) && value >= least && value <= most) return value;
  refuse("a whole number from " + std::to_string(least) + " to " + std::to_string(most) + " for " +
         std::string(name_));
}

Number Argument::number() const {
  constexpr std::string_view wanted = "an exact number (int, Fraction or str)";
  std::int64_t whole = 0;
  if (nb::try_cast(object_, whole, false)) return whole;
  if (is_text()) return Number::parse(text());
  if (nb::isinstance<nb::bool_>(object_)) refuse(wanted);
  if (const nb::object index = as_index(object_)) {
    if (!nb::try_cast(index, whole)) refuse("a number of at most 18 digits");
    return whole;
  }
  if (nb::hasattr(object_, "denominator")) {
    const Number numerator = Argument(object_.attr("numerator"), name_).number();
    return numerator / Argument(object_.attr("denominator"), name_).number();
  }
  if (!nb::hasattr(object_, "is_integer")) refuse(wanted);
  // Past 2^53 a float may already be another number than the one that was meant.
  const double value = real();
  if (std::trunc(value) != value || std::fabs(value) >= 0x1p53) refuse(wanted);
  return static_cast<std::int64_t>(value);
}

std::string Argument::range_text() const {
  if (is_text()) return std::string(text());
  if (!is_collection()) return number().to_string();
  if (!PyRange_Check(object_.ptr())) refuse("a number, a range() or text such as '1..10'");
  const auto part = [&](const char* name) { return Argument(object_.attr(name), name_).number(); };
  if (part("step") != 1) refuse("a range with a step of 1");
  return part("start").to_string() + ".." + (part("stop") - 1).to_string();
}

nb::tuple Argument::items(std::string_view wanted) const {
  if (!is_collection()) refuse(wanted);
  return nb::tuple(object());
}

std::string_view Argument::answer() {
  std::string_view characters;
  if (!is_given() || nb::try_cast(object_, characters)) return characters;
  // Printed, a list of messages would put the user's words among the assistant's.
  if (is_collection() || nb::isinstance<nb::dict>(object_)) refuse("text for an answer");
  if (!nb::isinstance<nb::bytes>(object_)) {
    object_ = nb::str(object()).attr("encode")("utf-8", "replace");
  }
  const auto bytes = nb::borrow<nb::bytes>(object_);
  return {bytes.c_str(), bytes.size()};
}

Argument take(const nb::dict& keywords, const char* name) {
  return {keywords.attr("pop")(name, nb::none()), name};
}

Options::Options(const nb::dict& keywords, const Rules& start) : rules(start) {
  if (nb::len(keywords) == 0) return;
  // The named rules come first, and the other options change them.
  if (keywords.contains("rules")) {
    rules = Rules::named(Argument(keywords["rules"], "rules").text("a name of rules"));
  }
  for (const auto& [keyword, object] : keywords) {
    const auto key = nb::cast<std::string_view>(keyword);
    const Argument value(object, key);
    if (key == "timeout") {
      budget.seconds = value.real();
      if (!(budget.seconds > 0)) value.refuse("a timeout above 0 seconds");
    } else if (key == "max_memory") {
      budget.memory_mib = value.whole<std::size_t>(1);
    } else if (key == "threads") {
      budget.threads = value.whole<unsigned>(0);
    } else if (!set_rule(key, value, rules)) {
      throw nb::type_error(("unexpected keyword argument '" + std::string(key) + "'").c_str());
    }
  }
  validate(rules);
}

Puzzle Options::puzzle(nb::handle numbers, nb::handle target) const {
  Puzzle read{.rules = rules};
  read_puzzle(numbers, target, read);
  return read;
}

void read_puzzle(nb::handle numbers, nb::handle target, Puzzle& puzzle) {
  const Argument hand(numbers, "numbers");
  puzzle.target = Argument(target, "target").number();
  if (!hand.is_collection()) {
    const std::string_view line = hand.text("a list of numbers, or text such as '3 3 8 8'");
    puzzle = Puzzle::parse(line, puzzle.target, puzzle.rules);
    return;
  }
  puzzle.numbers.clear();
  puzzle.numbers.reserve(6);
  const auto add = [&](nb::handle number) {
    // One too many is left for the library to refuse. This stops a hand that has no end.
    if (puzzle.numbers.size() > max_numbers) {
      hand.refuse("at most " + std::to_string(max_numbers) + " numbers");
    }
    if (std::int64_t whole = 0; nb::try_cast(number, whole, false)) {
      puzzle.numbers.emplace_back(whole);
    } else {
      puzzle.numbers.push_back(Argument(number, "numbers").number());
    }
  };
  if (nb::isinstance<nb::list>(numbers)) {  // An iterator would cost a third of a check.
    const auto list = nb::borrow<nb::list>(numbers);
    for (std::size_t place = 0; place < list.size(); ++place) add(list[place]);
  } else {
    for (const nb::handle number : numbers) add(number);
  }
}

}  // namespace make24::python
