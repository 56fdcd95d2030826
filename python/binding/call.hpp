// What a function of make24._engine works with. The functions are in ../functions, a file for each
// subject, and the Python files of the package give them their defaults, types and documentation.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "binding/result.hpp"
#include "binding/value.hpp"
#include "make24/budget.hpp"

namespace make24::python {

// One call, made as `_engine.name(options, keyword=value, ...)`. `options` is a make24.Options.
class Call {
 public:
  Call(_object* const* arguments, _object* keywords, Result& result);

  // None if the keyword is not given.
  Value operator[](std::string_view keyword) const;

  const Rules& rules() const { return rules_; }
  // The same options, with other rules than the classic ones to start from.
  Rules rules_from(Rules start) const;
  const Budget& budget() const { return budget_; }

  // From the keywords `numbers` and `target`.
  Puzzle puzzle() const { return puzzle((*this)["numbers"], (*this)["target"]); }
  Puzzle puzzle(Value numbers, Value target) const;

  Result& result() const { return result_; }

  // Returns work(budget), which must not touch Python: other threads may run, and Ctrl-C stops it.
  template <class Work>
  auto run(const Work& work) const {
    std::optional<decltype(work(budget_))> outcome;
    run_unlocked([&](const Budget& budget) { outcome.emplace(work(budget)); });
    return std::move(outcome).value();
  }
  void run_unlocked(const std::function<void(const Budget&)>& work) const;

 private:
  void read_options(Rules& rules, Budget& budget) const;

  _object* const* arguments_;
  _object* keywords_;
  Result& result_;
  Rules rules_{};
  Budget budget_{.threads = 0};
};

struct Function {
  const char* name;
  void (*run)(const Call& call);  // Writes one value to call.result().
};

// A file's constant of this type puts its functions in the module.
struct Functions {
  Functions(std::initializer_list<Function> functions);
};

}  // namespace make24::python
