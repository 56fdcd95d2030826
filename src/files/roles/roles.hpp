// The one step that gives each column its role, once for a file of any format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "files/roles/table.hpp"

namespace make24::files {

// A column of answers to the puzzle in its header.
struct WideColumn {
  Place place;
  std::vector<Number> numbers;
  std::optional<Number> target;
};

struct Roles {
  // One place for a hand, several for a card each, and none if the whole row is the hand.
  std::vector<Place> numbers{};
  std::optional<Place> target{};
  std::optional<Place> answer{};
  std::optional<Place> id{};
  std::vector<WideColumn> wide{};

  bool is_sure = false;  // More rows would not change the choice.
  std::vector<std::string> notes{};
};

// Throws InputError, which lists the fields and names the option to use, if the roles are unclear.
Roles choose_roles(const Table& table, const ReadOptions& options);

}  // namespace make24::files
