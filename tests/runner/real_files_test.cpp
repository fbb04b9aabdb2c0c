#include "runner/fixture.hpp"

namespace bokgi::runner {
namespace {

using RealFiles = ProgramTest;

const char* const kPythonSum = "print(sum(map(int, input().split())))\n";

TEST_F(RealFiles, CWithAByteOrderMarkCrlfAndCp949) {
  EXPECT_EQ(
      output_of("-o $(x) '합'.c",
                "\xEF\xBB\xBF#include <stdio.h>\r\n// \xC7\xD1\xB1\xDB\r\nchar word[3] = \"\xC7\xD1\";\r\n"
                "int main() { int a, b; scanf(\"%d%d\", &a, &b); printf(\"%d\\n\", a + b); }\r\n"),
      "5\n");
}

TEST_F(RealFiles, CppOfANewerStandardWithGlobalsNamedAfterSystemCalls) {
  const auto built = program("a.CPP", R"(#include <cstdio>
int read[4], wait, fork, close, kill, syscall, sigaction;
consteval int five() { return 5; }
int main() { std::printf("%d\n", five() + read[0] + wait + fork + close + kill); })");
  EXPECT_EQ(built->traits().language, "cpp");
  const Result run = built->new_runner()->run("", kRoomy, Start::warm, {});
  EXPECT_EQ(run.output, "5\n");
  EXPECT_TRUE(run.warm);
}

TEST_F(RealFiles, WhatTheOriginalJudgesCompilerTookStillBuilds) {
  EXPECT_EQ(
      output_of("a.c",
                "int syscall, sigaction, a[2];\nmain() { memset(a, 0, 8); printf(\"%d\", a[0] + syscall); }"),
      "0");
  EXPECT_EQ(output_of("a.cpp", R"(#include <algorithm>
#include <iostream>
int main() { std::vector<uint8_t> v(5); std::function<void()> f; std::cout << v.size(); })"),
            "5");
}

TEST_F(RealFiles, PythonWithAPoolOfProcesses) {
  const auto built =
      program("a.py", "import multiprocessing\nwith multiprocessing.Pool(2) as p: print(p.map(abs, [-5]))");
  for (const Start start : {Start::cold, Start::warm})
    EXPECT_EQ(built->new_runner()->run("", kRoomy, start, {}).output, "[5]\n");
}

TEST_F(RealFiles, ABuildCanRunWhatItHasJustLinked) {
  EXPECT_EQ(output_of("a.c", "int main() { return !puts(\"5\"); }",
                      {.run_command = "cat out", .build_command = "gcc {} && ./a.out > out"}),
            "5\n");
}

TEST_F(RealFiles, PythonWithCp949CommentsAndStringsThatMustStayDistinct) {
  EXPECT_EQ(output_of("random.py", "# \xC7\xD1\r\nimport random\r\nprint(len({'\xBB\xF3', '\xC7\xCF'}))"),
            "2\n");
}

TEST_F(RealFiles, PythonThatNamesItsEncoding) {
  EXPECT_EQ(output_of("a.py", "# -*- coding: cp949 -*-\n\xC7\xD1 = '\xB1\xDB'\nprint(\xC7\xD1)"), "글\n");
}

TEST_F(RealFiles, PyPyByOption) {
  EXPECT_EQ(output_of("a.txt", "import sys; print(sys.implementation.name)", {.language = "pypy"}), "pypy\n");
}

TEST_F(RealFiles, JavaWithAPackageAHangulClassAndSeveralClasses) {
  const auto built =
      program("내 풀이.java",
              "\xEF\xBB\xBFpackage 삼성.boj;\r\n// public class Wrong \xC7\xD1\r\n"
              "class Fish { static int five() { return 5; } }\r\n"
              "public final class 어항정리 {\r\n"
              "  public static void main(String[] a) { System.out.println(Fish.five() / a.length); }\r\n}");
  ASSERT_FALSE(built->compile_error());
  const auto runner = built->new_runner();
  for (const Start start : {Start::cold, Start::warm}) {
    const Result run = runner->run("", kRoomy, start, {});
    EXPECT_EQ(run.warm, start == Start::warm);
    const Remark crash = built->explain_crash(run, kRoomy).value_or(Remark());
    EXPECT_EQ(crash.line, 5);
    EXPECT_THAT(crash.message.english, HasSubstr("divides by zero"));
    EXPECT_THAT(crash.detail, HasSubstr("(내 풀이.java:5)"));
  }
}

TEST_F(RealFiles, AnEncodingThatBreaksNamesIsNotBlamedOnTheProgram) {
  EXPECT_THAT(refusal_of("a.cpp", "// \xC7\xD1\nint \xC7\xD1;"),
              AllOf(HasSubstr("not UTF-8"), HasSubstr("line 2")));
  EXPECT_THAT(refusal_of("a.py", "\xC7\xD1 = 1"), HasSubstr("not UTF-8"));
  EXPECT_THAT(refusal_of("a.java", "class A { char c = '\xC7\xD1'; }"), HasSubstr("not UTF-8"));
  EXPECT_THAT(refusal_of("a.py", std::string_view("\xFF\xFEx\0=\0001\0", 8)), HasSubstr("UTF-16"));
}

TEST_F(RealFiles, RefusalsSayWhatToDo) {
  EXPECT_THAT(refusal_of("a.rb", ""), HasSubstr("--run"));
  EXPECT_THAT(refusal_of("a.py", "", {.language = "cobol"}), HasSubstr("--language"));
  EXPECT_THAT(refusal_of("a.py", "", {.build_command = "true"}), HasSubstr("--run"));
  EXPECT_THAT(refusal_of("a.x", "", {.run_command = "no-such-tool {}"}), HasSubstr("no-such-tool"));
  EXPECT_THAT(refusal_of("a.x", "", {.run_command = "true", .build_command = "no-such-tool"}),
              HasSubstr("no-such-tool"));
  EXPECT_THROW(build({"/dev/zero", "python"}), Failure);
  EXPECT_THROW(build({folder.path() / "absent.py"}), Failure);
  EXPECT_THROW(build({folder.path(), "python"}), Failure);
}

TEST_F(RealFiles, AMissingCompilerIsNamedByItsPackage) {
  const testing::ScopedVariable nothing("PATH", folder.path());
  EXPECT_THAT(refusal_of("a.cpp", ""), HasSubstr("apt install g++"));
  EXPECT_THAT(refusal_of("a.java", ""), HasSubstr("apt install default-jdk-headless"));
}

TEST_F(RealFiles, CompileErrorsNameTheUsersFileAndLine) {
  const std::pair<std::string, const char*> cases[] = {
      {"my 풀이.c", "int main() {\n  return \x1b[31m;\n}"},
      {"a.cpp", "#include <utility>\nint main() { const int a = 1; std::exchange(a, 2); }"},
      {"my 풀이.py", "x = 1\nif x\n"},
      {"my 풀이.java", "public class Q {\n  int x = y;\n}"}};
  for (const auto& [name, text] : cases) {
    const Remark error = program(name, text)->compile_error().value_or(Remark());
    EXPECT_EQ(error.line, 2) << error.detail;
    EXPECT_THAT(error.detail, AllOf(HasSubstr(name), Not(HasSubstr("box/")), Not(HasSubstr("\x1b"))));
  }
  EXPECT_THAT(program("a.c", "int x;")->compile_error().value_or(Remark()).message.english,
              HasSubstr("no main"));
}

TEST_F(RealFiles, AnyLanguageRunsByCommandAndItsFileNameStaysText) {
  for (const bool confined : {true, false}) {
    EXPECT_EQ(output_of("-a '$(echo x)\" b.sh", "read a b; echo $((a + b))",
                        {.run_command = "sh {}", .confined = confined}),
              "5\n");
    EXPECT_EQ(output_of("a b.txt", "ECHO 5",
                        {.run_command = "sh out/built",
                         .build_command = "mkdir out && tr A-Z a-z < '{}' > out/built",
                         .confined = confined}),
              "5\n");
  }
  EXPECT_EQ(output_of("a.x", "", {.run_command = "true", .build_command = "echo {} is bad; false"}),
            "./a.x is bad");
  EXPECT_THAT(refusal_of("a.x", "", {.run_command = "true", .build_command = "echo no licence; false"}),
              HasSubstr("no licence"));
}

TEST_F(RealFiles, AShimIsAskedOnceAndOnlyItsInterpreterIsShown) {
  const std::string root = folder.path();
  std::filesystem::create_directories(root + "/version/bin");
  std::filesystem::copy_file("/usr/bin/python3", root + "/version/bin/python3");
  folder.write("version/token", "secret");
  folder.write("shims/python3",
               "#!/bin/sh\nprintf x >> " + root + "/calls\nexec " + root + "/version/bin/python3 \"$@\"");
  const testing::ScopedVariable shimmed("PATH", root + "/shims:/usr/bin");
  EXPECT_EQ(output_of("a.py", kPythonSum), "5\n");
  EXPECT_THAT(output_of("b.py", "open('" + root + "/version/token')"), HasSubstr("PermissionError"));
  EXPECT_EQ(std::filesystem::file_size(root + "/calls"), 1U);
}

TEST_F(RealFiles, AnUnchangedSourceIsNotBuiltAgain) {
  const Submission options = {.run_command = "cat stamp", .build_command = "od -N16 /dev/urandom > stamp"};
  const std::string first = output_of("a.x", "one", options);
  EXPECT_EQ(output_of("a.x", "one", options), first);
  EXPECT_NE(output_of("a.x", "two", options), first);
}

}  // namespace
}  // namespace bokgi::runner
