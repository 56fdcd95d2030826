// Batch calls: rows are copied out of Python a block at a time, and worked on by many threads.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "binding/call.hpp"
#include "make24/batch.hpp"

namespace make24::python {

// Few enough rows to stay in the processor's cache.
inline constexpr std::size_t block_size = 2048;

// Writes a list of `count` outcomes. For each block it calls load(first, size), then
// work(first, slice, budget, outcomes) on many threads, then write(outcome) for each in order. The
// slice and the outcomes count from the start of the block, and `work` must not touch Python.
template <class Outcome, class Load, class Work, class Write>
void write_in_blocks(const Call& call, std::size_t count, const Load& load, const Work& work,
                     const Write& write) {
  Batch batch;
  std::vector<std::optional<Outcome>> outcomes;
  call.result().open_list();
  for (std::size_t first = 0; first < count; first += block_size) {
    outcomes.resize(std::min(block_size, count - first));
    load(first, outcomes.size());
    call.run_unlocked([&](const Budget& whole) {
      batch.run(outcomes.size(), whole, [&](const Batch::Slice& slice, const Budget& budget) {
        work(first, slice, budget, outcomes);
      });
    });
    for (const std::optional<Outcome>& outcome : outcomes) write(*outcome);
  }
  call.result().close_list();
}

// The puzzles of the keywords `hands` and `target`, which is one for all or one for each.
class Rows {
 public:
  // `texts`, if not empty, is the keyword of a list with a text for each puzzle.
  explicit Rows(const Call& call, std::string_view texts = "");
  ~Rows();

  // Writes a list: write(work(puzzle, text, budget)) for every row.
  template <class Work, class Write>
  void map(const Work& work, const Write& write) {
    using Outcome = decltype(work(Puzzle(), std::string_view(), Budget()));
    const auto load_block = [&](std::size_t first, std::size_t count) { load(first, count); };
    const auto run_slice = [&](std::size_t first, const Batch::Slice& slice, const Budget& budget,
                               std::vector<std::optional<Outcome>>& outcomes) {
      Puzzle puzzle{.rules = call_.rules()};
      for (std::size_t index = slice.first; index < slice.end; ++index) {
        try {
          const std::string_view text = unpack(index, puzzle);
          outcomes[index].emplace(work(puzzle, text, budget));
        } catch (...) {
          throw_with_row(first + index);
        }
      }
    };
    write_in_blocks<Outcome>(call_, size(), load_block, run_slice, write);
  }

  // Calls visit(row, puzzle, text) for every row in order, on this thread.
  void for_each(const std::function<void(std::size_t, const Puzzle&, std::string_view)>& visit);

  std::size_t size() const;

 private:
  // Throws the present exception again; one of the library's, with the row in its message.
  [[noreturn]] static void throw_with_row(std::size_t row);

  void load(std::size_t first, std::size_t count);
  // Sets the numbers and target of a row of the loaded block, and returns its text.
  std::string_view unpack(std::size_t index, Puzzle& puzzle) const;

  struct State;
  const Call& call_;
  std::unique_ptr<State> state_;
};

}  // namespace make24::python
