#include <csignal>
#include <string>

#include "commands/command.hpp"
#include "make24/error.hpp"
#include "output/terminal.hpp"

namespace make24::cli {
namespace {

Status run(int argc, char** argv) {
  try {
    return run_command({argv + 1, argv + argc});
  } catch (const InputError& error) {
    complain(error.what());
    return status_bad_input;
  } catch (const BudgetError& error) {
    complain(error.what());
  } catch (const std::bad_alloc&) {
    complain("out of memory: the system refused more");
  }
  return status_out_of_budget;
}

}  // namespace
}  // namespace make24::cli

// NOLINTNEXTLINE(bugprone-exception-escape): complain() has nothing left to write, so cannot throw.
int main(int argc, char** argv) {
  using namespace make24::cli;
  catch_signals();
  int status = status_bad_input;
  try {
    const int result = run(argc, argv);
    flush();
    status = result;
  } catch (const OutputError& error) {
    if (*error.what() != '\0') complain(std::string("cannot write the output: ") + error.what());
  }
  // Ending by the signal tells a calling shell script to stop too.
  if (interrupted()) std::raise(SIGINT);
  return status;
}
