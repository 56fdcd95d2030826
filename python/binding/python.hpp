// pybind11 is slow to compile, so only the files of this folder include it.
#pragma once

#include <pybind11/pybind11.h>

#include <string_view>
#include <vector>

#include "binding/result.hpp"

namespace make24::python {

namespace py = pybind11;

// Takes over a new reference, as Python's C functions return them.
inline py::object checked(PyObject* made) {
  if (made == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(made);
}

// Bytes that are not UTF-8 become U+FFFD.
inline py::object decoded(std::string_view text) {
  return checked(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

// An attribute of make24._results.
py::object from_results(const char* name);

// Calls `write`, and returns the one value that it wrote.
py::object build_result(const std::function<void(Result&)>& write);

}  // namespace make24::python
