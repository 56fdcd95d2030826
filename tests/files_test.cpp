// The file readers, through their public interface.

#include "make24/files.hpp"

#include <gtest/gtest.h>

#include <random>

namespace make24::files_test {
namespace {

using enum FileFormat;

// Each row as `3 3 8 8=24:answer` or `line!code`, then each note as `(note)`. A file that is
// refused ends in `REFUSED message`.
std::string read(std::string_view text, ReadOptions options = {}, std::size_t piece = SIZE_MAX) {
  std::string rows;
  std::string notes;
  options.note = [&](std::string_view note) { notes += " (" + std::string(note) + ")"; };
  const ByteSource source = [&](char* buffer, std::size_t capacity) {
    const std::size_t size = text.copy(buffer, std::min(piece, capacity));
    text.remove_prefix(size);
    return size;
  };
  const auto describe = [](const FileRow& row) {
    if (row.error) return std::to_string(row.line) + "!" + std::string(row.error->code());
    std::string seen;
    for (const Number& number : row.puzzle.numbers) seen += number.to_string() + " ";
    seen.back() = '=';
    seen += row.puzzle.target.to_string();
    if (row.sample) seen += "#" + std::to_string(*row.sample);
    if (row.answer) seen += ":" + std::string(*row.answer);
    for (const FileValue& value : row.kept) seen += "<" + std::string(value.text) + ">";
    return row.doubt.empty() ? seen : seen + "?";
  };
  try {
    FileReader reader(source, options);
    RowParser parser(reader);
    while (const std::size_t count = reader.read_block()) {
      for (std::size_t index = 0; index < count; ++index) {
        parser.start(index);
        while (const FileRow* row = parser.next())
          rows += (rows.empty() ? "" : "|") + describe(*row);
      }
    }
  } catch (const InputError& error) {
    return rows + "REFUSED " + error.what();
  }
  return rows + notes;
}

// The same however the bytes arrive.
void expect_rows(const std::string& text, const std::string& rows,
                 const ReadOptions& options = {}) {
  EXPECT_EQ(read(text, options), rows) << text;
  EXPECT_EQ(read(text, options, 1), rows) << text;
}

void expect_said(const std::string& text, const std::string& start, const std::string& part,
                 const ReadOptions& options = {}) {
  const std::string seen = read(text, options);
  EXPECT_TRUE(seen.starts_with(start) && seen.find(part, start.size()) != seen.npos)
      << text << " gave " << seen;
}

TEST(FileRoles, AreTheSameInEveryFormatAndInAPipe) {
  const std::pair<FileFormat, const char*> files[] = {
      {csv, "No.,Card 1,Card 2,Card 3,Card 4,Goal,Solvable\r\n1,1,2,3,4,10,1\r\n"},
      {csv, "sep=;\nid;Hand;Target (whole)\n7;1,2,3,4;10\n"},
      {csv, "numbers,target\n[1, 2, 3, 4],10\n"},
      {csv, "Cards,,,,Target\n1,2,3,4,10\n"},
      {csv, "Unnamed: 0,0,1,2,3,target\n0,1,2,3,4,10\n"},
      {csv, "Number,w,x,y,z,goal\n9,1,2,3,4,10\n"},
      {csv, "Puzzle,Cards,Tiles,Target\n9,4,1 2 3 4,10\n"},
      {csv, "big,small1,small2,small3,target\n1,2,3,4,10\n"},
      {csv, "Zahl A,Zahl B,Zahl C,Zahl D,target\n1,2,3,4,10\n"},
      {csv, "id,input,target\n7,1 2 3 4,10\n"},
      {csv, "name,question,numbers,target\n#2 Bo,4 6,1 2 3 4,10\n"},
      {csv, "第,numbers,target\nx,1 2 3 4,10\n"},
      {csv, "target,d,c,b,a\n10,4,3,2,1\n"},
      {csv, "nums,numbers,target\n\"[1,2,3,4]\",1 2 3 4,10\n"},
      {csv, "3 3 8 8 [Score],numbers,target\n1,1 2 3 4,10\n"},
      {csv, "Numbers,numbers,target\n1 2 3 4,1 2 3 4,10\n"},
      {csv, "# Make 10\n,1,2,3,4\n1,1,2,3,4\n"},
      {csv, "Numbers (make 10),Note; if any\n1 2 3 4,x\n"},
      {csv, "question,by\n\"Make 10 with 1, 2, 3 and 4\",Al\n"},
      {markdown, "# Make 10\n| Numbers |\n|---|\n| 1 2 3 4 |\n"},
      {json, R"({"columns": ["nums", "goal"], "index": [0], "data": [[[1, 2, 3, 4], 10]]})"},
      {jsonl, R"({"nums": [1, 2, 3, 4], "target": 10, "truth": {"numbers": [4, 6], "target": 7}})"},
      {csv, "姓名,第一张,第二张,第三张,第四张,目标数\n小明,1,2,3,4,10\n"},
      {csv, "name,large1,small1,small2,small3,target\nMary Ann Lee Smith,1,2,3,4,10\n"},
      {tsv, "#\tNumbers\tNote, if any\tTarget\n1\t1, 2, 3, 4\t\"a\n\"\"b\"\"\"\t10\n"},
      {markdown, "Some prose.\n\n| Cards | Goal |\n|:-|-:|\n| `1 2 3 4` | **10** |\n\nThe end.\n"},
      {text, "Card 1  Card 2  Card 3  Card 4  Goal\n1       2       3       4       10\n"},
      {text, "a  b  c  d  target\n1 2 3 4 10\n"},
      {text, "numbers target\n1 2 3 4 10\n"},
      {text, "Card 1 Card 2 Card 3 Card 4 Target\n1 2 3 4 10\n"},
      {jsonl, R"({"a": 1, "b": 2, "c": 3, "d": 4, "Goal": 10.0, "score": NaN})"},
      {jsonl, R"({"prompt": [{"role": "user"}], "truth": {"nums": [1, 2, 3, 4], "target": 10}})"},
      {json, "[\n {\"cards\": [\"A\", 2, 3, 4],\n  \"target\": \"10\"}\n]\n"},
      {json, R"({"tags": ["a"], "data": {"rows": ["1 2 3 4 = 10"]}, "size": [1, 2]})"},
      {json, "{\n \"nums\": [1, 2, 3, 4],\n \"steps\": [{}],\n \"target\": 10\n}\n"}};
  for (const auto& [format, content] : files) {
    expect_rows(content, "1 2 3 4=10", {.format = format});
    expect_rows(content, "1 2 3 4=10");
  }
}

TEST(FileRoles, ComeFromTheContentWithoutAHeader) {
  expect_rows("Ann,3,3,8,8\nBob,1,2,3,4\n", "3 3 8 8=24|1 2 3 4=24");
  expect_rows("1\t3 3 8 8\n2\t1 2 3 4\n", "3 3 8 8=24|1 2 3 4=24");
  expect_rows("Ann,4 6,4*6\n", "4 6=24:4*6", {.answers = true});
  expect_rows("1 2 3 4\t10\n", "1 2 3 4=10", {.target_last = true});
  expect_rows("1: 4 6\n2: 3 8\n4: 2 12\n", "4 6=24|3 8=24|2 12=24");
}

TEST(FileRoles, FollowThePlainestName) {
  expect_rows("numbers,a,b\n\"4,6\",1,2\n", "4 6=24", {.target = 24});
  expect_rows(R"({"numbers": "4,6", "log": []})", "4 6=24");
  expect_rows("numbers,solutions,response\n4 6,1,4*6\n", "4 6=24:4*6", {.answers = true});
  expect_said("Make the target\n1 2 3 4 5 6\n", "1 2 3 4 5 6=24 (", "skipped the title");
}

TEST(FileRoles, DoNotDependOnABadFirstRow) {
  EXPECT_EQ(read("numbers,n1,n2\n1 x 3,2,4\n4 6,1,1\n3 8,1,1\n", {.target = 24}),
            "2!not_a_number|4 6=24|3 8=24");
  expect_rows("numbers,goal\n4 6,1O\n4 6,10\n", "2!not_a_number|4 6=10");
  EXPECT_EQ(read("numbers,goal\n4 6,\n3 8,win\n"), "4 6=24|3 8=24");
  expect_rows("{\"model\": \"x\"}\n{\"nums\": [4, 6]}\n", "1!unclear_columns|4 6=24");
}

TEST(FileRoles, CanBeChosen) {
  expect_rows("9 1 2 3 4 10\n", "1 2 3 4=10", {.numbers_field = "2..5", .target_field = "-1"});
  expect_rows("x,2,p,q\n5,6,7,8\n", "7 8=6", {.numbers_field = "p..q", .target_field = "2"});
  expect_rows("1,2,3,4,10\n", "1 2 3 4=10", {.format = csv, .target_field = "5"});
  expect_rows(R"({"t": [[4, 6], 10]})", "4 6=10", {.numbers_field = "T.0", .target_field = "t.-1"});
  expect_rows("[[1, 2, 3, 4, 10]]", "1 2 3 4=10", {.target_last = true});
  expect_rows("0123 10\nA23K = 7\n", "0 1 2 3=10|1 2 3 13=7",
              {.target_last = true, .digits = true});
  expect_rows(R"({"a": [[3, 8]], "b": [[4, 6]]})", "4 6=24", {.rows_field = "b"});
}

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

TEST(FileDoubt, StopsOnceAndNamesTheWayOut) {
  const std::pair<std::string, const char*> files[] = {
      {"p,r,t,v,x\n1,2,3,4,5\n", "'v' and 'x'. Say where the cards are with --numbers-field"},
      {"red,green,blue,score\n1,2,3,4\n", "--numbers-field"},
      {"q,t1,t2,t3\n4 6,1,2,3\n", "--numbers-field"},
      {"Ann,3,3,8,8,24\n", "--numbers-field"},
      {"1 3 3 8 8\n2 1 2 3 4\n3 4 7 8 8\n", "--numbers-field 2..5"},
      {"numbers,target\n3388,1\n1234,2\n", "--digits"},
      {"id,numbers\n1,1,5,5,5\n2,3,3,8,8\n", "put quotes"},
      {R"({"numbers": {"0": [4, 6], "1": [3, 8]}})", R"(orient="records")"},
      {R"({"nums": {"7": [4, 6], "2": [3, 8]}, "points": {"7": 4, "2": 6}})", "orient"},
      {R"({"0": {"nums": [4, 6]}, "1": {"nums": [3, 8]}})", "orient"},
      {"0,1,2,3\n3,3,8,8\n", "may be a header"},
      {"0\t1\t2\t3\n3\t3\t8\t8\n", "may be a header"},
      {"红,绿,蓝,黄\n1,2,3,4\n", "--numbers-field"},
      {"l1,s1,s2,s3,target\n25,1,2,3,9\n", "'l1' may be a card"},
      {"a,b,c,extra,target\n1,2,3,4,9\n", "'extra' may be a card"},
      {"numbers,cards\n4 6,3 8\n", "Choose with --numbers-field"},
      {"target (old),target,numbers\n3,10,4 6\n", "Choose with --target-field"},
      {R"({"dealt": [1, 4], "tools": []})", "'dealt' and 'tools'"},
      {R"({"train": [[3, 8]], "test": [[4, 6]]})", "('train' and 'test')"},
      {R"({"puzzles": [[3, 8]], "target": 11})", "--target"},
      {std::string("PK\3\4\0\0\0", 7), "xlsx"},
      {"PAR1\x15", "Parquet"},
      {std::string("4\0 \0"
                   "6\0",
                   6),
       "--encoding"}};
  for (const auto& [content, remedy] : files) expect_said(content, "REFUSED", remedy);
  expect_said("numbers,reply 1\n4 6,4*6\n", "REFUSED", "--answer-field", {.answers = true});
  expect_said("4 6\n3 8\n", "REFUSED", "no answer", {.answers = true});
  expect_said("Name,3 3 8 8\nAnn,8*3\nBob,3*8\n", "REFUSED", "--wide", {.answers = true});
  expect_said("numbers,a\n4 6,1\n", "REFUSED", "'b' for --keep", {.keep = {"b"}});
  expect_said("0,1,2,3\n3,3,8,8\n", "REFUSED", "may be a header", {.format = csv});
  expect_said("4 6\n", "REFUSED", "unknown --encoding", {.encoding = "no such"});
  expect_rows("1 2 3 4 5\n2 3 4 5 6\n3 4 5 6 7\n", "1 2 3 4 5=24|2 3 4 5 6=24|3 4 5 6 7=24",
              {.target = 24});
}

TEST(FileTargets, AreNotAssumedBesideOtherWholeNumbers) {
  for (const char* content : {"a,b,c,d,t\n1,2,3,4,10\n",
                              "a,b,c,d,Total\n1,2,3,4,10\n",
                              "numbers,points\n4 6,1\n4 6,n/a\n4 6,24.0\n",
                              "numbers,result\n4 4,1\n4 4,2\n4 4,3\n",
                              "numbers,seed\n4 6,７\n",
                              "10,1 2 3 4\n16,1 5 5 5\n",
                              "1 2 3 4\t3\t1*2*3*4\n",
                              "10: 1 2 3 4\n",
                              "[[[1, 2, 3, 4], 10]]",
                              R"({"nums": [4, 6], "meta": {"target": 10}})",
                              R"({"nums": [4, 6], "answer": "10"})",
                              "3,3,8,8,24\n",
                              "1 2 3 4 10\n1 1 5 8 10\n2 2 3 3 10\n",
                              "3 3 8 8     7\n",
                              "25,50,75,100,3,6,952\n",
                              "952 25 50 75 100 3 6\n",
                              "3,3,8,8,1\n1,1,1,1,0\n4,7,8,8,1\n",
                              R"({"result": 10, "rows": [[4, 6]]})",
                              R"({"rows": [[4, 6]], "game": {"result": 10}})",
                              R"({"nums": [[4, 6]], "result": [10]})",
                              R"({"title": "Make 10", "rows": [[4, 6]]})"}) {
    expect_said(content, "REFUSED", "--target");
    EXPECT_EQ(read(content, {.target = 24}).find("REFUSED"), std::string::npos) << content;
  }
  // That the line is alone shows only at the end of the input.
  expect_said("1 2 3 4 10\n", "1 2 3 4 10=24REFUSED", "--target-last");
  expect_rows("Rank,numbers,student_id,ok,rate\n5,4 6,7,1,0.5\n", "4 6=24");
  expect_rows(R"({"count": 2, "target": 24, "rows": [[4, 6], [3, 8]]})", "4 6=24|3 8=24");
  expect_rows(R"({"seed": 7, "rows": ["4 6 = 10"]})", "4 6=10");
  expect_rows("0 1 2 3\n[0, 1, 2, 3]\n", "0 1 2 3=24|0 1 2 3=24");
  expect_rows("1 5 5 5 (3)\n1 5 5 5 (-3)\n", "1!unclear_target|1 5 5 5 -3=24");
  expect_rows("3 3 8 8     2/30\n", "3 3 8 8=24");
  expect_rows("1 2 3 4 5\n2 7 9 11 13\n10 11 12 13  4\n",
              "1 2 3 4 5=24|2 7 9 11 13=24|10 11 12 13 4=24");
  expect_rows("Q,numbers\n7,4 6\n8,3 8\n", "4 6=24|3 8=24");
  expect_rows("numbers,level\n4 6 = 10,3\n", "4 6=10");
  EXPECT_EQ(read("numbers,time\n4 6,4.5\n3 8,5\n2 12,0.25\n"), "4 6=24|3 8=24|2 12=24");
  expect_rows("Target,4 6\n10,4+6\n", "4 6=10:4+6<10>", {.wide = true});
  expect_rows("{\"nums\": [4, 6], \"target\": 10}\n{\"numbers\": [3, 8]}\n",
              "4 6=10|2!blank_target");
}

TEST(FileTargets, AreNotAssumedInALateRowEither) {
  std::string table = "numbers,result\n";
  std::string objects;
  for (int row = 0; row < 300; ++row) {
    table += "4 6,1\n";
    objects += "{\"nums\": [4, 6]}\n";
  }
  EXPECT_TRUE(read(table + "4 6,10\n").ends_with("=24|302!unclear_target"));
  EXPECT_TRUE(
      read(objects + R"({"nums": [4, 6], "result": 10})").ends_with("=24|301!unclear_columns"));
  const std::string late = objects + R"({"nums": [4, 6], "by": "Al"})";
  EXPECT_TRUE(read(late, {.keep_all = true}).ends_with("|301!late_field"));
  EXPECT_NE(read(late, {.keep = {"by"}, .keep_all = true}).find("<[4,6]><Al>"), std::string::npos);
}

TEST(FileDoubt, StopsASlowPipeToo) {
  const ReadOptions answers{.answers = true};
  const std::pair<const char*, ReadOptions> files[] = {
      {"1 2 3 4 10\n1 1 5 8 10\n", {}},
      {"1 2 3 4 5 10\n1 1 5 8 2 10\n", {}},
      {"numbers,time\n4 6,4.5\n3 8,10\n2 12,11\n", {}},
      {"numbers,level\n4 6 = 10,3\n3 8,11\n", {}},
      {"numbers,task\n4 6,\n3 8,Make 11\n", {}},
      {"numbers,answer,wrote\n4 6,4*6,\n3 8,3*8,3+8\n", answers}};
  for (const auto& [content, options] : files) {
    const std::string refusal = read(content, options);
    EXPECT_TRUE(refusal.starts_with("REFUSED")) << content;
    EXPECT_TRUE(read(content, options, 1).ends_with(refusal)) << content;
  }
  const std::string mixed = R"({"nums": [4, 6], "target": 24}
{"nums": [4, 6], "target": 10}
{"nums": [3, 8]}
)";
  EXPECT_TRUE(read(mixed, {}, 1).ends_with("--target"));
  const std::string misled =
      read("numbers,n1,n2\n1 x 3,2,4\n4 6,1,1\n3 8,1,1\n", {.target = 24}, 1);
  EXPECT_NE(misled.find("REFUSED"), std::string::npos);
}

TEST(FileTargets, MayStandInAHeading) {
  for (const FileFormat format : {text, markdown}) {
    const ReadOptions options{.format = format};
    expect_rows("# Make 10\n- 4 6\n## Hard\n- 2 5\n- 2 5 = 7\n# 算24点\n- 3 8\n# More\n- 4 6\n",
                "4 6=10|2 5=10|2 5=7|3 8=24|4 6=24", options);
    expect_rows("4 6\nMake 12 with these:\n2 6\n", "4 6=24|2 6=12", options);
    expect_rows("# Make 10\n4 6\n# More\n2 5\n", "4 6=10|4!unclear_target", options);
    expect_rows("# Make 3 teams\n4 6\n", "2!unclear_target", options);
    expect_rows("# Make ten\n4 6\n", "2!unclear_target", options);
    expect_rows("# Make twenty-four. You get 2 minutes.\n4 6\n", "4 6=24", options);
    expect_rows("# Week 3\n# 1 2 3 4 = 10\n4 6\n", "4 6=24", options);
  }
  expect_rows("For example, 1 2 3 4 makes 10 by adding.\n\n- 4 6\n", "4 6=24",
              {.format = markdown});
  expect_rows("# Make 10\n4 6\n", "4 6=36", {.target = 36});
}

TEST(FileTargets, AreNotTakenFromProse) {
  const ReadOptions options{.format = markdown};
  for (const std::string prose :
       {"In this game an ace equals 1.", "Every right answer gets 2.", "A算1，J算11。",
        "## 口算 20 题", "# 目标：10分钟内完成", "Jack equals 11, queen equals 12.", "# 4*6 = 24",
        "# seed = 42", "# Make 24\n\nHint: first make 12."}) {
    expect_rows(prose + "\n\n- 4 6\n", "4 6=24", options);
  }
  expect_rows("Use the cards to make 10.\n\n- 4 6\n", "4 6=10", options);
  expect_rows("Today we make 10.\n\n- 4 6\n", "3!unclear_target", options);
  expect_rows("Numbers,Your answer (must equal 10)\n4 6,4+6\n", "4 6=10");
  expect_rows("# Make seven\n- 4 6\n", "2!unclear_target", options);
  expect_rows("Target: 10\n4 6\nTarget: 12\n2 6\n", "4 6=10|2 6=12");
  expect_rows("4 6\nTarget: 10\n2 6\nTarget: 12\n", "4 6=24|3!unclear_target");
  expect_rows("numbers,Did you get 5?\n4 6,\n", "4 6=24");
}

TEST(FileTargets, AreNotAssumedWhereAnotherFieldMayHoldOne) {
  for (const char* content :
       {"Cards,Task\n1 2 3 4,Make 10\n", "Numbers;Ziel\n1 2 3 4;10,00\n", "numbers,valid\n4 6,10\n",
        R"({"prompt": "Find an equation that equals 10.", "nums": [1, 2, 3, 4]})",
        "1 2 3 4 10\n2 3 3 8 10\n"}) {
    expect_said(content, "REFUSED", "--target");
  }
  expect_rows("Numbers,Target No.,userId,Row No.\n4 6,10,7,7\n", "4 6=10");
  expect_rows("Numbers,userId,Row No.,USER_ID,Task\n4 6,7,7,7,Make 24\n", "4 6=24");
  EXPECT_EQ(read(R"({"nums": [4, 6], "target": 24}
{"nums": [4, 6], "target": 10}
{"nums": [3, 8]})"),
            "4 6=24|4 6=10|3!blank_target");
}

TEST(FileQuestions, AreReadFromAField) {
  const auto row = [](const std::string& value) {
    return read("{\"q\": " + value + "}", {.numbers_field = "q"});
  };
  EXPECT_EQ(
      row(R"("Using the numbers [44, 19, 35], create an equation that equals 98. For example <answer> (1 + 2) / 3 </answer>.")"),
      "44 19 35=98");
  EXPECT_EQ(
      row(R"([{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Reach 7 with 1, 2 and 4"}])"),
      "1 2 4=7");
  EXPECT_EQ(row(R"("Obtain 24. Input: 4 4 6 8\nAnswer: (4 + 8) * (6 - 4) = 24\nInput: 1 2 3 4")"),
            "1 2 3 4=24");
  EXPECT_EQ(row(R"("Your cards are 3, 3, 8 and 8.")"), "3 3 8 8=24");
  EXPECT_EQ(row(R"("From the cards 1, 2, 3 and 4 build 10.")"), "1!unclear_target");
  EXPECT_EQ(row(R"("Make 10 with 1, 2, 3, 4, or else make 11.")"), "1!unclear_target");
  EXPECT_EQ(row(R"("Make 7 with 1, 2, 4. For example, 1, 2, 3 make 6.")"), "1 2 4=7");
  EXPECT_EQ(row(R"("Make ten with 1, 2, 3 and 4")"), "1!unclear_target");
  EXPECT_EQ(row(R"x("Make 7 with 1, 2, 4 (e.g. 1, 2, 3 gives 6)")x"), "1 2 4=7");
  EXPECT_EQ(row(R"("Use 1, 2, 4 and signs, for example + or -, to make 7.")"), "1 2 4=7");
  for (const std::string hand :
       {"1, 2, 3 und 4", "Ace, 2, 3, 4", "3, 3, 8 and a 8", "1; 2, 3, 4"}) {
    EXPECT_TRUE(row("\"Make 10 with " + hand + '"').starts_with("1!")) << hand;
  }
  for (const std::string legend :
       {"J, Q, K count as 11, 12, 13.", "A, J, Q and K are 1, 11, 12 and 13.",
        "Jack, Queen, King = 11, 12, 13", "Letters count as 1, 11, 12, 13.", "No J, Q, K here.",
        "J、Q、K分别代表11、12、13"}) {
    EXPECT_EQ(row("\"Make 10 with 1, 2, 3, Q. " + legend + '"'), "1 2 3 12=10") << legend;
  }
  EXPECT_EQ(row(R"("Make 36 with 11, 12, 13")"), "11 12 13=36");
  EXPECT_EQ(row(R"("Input: 4 4 6 8\nMake 24. Input: 1 11 12 13")"), "1 11 12 13=24");
  EXPECT_NE(row(R"("Make 10 with .5, 2, 3, 4")"), "5 2 3 4=10");
  EXPECT_EQ(row(R"("King 2 3 4")"), "1!not_a_number");
}

TEST(FileAnswers, AreNeverChosenAmongTwo) {
  for (const char* header :
       {"answer,response", "solution,reply", "Answer,Pupil wrote", "answer,llm_output"}) {
    const std::string content = "numbers," + std::string(header) + "\n4 6,4*6,4+6\n";
    expect_said(content, "REFUSED", "--answer-field", {.answers = true});
    expect_rows(content, "4 6=24:4+6", {.answer_field = "3", .answers = true});
    expect_rows(content, "4 6=24");
  }
  for (const std::string reply :
       {R"("generation": "So it is <answer>4 + 6</answer>")", R"("wrote": "4 x 6")",
        R"("choices": [{"text": "It is (4)+6"}])"}) {
    const std::string row = R"({"nums": [4, 6], "solution": "4*6", )" + reply + "}";
    expect_said(row, "REFUSED", "--answer-field", {.answers = true});
  }
  expect_rows(R"({"nums": [4, 6], "answer": "4*6", "prompt": "As in 1 + 2."})", "4 6=24:4*6",
              {.answers = true});
  expect_said("Puzzle,Al,Bo\n4 6,4*6,4+6\n", "REFUSED", "one at a time",
              {.answer_field = "2..3", .answers = true});
  expect_rows("Day,Phone,Puzzle,Answer\n2026-03-02,(555) 123-4567,4 6,4*6\n", "4 6=24:4*6",
              {.answers = true});
  expect_rows("numbers,reply,extract\n4 6,It is 4*6.,4*6\n", "4 6=24:It is 4*6.",
              {.answers = true});
}

TEST(FileAnswers, MayStandBesideTheirQuestions) {
  const ReadOptions wide{.wide = true, .keep = {"Name"}};
  expect_rows(
      "Name,Question 1,Response 1,Right answer 1,Question 2,Response 2\nAl,Make 10 with 4 and "
      "6,-,4+6,3 8,3*8\nBo,3 8,8*3,3*8,-,-\n",
      "4 6=10:<Al>|3 8=24:3*8<Al>|3 8=24:8*3<Bo>|3!not_a_number", wide);
  expect_rows(
      "Name;Question 1;Response 1\nAl;Make 6 with 1, 2 and 3;1+2+3\nBo;Make 6 with 1, 2 and 3;6\n",
      "1 2 3=6:1+2+3<Al>|1 2 3=6:6<Bo>", wide);
  for (const std::string header : {"Name,Numbers,Answer", "Name,Frage 1,Antwort 1"}) {
    expect_said(header + "\nAl,4 6,4*6\nBo,4 6,6*4\n", "REFUSED", "no header is a puzzle", wide);
  }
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

TEST(FileDoubt, IsRaisedByRowsThatOnlyLookLikeHands) {
  expect_rows("4 6\n[[3, 3, 8, 8], [1, 2, 3, 4]]\n(1, 2, 3), (4, 5, 6)\n[25, 50] [1, 2, 3]\n",
              "4 6=24|2!several_hands|3!several_hands|25 50 1 2 3=24");
  expect_rows("name,n1,n2\nAnn,4,6\nTotal:,4,6\n合计,4,6\n",
              "4 6=24|3!row_of_totals|4!row_of_totals");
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

TEST(FileAnswers, MayBeListsOrChats) {
  const std::string chat = R"([{"role": "assistant", "content": "old"}, {"role": "assistant",)"
                           R"( "content": [{"text": "4*"}, {"text": "6"}]}, {"role": "user"}])";
  const std::pair<std::string, std::string> answers[] = {
      {R"(["a", null, "b"])", "4 6=24#0:a|4 6=24#1:|4 6=24#2:b"},
      {chat, "4 6=24:4*6"},
      {R"({"body": {"choices": [{"message": {"content": "4*6"}}]}})", "4 6=24:4*6"},
      {"[" + chat + "," + chat + "]", "4 6=24#0:4*6|4 6=24#1:4*6"},
      {R"([{"role": "user", "content": "4*6"}])", "4 6=24:"},
      {"[]", "4 6=24:"}};
  for (const auto& [answer, rows] : answers) {
    const std::string row = R"({"nums": [4, 6], "responses": )" + answer + "}";
    expect_rows(row, rows, {.answers = true});
    expect_rows(row, "4 6=24");
    expect_rows(row, "4 6=24:given", {.answers = true, .answer = "given"});
  }
  expect_rows("Name,4 6,Q2: 3 8 = 11,Class\nAnn,4*6,,5b\n", "4 6=24:4*6<Ann><5b>|3 8=11:<Ann><5b>",
              {.wide = true});
}

TEST(FileAnswers, MayStandUnderQuestionsInWords) {
  const ReadOptions wide{.wide = true};
  const auto form = [](const std::string& heading) { return "Name,\"" + heading + "\"\nAl,x\n"; };
  for (const char* heading :
       {"Make 10 with 1, 2, 3 and 4", "Q2. 1 2 3 4 = 10", "Make 10: 1 2 3 4",
        "Question 7: Use A, 2, 3, 4 to get 10.", "3) Can you make 10 from (1, 2, 3, 4)?",
        "第2题：用1、2、3、4算10点", "2、用1、2、3、4算出10", "Q1 1 2 3 4 = 10", "#4 1 2 3 4 = 10",
        "Question 4 - 1 2 3 4 = 10", "Puzzle 3 (1 2 3 4) = 10", "1, 2, 3, 4 = 10 (3 marks)",
        "Make 10: 1, 2, 3, 4 (2 points)"}) {
    expect_rows(form(heading), "1 2 3 4=10:x<Al>", wide);
  }
  expect_rows(form("Q2. -1, 1/2, 1.5 and K"), "-1 1/2 3/2 13=24:x<Al>", wide);
  for (const char* heading :
       {"Make 10 or 11 with 1 2 3 4", "Build 10 of 1 2 3 4", "Answer 1", "1 2 3 4 (10)",
        "Q1. 1 2 3 4 [10]", "Puzzle 3 3 8 8", "Q1. 3 3 8 x"}) {
    expect_said(form(heading), "REFUSED", "puzzle", wide);
  }
  for (const std::string heading : {"3-3-8-8", "Q1: 3/3/8/8", "A_2_3_4"}) {
    expect_said("4 6," + heading + "\nx,y\n", "REFUSED", "no clear puzzle", wide);
  }
  expect_rows("4 6,2026-03-02\nx,y\n", "4 6=24:x<y>", wide);
  expect_rows("4 6,4 6 [Punktzahl],Punkte – 4 6\nx,1,2\n", "4 6=24:x<1><2>", wide);
  expect_rows("Name,4 6\nAl,x\nTotal,1\n", "4 6=24:x<Al>|3!row_of_totals", wide);
  const std::string rated = "How hard was it (1 2 3)?,4 6\n2,y\n";
  expect_said(rated, "REFUSED", "--answer-field", wide);
  expect_rows(rated, "4 6=24:y<2>", {.answer_field = "2", .wide = true});
  expect_rows("Q1. 1 2 3,Q1. 1 2 3 [Score],Points - Q1. 1 2 3\nx,1,2\n", "1 2 3=24:x<1><2>", wide);
}

TEST(FileAnswers, OfTwoModelsInOneRowAreNotChosenInSilence) {
  const std::string row = R"({"one": {"numbers": [4, 6], "response": "4*6"},)"
                          R"( "two": {"numbers": [4, 6], "response": "4+6"}})"
                          "\n";
  expect_said(row, "REFUSED", "--answer-field", {.answers = true});
  expect_rows(row, "4 6=24:4+6", {.answer_field = "two.response", .answers = true});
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
