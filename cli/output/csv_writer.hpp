#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "make24/records/writer.hpp"
#include "output/json_writer.hpp"

namespace make24::cli {

// A record as cells, which do not yet have their columns.
struct CsvRecord {
  struct Field {
    std::string name;
    std::string cell;
  };

  std::vector<std::string> kept{};  // The input's own cells.
  std::vector<Field> fields{};
};

// Flattens a record. The fields of an inner one get names such as `nearest.value`. A list is one
// cell: its numbers, its texts, or else JSON.
class CsvWriter final : public FieldWriter {
 public:
  CsvWriter() : FieldWriter(Detail::brief) {}

  // Starts a record, whatever state a dropped one has left.
  CsvRecord& start();
  CsvRecord finish() { return std::move(record_); }

  void key(std::string_view name) override;
  void null() override;
  void flag(bool value) override;
  void whole(std::int64_t value) override { number(value); }
  void number(const Number& value) override;
  void real(double value) override;
  void text(std::string_view value) override;
  void open_list() override;
  void close_list() override;
  void open_record(std::string_view kind) override;
  void close_record() override;

 private:
  void add(std::string_view value, std::string_view separator);

  CsvRecord record_;
  std::vector<std::string> path_;  // The keys that lead to the present value.

  // A list is written in both ways, until its end shows which is needed.
  std::size_t list_depth_ = 0;
  bool is_nested_ = false;
  std::string joined_;
  std::string json_text_;
  JsonWriter json_{json_text_, nullptr};
};

}  // namespace make24::cli
