#include "make24/records/check.hpp"

#include <mutex>

#include "commands/command.hpp"
#include "commands/shared_options.hpp"
#include "make24/error.hpp"
#include "make24/records/summary.hpp"
#include "output/verdict_text.hpp"

namespace make24::cli {
namespace {

class CheckCommand : public Command {
 public:
  void declare(CommandLine& line) override {
    declare_target(line, options_.target);
    line.text("-a,--answer", answer_, "TEXT", "The answer: an expression, or a list of steps");
    line.flag_with_choice(
        "--extract", extract_, {"auto", "tag"},
        "Find the final answer in a long reply; --extract=tag takes <answer> only");
    line.flag("--trace", how_.trace, "Judge each step");
    line.flag("--summary", summarize_, "With --input: accuracy, counts and pass@k");
    declare_puzzles(line, options_);
    line.afterwards([&] {
      if (extract_ == "auto") how_.extract = Extract::automatic;
      if (extract_ == "tag") how_.extract = Extract::tag;
      how_.unary_minus = options_.rules.unary_minus;
      if (summarize_) how_.trace = false;
    });
  }

  Status run() override {
    if (!options_.from_file() && !answer_) {
      throw InputError("no answer given: try make24 check 3 3 8 8 --answer '8/(3-8/3)'");
    }
    const Status status = run_puzzles(options_, {.undecided = {"verdict"}},
                                      [this](const Row& row, const Budget& budget, Output& out) {
                                        return mark(row, budget, out);
                                      });
    if (summarize_) print_summary();
    return status;
  }

 private:
  bool mark(const Row& row, const Budget& budget, Output& out) {
    const std::optional<std::string>& answer = row.answer ? row.answer : answer_;
    if (!answer) throw InputError("the row has no field 'answer' (see --answer-field)");
    const CheckResult result = check(*answer, row.puzzle, how_, budget);
    if (summarize_) {
      const std::lock_guard lock(summary_mutex_);
      summary_.add(row.puzzle, result.verdict);
    } else if (out.wants_records()) {
      write_fields(begin_record(row, out), result, how_);
      out.end_record();
    } else {
      append_verdict(result, options_.from_file(), out.text());
    }
    return result.correct();
  }

  void print_summary() const {
    Output out(options_.output, Output::Mode::held);
    if (out.wants_records()) {
      write_fields(out.begin_record(), summary_, summary_.usual_ks());
      out.end_record();
    } else {
      append_summary(summary_, out.text());
    }
    out.print();
  }

  PuzzleOptions options_;
  CheckOptions how_;
  std::optional<std::string> answer_;
  std::string extract_;
  bool summarize_ = false;
  Summary summary_;
  std::mutex summary_mutex_;
};

}  // namespace

extern const CommandEntry check_command{
    "check", "Give a verdict on an answer, with the reason",
    "  make24 check 3 3 8 8 --answer '8/(3-8/3)'\n"
    "  make24 check 1 2 3 4 --trace --answer '1+2=3; 3*3=9; 9+4=13'\n"
    "  make24 check --input replies.jsonl --extract --summary\n",
    create<CheckCommand>};

}  // namespace make24::cli
