// Runs the library's work so that Ctrl-C stops it and Python's other threads go on: for one
// puzzle, or for many on every core. The work itself must not touch Python.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

#include "arguments.hpp"
#include "make24/batch.hpp"
#include "make24/error.hpp"

namespace make24::python {

// As nb::gil_scoped_release. But once Python is ending, it unwinds a daemon thread that wants the
// GIL back, which would abort the program from a destructor. So that thread waits for the end.
class Released {
 public:
  Released() = default;
  Released(const Released&) = delete;
  ~Released() try { PyEval_RestoreThread(state_); } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

// Keeps the GIL until the library first asks whether to stop: a short call could wait milliseconds
// to get it back.
class Watch {
 public:
  bool should_stop() {
    if (interrupted_ || std::this_thread::get_id() != caller_) return interrupted_;
    if (const Clock::time_point now = Clock::now(); now >= next_look_) {
      released_.reset();
      interrupted_ = PyErr_CheckSignals() != 0;
      released_.emplace();
      next_look_ = now + std::chrono::milliseconds(50);
    }
    return interrupted_;
  }

  // Throws what a signal's handler raised, if anything.
  void finish() {
    released_.reset();
    if (interrupted_) throw nb::python_error();
  }

 private:
  using Clock = std::chrono::steady_clock;

  const std::thread::id caller_ = std::this_thread::get_id();
  std::atomic<bool> interrupted_ = false;
  std::optional<Released> released_;
  Clock::time_point next_look_{};
};

// Returns work(budget).
template <class Work>
auto run(const Options& options, const Work& work) {
  Watch watch;
  Budget budget = options.budget;
  budget.cancelled = [&watch] { return watch.should_stop(); };
  try {
    auto outcome = work(budget);
    watch.finish();
    return outcome;
  } catch (const Error&) {
    watch.finish();
    throw;
  }
}

// Few enough rows to stay in the processor's cache.
inline constexpr std::size_t block_size = 2048;

// The list of make(work(index, budget)) for each index below `count`. load(first, end) comes before
// each block of them.
template <class Load, class Work, class Make>
nb::list run_many(const Options& options, std::size_t count, const Load& load, const Work& work,
                  const Make& make) {
  Batch batch;
  nb::list results;
  std::vector<std::optional<decltype(work(0, Budget()))>> outcomes;
  for (std::size_t first = 0; first < count; first += block_size) {
    outcomes.resize(std::min(block_size, count - first));
    load(first, first + outcomes.size());
    const auto run_slice = [&](const Batch::Slice& slice, const Budget& budget) {
      for (std::size_t index = slice.first; index < slice.end; ++index) {
        outcomes[index].emplace(work(first + index, budget));
      }
    };
    run(options, [&](const Budget& budget) {
      batch.run(outcomes.size(), budget, run_slice);
      return true;
    });
    for (const auto& outcome : outcomes) results.append(make(*outcome));
  }
  return results;
}

// Returns work(), and names the row in any error of the library.
template <class Work>
auto at_row(std::size_t row, const Work& work) try {
  return work();
} catch (const InputError& error) {
  std::vector<InputError::Value> values = error.values();
  values.push_back({"row", std::to_string(row)});
  throw InputError("row " + std::to_string(row) + ": " + error.what(), error.code(), values);
} catch (const BudgetError& error) {
  throw BudgetError(error.cause(), "row " + std::to_string(row) + ": " + error.what());
}

// Hands, with one target for all or one for each.
class Rows {
 public:
  Rows(nb::handle hands, nb::handle target)
      : hands_(Argument(hands, "hands").items("a list of hands")), target_(target) {
    if (Argument(target, "target").is_collection()) targets_ = column(target, "targets");
  }

  std::size_t size() const { return hands_.size(); }

  // The items of a list that has one for each hand.
  nb::tuple column(nb::handle list, const std::string& name) const {
    nb::tuple items = Argument(list, name).items("a list of " + name);
    if (items.size() == size()) return items;
    const std::string count = std::to_string(items.size());
    const std::string hands = std::to_string(size());
    throw InputError("there are " + count + " " + name + " for " + hands + " hands",
                     "unequal_lists", {{"name", name}, {"count", count}, {"hands", hands}});
  }

  void read(std::size_t row, Puzzle& puzzle) const {
    read_puzzle(hands_[row], targets_ ? nb::handle((*targets_)[row]) : target_, puzzle);
  }

  // The list of make(work(puzzle, answer, budget)). With no `answers`, each is empty.
  template <class Work, class Make>
  nb::list map(const Options& options, const Work& work, const Make& make,
               const std::optional<nb::tuple>& answers = {}) const {
    struct Row {
      Puzzle puzzle;
      Argument answer{nb::none(), "answer"};  // It keeps the text alive.
      std::string_view text{};
    };
    std::vector<Row> block(std::min(block_size, size()), Row{{.rules = options.rules}});
    const auto load_row = [&](std::size_t index) {
      Row& row = block[index % block_size];
      read(index, row.puzzle);
      if (answers) row.answer = {(*answers)[index], "answer"};
      row.text = row.answer.answer();
    };
    const auto load = [&](std::size_t first, std::size_t end) {
      for (std::size_t index = first; index < end; ++index) at_row(index, [&] { load_row(index); });
    };
    const auto run_row = [&](std::size_t index, const Budget& budget) {
      const Row& row = block[index % block_size];
      return at_row(index, [&] { return work(row.puzzle, row.text, budget); });
    };
    return run_many(options, size(), load, run_row, make);
  }

 private:
  nb::tuple hands_;
  nb::handle target_;
  std::optional<nb::tuple> targets_;
};

}  // namespace make24::python
