#include "make24/records/hint.hpp"

#include "commands/command.hpp"
#include "commands/shared_options.hpp"
#include "make24/error.hpp"
#include "make24/records/solve.hpp"

namespace make24::cli {
namespace {

class HintCommand : public Command {
 public:
  void declare(CommandLine& line) override {
    declare_target(line, options_.target);
    line.whole<int>("--level", level_, 1, "How much to give away, from 1 to 4");
    declare_puzzles(line, options_);
  }

  Status run() override {
    if (level_ > 4U) throw InputError("--level goes from 1 to 4");
    const std::string scope = scope_of_proof(options_.rules);
    const auto handle = [&](const Row& row, const Budget& budget, Output& out) {
      std::vector<Hint> shown = hints(row.puzzle, budget);
      const bool is_impossible = shown.front().code == Hint::Code::impossible;
      const std::size_t all = shown.size();
      // A person gets the least by default; a program gets all, and chooses.
      const std::size_t level = level_.value_or(out.wants_records() ? all : 1);
      if (level < all) shown.resize(level);
      if (out.wants_records()) {
        FieldWriter& record = begin_record(row, out);
        write_fields(record, shown);
        write_scope(record, options_.rules);
        out.end_record();
      } else if (is_impossible && !scope.empty()) {
        out.text() += "It cannot be done " + scope + ".\n";
      } else {
        append_text(shown, out.text());
        if (level < all && !options_.from_file()) {
          out.text() += "(For more, use --level " + std::to_string(level + 1) + ".)\n";
        }
      }
      return !is_impossible;
    };
    return run_puzzles(options_, {.undecided = {"hints"}}, handle);
  }

 private:
  void append_text(const std::vector<Hint>& shown, std::string& out) const {
    const char separator = options_.from_file() ? ' ' : '\n';
    for (const Hint& hint : shown) {
      out += hint.to_string() + separator;
      if (hint.strategy) out += hint.strategy->to_string() + separator;
    }
    out.back() = '\n';
  }

  PuzzleOptions options_;
  std::optional<std::size_t> level_;
};

}  // namespace

extern const CommandEntry hint_command{"hint", "Give hints that reveal more and more",
                                       "  make24 hint 3 3 8 8\n"
                                       "  make24 hint 3 3 8 8 --level 3\n"
                                       "  make24 hint --input hands.txt --json\n",
                                       create<HintCommand>};

}  // namespace make24::cli
