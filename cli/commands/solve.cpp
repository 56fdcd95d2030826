#include "make24/records/solve.hpp"

#include "commands/command.hpp"
#include "commands/shared_options.hpp"
#include "make24/explain.hpp"

namespace make24::cli {
namespace {

class SolveCommand : public Command {
 public:
  void declare(CommandLine& line) override {
    declare_target(line, options_.target);
    declare_method(line, method_);
    line.flag("--all", all_, "List the distinct solutions, simplest first");
    line.whole<std::size_t>("--limit", limit_, 1, "List at most N solutions");
    line.flag("--steps", steps_, "Show each step");
    line.flag("--nearest", nearest_, "If there is no solution, come as close as possible");
    declare_puzzles(line, options_);
    line.afterwards([&] {
      options_.rules.nearest |= nearest_;
      all_ |= limit_ != 0;
      if (all_ && method_ != Method::automatic) {
        line.refuse("--all has a search of its own, and takes no --method");
      }
    });
  }

  Status run() override {
    const auto handle = [this](const Row& row, const Budget& budget, Output& out) {
      const Findings found = find(row.puzzle, budget);
      if (out.wants_records()) {
        write_fields(begin_record(row, out), found, steps_);
        out.end_record();
      } else {
        append_text(found, out.text());
      }
      return found.solution.has_value();
    };
    return run_puzzles(options_, {.undecided = {"solvable", "expression"}}, handle);
  }

 private:
  Findings find(const Puzzle& puzzle, const Budget& budget) const {
    Findings found;
    if (all_) {
      found.solutions = distinct_solutions(puzzle, limit_, budget);
      if (!found.solutions->empty()) found.solution = found.solutions->front();
    } else if (!puzzle.rules.nearest || !puzzle.target.is_whole() || method_ != Method::automatic) {
      // Otherwise nearest() starts with the target itself, and need not prove the same thing twice.
      found.solution = solve(puzzle, budget, method_);
    }
    if (found.solution || !puzzle.rules.nearest) return found;
    found.sought_nearest = true;
    found.nearest = nearest(puzzle, budget);
    if (found.nearest && found.nearest->value() == puzzle.target) {
      found.solution.swap(found.nearest);
    }
    return found;
  }

  void append_expression(const Expression& expression, std::string& out) const {
    out += expression.to_string();
    out += " = ";
    out += expression.value().to_string();
    if (!steps_) return;
    const char* separator = options_.from_file() ? ": " : "\n  ";
    for (const Step& step : expression.steps()) {
      out += separator + step.to_string();
      if (options_.from_file()) separator = ", ";
    }
  }

  void append_text(const Findings& found, std::string& out) const {
    const char* const separator = options_.from_file() ? "; " : "\n";
    if (!found.solution) {
      out += "no solution";
      if (found.nearest) {
        out += separator;
        out += "nearest: ";
        append_expression(*found.nearest, out);
      }
    } else if (found.solutions) {
      for (const Expression& solution : *found.solutions) {
        if (&solution != found.solutions->data()) out += separator;
        append_expression(solution, out);
      }
    } else {
      append_expression(*found.solution, out);
    }
    out += '\n';
  }

  PuzzleOptions options_;
  Method method_ = Method::automatic;
  bool all_ = false;
  std::size_t limit_ = 0;  // 0 for none.
  bool steps_ = false;
  bool nearest_ = false;
};

}  // namespace

extern const CommandEntry solve_command{
    "solve", "Print a solution, or `no solution`",
    "  make24 3 3 8 8\n"
    "  make24 solve --all 2 4 8 10\n"
    "  make24 solve --rules countdown --steps 3 6 25 50 75 100 = 952\n"
    "  make24 solve --input hands.csv --json\n",
    create<SolveCommand>};

}  // namespace make24::cli
