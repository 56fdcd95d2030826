#include "make24/records/check.hpp"

#include <mutex>

#include "commands/command.hpp"
#include "commands/shared_options.hpp"
#include "make24/error.hpp"
#include "make24/records/summary.hpp"
#include "output/groups.hpp"
#include "output/verdict_text.hpp"

namespace make24::cli {
namespace {

class CheckCommand : public Command {
 public:
  void declare(CommandLine& line) override {
    declare_target(line, options_.target);
    line.text("-a,--answer", answer_, "TEXT", "The answer: an expression, or a list of steps");
    line.flag_with_choice("--extract", extract_, {"auto", "marked", "tag", "strict"},
                          "Find the final answer in a long reply; =marked takes only a tag, a box "
                          "or a label, =tag only <answer>, and =strict just one");
    line.flag_with_choice("--trace", trace_, {"steps", "search"},
                          "Judge each step; =search lets a reply go back and try again");
    line.flag("--wide", options_.input.read.wide,
              "With --input: each column whose header is a puzzle holds answers to it");
    line.flag("--summary", summarize_, "With --input: accuracy, counts and pass@k");
    line.text("--group-by", group_by_, "FIELD",
              "A summary for each value of a field, or for each puzzle or number of cards");
    declare_puzzles(line, options_);
    line.afterwards([&] {
      if (!options_.from_file() && (options_.input.read.wide || group_by_)) {
        line.refuse("--wide and --group-by go with --input");
      }
      if ((summarize_ || group_by_) && !options_.input.read.keep.empty()) {
        line.refuse("a summary has no rows for --keep: leave it out, or use --group-by alone");
      }
      settle_options();
    });
  }

  Status run() override {
    if (!options_.from_file() && !answer_) {
      throw InputError("no answer given: try make24 check 3 3 8 8 --answer '8/(3-8/3)'");
    }
    RecordShape shape{.undecided = {"verdict"}, .prints_rows = !summarize_};
    if (search_bound(options_.rules)) shape.occasional = {"max_value"};
    if (!scope_of_proof(options_.rules).empty()) shape.occasional.emplace_back("scope");
    const Status status =
        run_puzzles(options_, shape, [this](const Row& row, const Budget& budget, Output& out) {
          return mark(row, budget, out);
        });
    if (summarize_) print_summary();
    return status;
  }

 private:
  void settle_options() {
    if (!extract_.empty()) how_.extract = parse_extract(extract_);
    summarize_ = summarize_ || group_by_;
    if (!summarize_ && !trace_.empty()) how_.trace = Trace::steps;
    if (trace_ == "search") how_.trace = Trace::search;

    ReadOptions& read = options_.input.read;
    read.answers = true;
    read.answer = answer_;
    if (!group_by_) return;
    groups_.emplace(*group_by_);
    if (Groups::is_of_the_file(*group_by_)) read.keep = {*group_by_};
  }

  bool mark(const Row& row, const Budget& budget, Output& out) {
    const std::string_view answer = row.answer.value_or(answer_ ? std::string_view(*answer_) : "");
    if (summarize_) return tally(row, answer, budget);
    const CheckResult result = check(answer, row.puzzle, how_, budget);
    if (out.wants_records()) {
      write_fields(begin_record(row, out), result, how_);
      out.end_record();
    } else {
      append_verdict(result, options_.from_file(), out.text());
    }
    return result.correct();
  }

  // To leave an undecided answer out would raise the accuracy.
  bool tally(const Row& row, std::string_view answer, const Budget& budget) {
    const auto add = [&](std::optional<Verdict> verdict) {
      const std::lock_guard lock(summary_mutex_);
      groups_ ? groups_->add(row, verdict) : summary_.add(row.puzzle, verdict);
    };
    try {
      const Verdict verdict = check(answer, row.puzzle, how_, budget).verdict;
      add(verdict);
      return verdict == Verdict::correct;
    } catch (const BudgetError&) {
      add(std::nullopt);
      throw;
    }
  }

  void print_summary() const {
    Output out(options_.output, Output::Mode::held);
    if (groups_) {
      groups_->write(out);
    } else if (out.wants_records()) {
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
  std::string trace_;
  bool summarize_ = false;
  std::optional<std::string> group_by_;
  std::optional<Groups> groups_;
  Summary summary_;
  std::mutex summary_mutex_;
};

}  // namespace

extern const CommandEntry check_command{
    "check", "Give a verdict on an answer, with the reason",
    "  make24 check 3 3 8 8 --answer '8/(3-8/3)'\n"
    "  make24 check 1 2 3 4 --trace --answer '1+2=3; 3*3=9; 9+4=13'\n"
    "  make24 check --input replies.jsonl --extract --summary\n"
    "  make24 check --input form.csv --wide --summary --group-by Name --csv > marks.csv\n",
    create<CheckCommand>};

}  // namespace make24::cli
