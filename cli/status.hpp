#pragma once

namespace make24::cli {

// How the program ends.
enum Status { status_yes = 0, status_no = 1, status_bad_input = 2, status_out_of_budget = 3 };

}  // namespace make24::cli
