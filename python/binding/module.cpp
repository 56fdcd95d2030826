// make24._engine. The package's Python files give its functions their defaults, types and docs.

#include "module.hpp"

namespace make24::python {
namespace {

const char* cause_of(const BudgetError& error) {
  if (error.cause() == BudgetError::Cause::arithmetic) return "arithmetic";
  return error.cause() == BudgetError::Cause::memory ? "memory" : "time";
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  nb::object raised;
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    raised = error_object(error);
  } catch (const BudgetError& error) {
    raised = from_package("BudgetError")(decoded(error.what()), cause_of(error));
  }
  PyErr_SetObject(raised.type().ptr(), raised.ptr());
}

}  // namespace
}  // namespace make24::python

NB_MODULE(_engine, module) {
  using namespace make24::python;
  // Python need not free what is alive when it ends, and users could do nothing about the report.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(translate);
  module.attr("version") = MAKE24_VERSION;
  bind_solving(module);
  bind_checking(module);
  bind_dealing(module);
  bind_reading(module);
}
