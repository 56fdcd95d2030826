// Says which puzzles of a file can be solved.

#include <iostream>
#include <make24/files.hpp>
#include <make24/solve.hpp>

int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "usage: example FILE\n";
    return 2;
  }
  try {
    make24::FileReader reader(arguments[1]);
    make24::RowParser parser(reader);
    while (const std::size_t rows = reader.read_block()) {
      for (std::size_t index = 0; index < rows; ++index) {
        parser.start(index);
        while (const make24::FileRow* row = parser.next()) {
          if (row->error) {
            std::cerr << "line " << row->line << ": " << row->error->what() << '\n';
          } else {
            std::cout << (make24::solvable(row->puzzle) ? "yes" : "no") << '\n';
          }
        }
      }
    }
  } catch (const make24::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
