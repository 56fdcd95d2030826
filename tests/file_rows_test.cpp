// How a file's bytes become rows: syntax, encodings, limits, bad rows and pipes.

#include <random>

#include "file_rows.hpp"

namespace make24::files_test {
namespace {

TEST(FileLines, MayHaveMarkersLabelsAndTargets) {
  for (const char* line :
       {"7) 1 2 3 4 = 10", "（3）1 2 3 4：10", "1、1 2 3 4 -> 10", "① [1, 2, 3, 4] 10",
        "- **1 2 3 4** | 10", "([1, 2, 3, 4], 10)", "Puzzle 2: 1 2 3 4 = 10",
        "A♠ ♥2 3♦️ 4♣ = 10", "Numbers: 1, 2, 3, 4, Target: 10",
        "数字：1、2、3、4，目标：10", "(1) (2) (3) (4) = 10", "1、2、3、4 = 10", "as 2h 3d 4c: 10",
        "Make 10: 1 2 3 4", "Target = 10: 1 2 3 4", "1 2 3 4, 10", "1 2 3 4; 10",
        "[1, 2, 3, 4], 10,", "Make 10 with 1, 2, 3 and 4."}) {
    expect_rows(std::string("4 6\n") + line, "4 6=24|1 2 3 4=10");
  }
  expect_rows("4 6\n[1,2,3],4\n(1) 2 3 4\n3 3 8 x\nQ1. x 8 8 8\n1,000, 2, 3\n",
              "4 6=24|1 2 3=4|2 3 4=24|4!not_a_number|5!not_a_number|6!ambiguous_comma");
  expect_rows("4 6\n1 2 3 4: 1O\n1 2 3 4d\n1 x 3: 4 6\n4 6 = 1: 2\n",
              "4 6=24|2!not_a_number|3!not_a_number|4!not_a_number|4 6=1");
  expect_rows("4 6 -> 4*6\n4 6 = 10: 4+6\n4 6:\n4 6: 24\n4 6\n",
              "4 6=24:4*6|4 6=10:4+6|4 6=24:|4 6=24:24|5!unclear_columns", {.answers = true});
  expect_rows("Do these.\n\n1. 4 6\n\nThen 2 more:\n* 3 8\n", "4 6=24|3 8=24",
              {.format = markdown});
}

TEST(FileNumbers, ThatMayMeanAnotherAreBad) {
  expect_rows("n1;n2;target\n4;6;1.000\n2.500;6;1\n0.125;1.5;1\n4;6;1,250\n",
              "2!ambiguous_point|3!ambiguous_point|1/8 3/2=1|5!ambiguous_comma");
  expect_rows("numbers\ttarget\n1.250 2\t1\n", "2!ambiguous_point");
  expect_rows("100;75;6;1.250\n", "1!ambiguous_point");
  for (const auto& [written, meant] : {std::pair("1.6666666666666667", "5/3"),
                                       {"-0.333333", "-1/3"},
                                       {"1.667", "5/3"},
                                       {"23.999999999999996", "24"},
                                       {"0.30000000000000004", "3/10"},
                                       {"1.428571E-01", "1/7"}}) {
    try {
      ADD_FAILURE() << Number::parse(written);
    } catch (const InputError& error) {
      EXPECT_EQ(error.code(), "rounded_number");
      EXPECT_EQ(error.values().at(1).text, meant);
    }
  }
  expect_rows("0.0625 0.33 1.001 1.667E+03 2.50000000\n", "1/16 33/100 1001/1000 1667 5/2=24",
              {.target = 24});
}

TEST(FileRows, OfJsonMayBringNewFields) {
  expect_rows("{\"nums\": \"4 6\"}\n{\"nums\": \"3 8\", \"by\": \"Al\"}\n",
              "4 6=24<4 6><null>|3 8=24<3 8><Al>", {.keep_all = true});
  expect_rows("{\"4 6\": \"x\"}\n{\"3 8\": \"y\"}\n", "4 6=24:x|3 8=24:|4 6=24:|3 8=24:y",
              {.wide = true});
}

TEST(FileRows, MayComeAfterMoreBadRowsThanASurveyReads) {
  std::string bad;
  for (int row = 0; row < 300; ++row) bad += "{\"a\": }\n";
  EXPECT_TRUE(
      read(bad + R"({"nums": [4, 6], "by": "Al"})", {.keep = {"by"}}).ends_with("|4 6=24<Al>"));
  EXPECT_TRUE(read(bad + R"({"4 6": "x"})", {.wide = true}).ends_with("|4 6=24:x"));
  EXPECT_TRUE(read(bad + "4 6", {.wide = true}).ends_with("|301!unclear_columns"));
}

TEST(FileRows, AreNotLostUnderManyComments) {
  std::string comments;
  for (int line = 0; line < 1000; ++line) comments += "# A licence.\n";
  EXPECT_EQ(read(comments + "Al: 4 6\n", {.keep = {"label"}}), "4 6=24<Al>");
  EXPECT_EQ(read(comments + "goal,nums\n10,4 6\n"), "4 6=10");
  for (int line = 0; line < 17; ++line) comments += "#" + std::string(1 << 20, 'x') + "\n";
  EXPECT_TRUE(read(comments + "4 6\n").starts_with("REFUSED"));
}

TEST(FileRows, OfADocumentAreFoundAmongCommentsAndFences) {
  for (const std::string document : {"[[4, 6], [3, 8]]", "{\"rows\": [\n[4, 6],\n[3, 8]\n]\n}",
                                     "{\"nums\": [4, 6]}\n{\"nums\": [3, 8]}"}) {
    expect_rows("```json\n" + document + "\n```\n", "4 6=24|3 8=24");
    expect_rows("// Set [1]\n# {}\n" + document, "4 6=24|3 8=24", {.format = json});
  }
}

TEST(FileRows, MayBeCopiedFromAListWithTheirCommas) {
  expect_rows("{\"nums\": [4, 6]},\n{\"nums\": [3, 8]},\n", "4 6=24|3 8=24");
}

TEST(FileRows, ABlankTargetIsBadUnlessOneIsGiven) {
  for (const char* content : {"numbers,target\n4 6,\n", "\n{\"nums\": [4, 6], \"target\": null}"}) {
    expect_rows(content, "2!blank_target");
    expect_rows(content, "4 6=10", {.target = 10});
  }
  expect_rows("numbers,target\n4 6 = 10,\n4 6 = 10,11\n", "4 6=10|3!two_targets");
}

TEST(FileRows, AnOpenQuoteIsReportedWhereItOpens) {
  expect_rows("numbers,a,b\n4 6,\"x\ny\",\"z\n3 8,,\n", "3!open_quote");
  expect_rows("numbers,a\n4 6,\"x\n3 8,\"y\"\n2 12,z\n", "2!open_quote|2 12=24");
}

TEST(FileRows, MustBeValidJson) {
  for (const char* rest : {"", "} x", ",}", R"(, "a": 04})", R"(, "a": tru})", R"(, "a": [1 2]})",
                           R"(, "a": {"b": 1})", R"(, "a": "\x"})", R"(, "a": [1}})"}) {
    expect_rows(std::string(R"({"nums": [3, 8])") + rest + "\n{\"nums\": [4, 6]}\n",
                "1!bad_json|4 6=24", {.format = jsonl});
  }
  expect_said("[[4, 6],\n[3, 8]", "4 6=24|3 8=24REFUSED", "cut short");
  expect_said("[\n[4, 6]\n[3, 8]]", "4 6=24REFUSED", "line 3: Missing a comma");
  expect_said("[[4, 6]] x", "4 6=24REFUSED", "not valid JSON");
}

TEST(FileRows, OfJsonHaveTheirFaultsNamed) {
  const std::pair<std::string, const char*> rows[] = {
      {R"({"a": "\u12G4"})", "at byte 8: Incorrect hex"},
      {R"({"a": 1}  x)", "at byte 11: More follows"},
      {"{\"a\": \"\xE4\xB8", "cut short"},
      {R"({"nums": [4, 6], "answer": "\udc00"})",
       "surrogate pair"},  // Newer RapidJSON words it itself.
      {R"({"a": [1, 2, )" + std::string(300, '[') + "]",
       "JSON is nested more than 200 deep, at byte 212"},
      {R"({"steps": [{}], "a": ")" + std::string(5 << 20, ',') + "\"}", "limit of 4 MiB"}};
  for (const auto& [row, fault] : rows) {
    std::string_view unread = row;
    const ByteSource source = [&](char* buffer, std::size_t capacity) {
      const std::size_t size = unread.copy(buffer, capacity);
      unread.remove_prefix(size);
      return size;
    };
    FileReader reader(source, {.format = jsonl, .answers = true});
    RowParser parser(reader);
    ASSERT_EQ(reader.read_block(), 1U);
    parser.start(0);
    const std::string message = parser.next()->error.value().what();
    EXPECT_NE(message.find(fault), message.npos) << message;
  }
}

// Strings are copied 16 bytes at a time, so each kind of stop is tried at every offset.
TEST(FileRows, OfJsonKeepEveryByteOfALongString) {
  for (std::size_t size = 0; size < 40; ++size) {
    const std::string gap(size, 'x');
    const auto spaced = [&](const char* stop) {
      std::string text = gap;
      for (int copy = 0; copy < 2; ++copy) text.append(stop).append(gap);
      return text;
    };
    const auto row = [&](const char* stop) {
      return read(R"({"answer": ")" + spaced(stop) + R"(", "nums": [4, 6]})", {.answers = true});
    };
    EXPECT_EQ(row(R"(\n\"\u00e9é)"), "4 6=24:" + spaced("\n\"éé"));
    EXPECT_EQ(row("\x1F"), "1!bad_json");
  }
}

TEST(FileRows, PastALimitAreRefused) {
  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  const std::string huge = '"' + std::string(5 << 20, 'x') + '"';
  EXPECT_EQ(read("[4, 6]\n" + deep + "\n" + huge + "\n[3, 8]", {.format = jsonl}),
            "4 6=24|2!too_deep|3!row_too_long|3 8=24");
  expect_said("[\n[4, 6],\n" + deep + "]", "4 6=24REFUSED", "200 deep");
  EXPECT_EQ(read("[\n[4, 6],\n" + huge + "]"), "4 6=24REFUSED line 3: the row is past 4 MiB");
  EXPECT_EQ(read("3 8\n4," + std::string(300'000, ' ') + "1/2\n"), "3 8=24|4 1/2=24");
}

TEST(FileRows, OfALongDocumentAreNeverLost) {
  std::string rows = "[";
  for (int row = 0; row < 5000; ++row)
    rows += R"({"nums": [4, 6], "x": ")" + std::string(1000, 'x') + "\"},";
  rows += "[3, 8]]";
  const std::string document = R"({"train": )" + rows + R"(, "test": [[2, 12]]})";
  EXPECT_EQ(read(document, {.rows_field = "test"}), "2 12=24");
  const std::string runs =
      R"({"runs": [{"rows": )" + rows + "},\n{\"rows\": [[2]]}, " + rows + "]}";
  EXPECT_EQ(read(runs, {.rows_field = "runs.1.rows"}), "2!too_few_numbers");
  EXPECT_NE(read(document).find("3 8=24REFUSED the document holds more lists ('test')"),
            std::string::npos);
  EXPECT_NE(
      read(R"({"rows": )" + rows + R"(, "target": 10})").find("REFUSED the document has 'target'"),
      std::string::npos);
}

TEST(FileRows, MayHaveAnyNumberOfFields) {
  std::string row = "{";
  for (int key = 0; key < 50'000; ++key) row += "\"k" + std::to_string(key) + "\": \"x\", ";
  row += R"("nums": [4, 6]})";
  EXPECT_EQ(read(row), "4 6=24");
  std::string series = "{";
  for (int key = 0; key < 30; ++key) series += "\"k" + std::to_string(key) + "\": 1, ";
  expect_said(series + R"("by": "Al"})", "REFUSED", "--numbers-field");
  EXPECT_TRUE(read(row, {.keep_all = true}).ends_with("<x><[4,6]>"));
}

TEST(FileEncodings, LoseOnlyTheRowsThatAreNotText) {
  const std::string latin =
      "name,numbers,answer\nZo\xEB,4 6,4*6\nAl,4 6,4\xD7"
      "6\n";
  expect_rows(latin, "4 6=24:4*6|3!not_text", {.answers = true});
  expect_rows(latin, "2!not_text|4 6=24<Al>", {.keep = {"name"}});
  expect_rows(latin, "4 6=24:4*6<Zoë>|4 6=24:4×6<Al>",
              {.encoding = "latin1", .answers = true, .keep = {"name"}});
  // Half of a surrogate pair shows that the encoding is another, which ends the reading.
  const std::string damaged(
      "4\0 \0"
      "6\0\n\0"
      "1\0 \0\0\xD8\n\0"
      "3\0 \0"
      "8\0\n\0"
      "1",
      25);
  expect_said(damaged, "4 6=24REFUSED", "not in --encoding", {.encoding = "utf-16le"});
}

TEST(FileReading, NeverWaitsForTheRowAfterAClearOne) {
  for (const std::string start :
       {"1 2 3 4 5\n", "1 2 3 4 5 6\n", "[1, 2, 3, 4, 5]\n", "a,b,c,d\n3,3,8,8\n",
        "{\"nums\": [4, 6]}\n", "[4, 6]\n", "numbers\ttarget\n4 6\t10\n", "1 x 3\n"}) {
    int reads = 0;
    FileReader reader([&](char* buffer, std::size_t capacity) {
      ++reads;
      return reads == 1 ? start.copy(buffer, capacity) : 0;
    });
    EXPECT_EQ(reader.read_block(), 1U) << start;
    EXPECT_EQ(reads, 1) << start;
  }
}

TEST(FileReading, NeverWaitsForTheRowAfterALongOne) {
  const std::string row = R"({"a": ")" + std::string(2 << 20, 'x') + "\", \"nums\": [4, 6]}\n";
  std::string_view unread = row;
  FileReader reader([&](char* buffer, std::size_t capacity) {
    EXPECT_FALSE(unread.empty());
    const std::size_t size = unread.copy(buffer, capacity);
    unread.remove_prefix(size);
    return size;
  });
  EXPECT_EQ(reader.read_block(), 1U);
}

TEST(FileReading, GivesTheSameRowsInEveryFormatAcrossBlocks) {
  std::mt19937 random(24);
  std::string rows;
  std::string lines;
  std::string table = "target,a,b,c\r\n";
  std::string objects;
  std::string document = "{\"rows\": [";
  for (int row = 0; row < 12'000; ++row) {
    const auto draw = [&] { return std::to_string(random() >> (random() % 32)); };
    const std::string cards[] = {draw(), draw(), draw()};
    const std::string target = draw();
    const auto joined = [&](const char* gap) { return cards[0] + gap + cards[1] + gap + cards[2]; };
    const std::string object = "{\"nums\": [" + joined(", ") + "], \"target\": " + target + "}";
    rows += (row == 0 ? "" : "|") + joined(" ") + "=" + target;
    lines += joined(" ") + " = " + target + "\r";
    table += '"' + target + "\"," + joined(",") + "\r\n";
    objects += object + "\n";
    document += (row == 0 ? "" : ",") + object;
  }
  for (const std::string& content : {lines, table, objects, document + "]}"}) {
    EXPECT_TRUE(read(content) == rows) << content.substr(0, 80);
    EXPECT_TRUE(read(content, {}, 1021) == rows) << content.substr(0, 80);
  }
}

}  // namespace
}  // namespace make24::files_test
