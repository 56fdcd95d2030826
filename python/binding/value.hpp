#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <typeinfo>

#include "make24/puzzle.hpp"

struct _object;  // PyObject.

namespace make24::python {

// An argument from Python, or a part of one. What cannot be read as asked throws InputError, which
// becomes a ValueError. `wanted` says what it should be, such as "a list of hands".
class Value {
 public:
  // The caller keeps the object alive.
  Value(_object* object, std::string_view name) : object_(object), name_(name) {}

  _object* object() const { return object_; }

  bool is_none() const;
  bool is_text() const;
  bool is_range() const;
  // Iterable, but not text, bytes or a dict, whose items would pass for numbers.
  bool is_collection() const;

  // The view lasts as long as the object.
  std::string_view text(std::string_view wanted = "text") const;
  bool flag() const;
  double real() const;
  Number number() const;
  // A number, text or Python range, as the library reads ranges: with both ends included.
  std::string range_text() const;
  Range range() const { return Range::parse(range_text()); }
  // Any one value is an answer: a model may give None, or text with half of a surrogate pair. The
  // view lasts as long as the object and `spare`.
  std::string_view answer(std::string& spare) const;
  void for_each(std::string_view wanted, const std::function<void(Value)>& visit) const;
  void with_pair(std::string_view wanted, const std::function<void(Value, Value)>& visit) const;

  template <class Whole>
  Whole whole(Whole least) const {
    return static_cast<Whole>(whole_within(least, std::numeric_limits<Whole>::max()));
  }
  template <class Whole>
  Whole whole_or(Whole if_none, Whole least) const {
    return is_none() ? if_none : whole(least);
  }

  // What Result::hold() gave to Python.
  template <class Held>
  Held& held() const {
    return *static_cast<Held*>(held_pointer(typeid(Held).name()));
  }

  [[noreturn]] void refuse(std::string_view wanted) const;

 private:
  std::uint64_t whole_within(std::uint64_t least, std::uint64_t most) const;
  void* held_pointer(const char* type) const;

  _object* object_;
  std::string_view name_;
};

}  // namespace make24::python
