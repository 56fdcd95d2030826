#include "make24/records/solve.hpp"

#include "commands/command.hpp"
#include "commands/shared_options.hpp"
#include "output/terminal.hpp"

namespace make24::cli {
namespace {

class SolveCommand : public Command {
 public:
  void declare(CommandLine& line) override {
    declare_target(line, options_.target);
    declare_method(line, solving_.method);
    line.flag("--all", solving_.all, "List the distinct solutions, the plainest first");
    line.whole<std::size_t>("--limit", solving_.limit, 1, "List at most N solutions");
    line.flag("--steps", steps_, "Show each step");
    line.flag("--nearest", nearest_, "If there is no solution, come as close as possible");
    declare_search_trace(line);
    declare_puzzles(line, options_);
    line.afterwards([&] {
      options_.rules.nearest |= nearest_;
      solving_.all |= solving_.limit != 0;
      solving_.quick = options_.from_file() && !solving_.search_trace;
      if (solving_.all && solving_.method != Method::automatic) {
        line.refuse("--all has a search of its own, and takes no --method");
      }
    });
  }

  Status run() override {
    const std::string scope = scope_of_proof(options_.rules);
    no_solution_ = scope.empty() ? "no solution" : "no solution " + scope;
    const auto handle = [this](const Row& row, const Budget& budget, Output& out) {
      const Findings found = investigate(row.puzzle, solving_, budget);
      // A row of a file is whole or undecided. A single list is printed as far as it came.
      if (found.stopped && (options_.from_file() || (out.wants_records() && !interrupted()))) {
        throw BudgetError(*found.stopped);
      }
      write(row, found, out);
      if (!found.stopped) return found.solution.has_value();
      out.print();
      throw BudgetError(*found.stopped);
    };
    const Status status = run_puzzles(options_, record_shape(), handle);
    // A solution stays one line, for scripts. Records have the scope in a field.
    const bool shows_fewest =
        options_.rules.fewest && (status == status_yes || options_.from_file());
    if (shows_fewest && options_.output.is_text() && !scope.empty())
      complain("the fewest numbers " + scope);
    return status;
  }

 private:
  void declare_search_trace(CommandLine& line) {
    line.flag("--search-trace", "Write a search with dead ends, as a person might");
    line.whole<int>("--dead-ends", trace_.dead_ends, 0, "In that search (default 3)");
    line.whole<std::uint64_t>("--seed", trace_.seed, 0, "Of that search (default 0)");
    line.afterwards([&] {
      if (line.given("--search-trace")) {
        solving_.search_trace = trace_;
      } else if (line.given("--dead-ends") || line.given("--seed")) {
        line.refuse("--dead-ends and --seed go with --search-trace");
      }
      if (trace_.dead_ends > max_dead_ends) {
        line.refuse("--dead-ends takes at most " + std::to_string(max_dead_ends));
      }
    });
  }

  RecordShape record_shape() const {
    RecordShape shape{.undecided = {"solvable", "expression"}};
    if (options_.rules.nearest) shape.occasional = {"nearest.value", "nearest.expression"};
    if (options_.rules.nearest && steps_) shape.occasional.emplace_back("nearest.steps");
    if (options_.rules.fewest) shape.occasional.emplace_back("cards_used");
    return shape;
  }

  void write(const Row& row, const Findings& found, Output& out) const {
    if (!out.wants_records()) return append_text(found, out.text());
    write_fields(begin_record(row, out), found, steps_);
    out.end_record();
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
    if (found.search_trace) {
      for (const char character : *found.search_trace) {
        out += character == '\n' ? std::string_view(separator) : std::string_view(&character, 1);
      }
    } else if (!found.solution) {
      out += no_solution_;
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
  SolveOptions solving_;
  SearchTraceOptions trace_;
  std::string no_solution_;
  bool steps_ = false;
  bool nearest_ = false;
};

}  // namespace

extern const CommandEntry solve_command{
    "solve", "Print a solution, or `no solution`",
    "  make24 3 3 8 8\n"
    "  make24 solve --all 2 4 8 10\n"
    "  make24 solve --rules countdown --steps 3 6 25 50 75 100 = 952\n"
    "  make24 solve --search-trace --dead-ends 2 4 7 8 8\n"
    "  make24 solve --input hands.csv --json\n",
    create<SolveCommand>};

}  // namespace make24::cli
