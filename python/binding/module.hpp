#pragma once

#include "results.hpp"
#include "work.hpp"

namespace make24::python {

void bind_solving(nb::module_& module);
void bind_checking(nb::module_& module);
void bind_dealing(nb::module_& module);
void bind_reading(nb::module_& module);

}  // namespace make24::python
