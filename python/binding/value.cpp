#include "binding/value.hpp"

#include <cmath>

#include "binding/python.hpp"
#include "make24/error.hpp"

namespace make24::python {
namespace {

// Past 2^53 a float may already be another number than the one that was meant.
std::optional<std::int64_t> whole_float(py::handle object) {
  constexpr double exact_below = 9007199254740992.0;
  if (!py::hasattr(object, "is_integer")) return std::nullopt;
  const double value = py::float_(py::reinterpret_borrow<py::object>(object));
  if (std::trunc(value) != value || std::fabs(value) >= exact_below) return std::nullopt;
  return static_cast<std::int64_t>(value);
}

}  // namespace

void Value::refuse(std::string_view wanted) const {
  const py::object reprlib = py::module_::import("reprlib");
  const auto shown = reprlib.attr("repr")(py::handle(object_)).cast<std::string>();
  throw InputError("expected " + std::string(wanted) + ", but got " + shown, "bad_argument",
                   {{"name", std::string(name_)}, {"text", shown}});
}

bool Value::is_none() const { return object_ == Py_None; }
bool Value::is_text() const { return PyUnicode_Check(object_) != 0; }
bool Value::is_range() const { return PyRange_Check(object_) != 0; }

bool Value::is_collection() const {
  if (is_text() || PyBytes_Check(object_) || PyByteArray_Check(object_) || PyDict_Check(object_)) {
    return false;
  }
  return py::isinstance<py::iterable>(object_);
}

std::string_view Value::text(std::string_view wanted) const {
  if (!is_text()) refuse(wanted);
  Py_ssize_t size = 0;
  const char* const characters = PyUnicode_AsUTF8AndSize(object_, &size);
  if (characters == nullptr) throw py::error_already_set();
  return {characters, static_cast<std::size_t>(size)};
}

bool Value::flag() const {
  py::detail::make_caster<bool> caster;
  if (!caster.load(object_, false)) refuse("True or False for " + std::string(name_));
  return static_cast<bool>(caster);
}

double Value::real() const {
  py::detail::make_caster<double> caster;
  if (!caster.load(object_, true)) refuse("a number for " + std::string(name_));
  return caster;
}

std::uint64_t Value::whole_within(std::uint64_t least, std::uint64_t most) const {
  py::detail::make_caster<std::uint64_t> caster;
  // The caster takes no NumPy integer for an unsigned type.
  const auto whole = py::reinterpret_steal<py::object>(PyNumber_Index(object_));
  if (!whole) PyErr_Clear();
  if (whole && caster.load(whole, false)) {
    const std::uint64_t value = caster;
    if (value >= least && value <= most) return value;
  }
  refuse("a whole number from " + std::to_string(least) + " to " + std::to_string(most) + " for " +
         std::string(name_));
}

Number Value::number() const {
  constexpr std::string_view wanted = "an exact number (int, Fraction or str)";
  if (PyLong_CheckExact(object_)) {
    int overflow = 0;
    const std::int64_t whole = PyLong_AsLongLongAndOverflow(object_, &overflow);
    if (overflow != 0) refuse("a number of at most 18 digits");
    return whole;
  }
  if (is_text()) return Number::parse(text());
  if (PyBool_Check(object_)) refuse(wanted);
  if (PyIndex_Check(object_)) {
    const auto whole = py::reinterpret_steal<py::object>(PyNumber_Index(object_));
    if (whole) return Value(whole.ptr(), name_).number();
    PyErr_Clear();
  }
  const py::handle handle = object_;
  if (py::hasattr(handle, "denominator")) {
    const py::object numerator = handle.attr("numerator");
    const py::object denominator = handle.attr("denominator");
    return Value(numerator.ptr(), name_).number() / Value(denominator.ptr(), name_).number();
  }
  if (const auto whole = whole_float(handle)) return *whole;
  refuse(wanted);
}

std::string Value::range_text() const {
  if (is_text()) return std::string(text());
  if (!is_range() && is_collection()) refuse("a number, a range() or text such as '1..10'");
  if (!is_range()) return number().to_string();
  const auto part = [&](const char* attribute) {
    const py::object value = py::handle(object_).attr(attribute);
    return Value(value.ptr(), name_).number();
  };
  if (part("step") != 1) refuse("a range with a step of 1");
  return part("start").to_string() + ".." + (part("stop") - 1).to_string();
}

std::string_view Value::answer(std::string& spare) const {
  if (is_text()) {
    Py_ssize_t size = 0;
    if (const char* const characters = PyUnicode_AsUTF8AndSize(object_, &size)) {
      return {characters, static_cast<std::size_t>(size)};
    }
    PyErr_Clear();
  }
  if (is_none()) return {};
  // Printed, a list of messages would put the user's words among the assistant's.
  if (is_collection() || PyDict_Check(object_)) refuse("text for an answer");
  auto bytes = py::reinterpret_borrow<py::object>(object_);
  if (!PyBytes_Check(object_)) bytes = py::str(bytes).attr("encode")("utf-8", "replace");
  spare = bytes.cast<std::string>();
  return spare;
}

void Value::for_each(std::string_view wanted, const std::function<void(Value)>& visit) const {
  if (!is_collection()) refuse(wanted);
  for (const py::handle item : py::handle(object_)) visit(Value(item.ptr(), name_));
}

void Value::with_pair(std::string_view wanted,
                      const std::function<void(Value, Value)>& visit) const {
  if (PySequence_Check(object_) == 0 || is_text() || py::len(object_) != 2) refuse(wanted);
  const py::object first = checked(PySequence_GetItem(object_, 0));
  const py::object second = checked(PySequence_GetItem(object_, 1));
  visit(Value(first.ptr(), name_), Value(second.ptr(), name_));
}

void* Value::held_pointer(const char* type) const {
  void* const pointer = PyCapsule_GetPointer(object_, type);
  if (pointer == nullptr) throw py::error_already_set();
  return pointer;
}

}  // namespace make24::python
