// Python's arguments as the library's types. nanobind's own refusal is a TypeError that lists
// signatures, so what a user passes comes in as a handle, and is refused here by its name.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <limits>

#include "make24/budget.hpp"
#include "make24/puzzle.hpp"

namespace make24::python {

namespace nb = nanobind;
using namespace nb::literals;

// What cannot be read as asked throws InputError. `wanted` is such as "a list of hands".
class Argument {
 public:
  Argument(nb::handle object, std::string_view name) : object_(nb::borrow(object)), name_(name) {}

  nb::handle object() const { return object_; }
  bool is_given() const { return !object_.is_none(); }
  bool is_text() const { return nb::isinstance<nb::str>(object_); }
  // Iterable, but not text, bytes or a dict, whose items would pass for numbers.
  bool is_collection() const;

  std::string_view text(std::string_view wanted = "text") const;
  bool flag() const;
  double real() const;
  Number number() const;
  // A number, text or Python range, as the library reads ranges: with both ends included.
  std::string range_text() const;
  Range range() const { return Range::parse(range_text()); }
  nb::tuple items(std::string_view wanted) const;
  // Any one value is an answer: a model may give None, or text with half of a surrogate pair.
  std::string_view answer();

  template <class Whole>
  Whole whole(Whole least) const {
    return static_cast<Whole>(whole_within(least, std::numeric_limits<Whole>::max()));
  }

  [[noreturn]] void refuse(std::string_view wanted) const;

 private:
  std::uint64_t whole_within(std::uint64_t least, std::uint64_t most) const;

  nb::object object_;
  std::string_view name_;
};

// Takes a keyword out of the dict. It is None if it was not there.
Argument take(const nb::dict& keywords, const char* name);

// The keywords of make24.Options. They change the rules from `start`.
struct Options {
  explicit Options(const nb::dict& keywords, const Rules& start = {});

  Puzzle puzzle(nb::handle numbers, nb::handle target) const;

  Rules rules;
  Budget budget{.threads = 0};
};

// Sets the numbers and the target, and keeps the rules.
void read_puzzle(nb::handle numbers, nb::handle target, Puzzle& puzzle);

}  // namespace make24::python
