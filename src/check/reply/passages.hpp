// The arithmetic in a line of prose.
#pragma once

#include <optional>
#include <vector>

#include "check/reply/scan.hpp"
#include "text/parser.hpp"

namespace make24::reply {

struct Shape {
  int operations = 0;  // None if the text cannot be read.
  int numbers = 0;     // In the side that has the most.
  bool is_equation = false;
  bool is_refused = false;         // It has an operator that the dialect lacks.
  std::optional<Number> result{};  // What the last side that only states a number says.
};

Shape shape_of(Text text, const Dialect& dialect = {});
bool is_lone_number(Text text);
// Whether it has too many numbers to be a mere step.
bool is_whole_guess(const Shape& shape, const Puzzle& puzzle);

// A stretch of a line that reads as arithmetic, or a note such as `left: 3 3 4`.
struct Passage {
  Text text;
  Text lead;  // The words from the passage before, or from the start of the line.
  Text rest;  // All of the line after it.
  Shape shape{};
  std::optional<std::vector<Number>> left{};  // Set in a note, which has no shape.
  bool opens_line = false;                    // At most a marker and a label stand before it.
};

std::vector<Passage> passages_in(Text line, const Dialect& dialect);

// As much of a line's end as is worth reading for its conclusion. It starts at a word.
Text conclusion_of(Text line);

// `If factorials were allowed, (1+1+1+1)! = 24`
bool is_for_other_rules(const Passage& passage);

// Whether the line puts the passage forward, and does not just try it, mention it or reject it.
bool is_put_forward(const Passage& passage, const Number& target);

// Whether it is also meant as a solution: it does not admit to making something else.
bool is_offered(const Passage& passage, const Number& target);

}  // namespace make24::reply
