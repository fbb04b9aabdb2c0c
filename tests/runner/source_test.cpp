#include "runner/source.hpp"

#include "runner/fixture.hpp"
#include "runner/stream_use.hpp"
#include "source/java_layout.hpp"

namespace bokgi::runner {
namespace {

class Sources : public ProgramTest {
 protected:
  Source read(const std::string& name, std::string_view text) { return source_of({name}, std::string(text)); }
  int redirection(const std::string& name, std::string_view text) {
    return find_file_use(read(name, text), "", false).value_or(Remark()).line;
  }
  static source::JavaLayout layout(const std::string& text) {
    return source::java_layout({Syntax::java, text});
  }
};

TEST_F(Sources, RedirectionIsFoundByLine) {
  EXPECT_EQ(redirection("a.cpp", "int n = 1'000;\nfreopen(\"in.txt\", \"r\", stdin);"), 2);
  EXPECT_EQ(redirection("a.cpp", "\nifstream in(\"in.txt\");"), 2);
  EXPECT_EQ(redirection("a.c", "#define LOCAL\n#ifdef LOCAL\nfreopen(name, \"r\", stdin);\n#endif"), 3);
  EXPECT_EQ(redirection("a.c", "#if 0\n#else\nfreopen(name, \"r\", stdin);\n#endif"), 3);
  EXPECT_EQ(redirection("a.py", "import sys\nsys.stdin = open('in.txt')"), 2);
  EXPECT_EQ(redirection("a.java", "\nSystem.setIn(new FileInputStream(\"in.txt\"));"), 2);
  EXPECT_EQ(find_file_use(read("a.py", "open('a')\nopen(here + '/b.txt')"), "/x/b.txt", false).value().line,
            2);
  const auto output = find_file_use(read("a.c", "  freopen(\"o\", \"w\", stdout); // why\r\n"), "o", true);
  EXPECT_THAT(output.value_or(Remark()).message.english, HasSubstr("writes its answer to o"));
  EXPECT_EQ(output.value_or(Remark()).detail, "a.c:1: freopen(\"o\", \"w\", stdout);");
}

TEST_F(Sources, HarmlessLookalikesAreNotRedirection) {
  EXPECT_EQ(redirection("a.cpp", R"cpp(// freopen("a", "r", stdin);
                                       /* freopen("a", "r", stdin); */ puts("freopen(a)");
                                       puts(R"(" fopen(a))");
#ifndef ONLINE_JUDGE
#if 1
                                       freopen("a", "r", stdin);
#endif
                                       freopen("a", "r", stdin);
#endif
#if defined(LOCAL)
                                       freopen("a", "r", stdin);
#endif
                                       freopen("log", "w", stderr);
                                       freopen(NULL, "rb", stdin);
                                       open(door);)cpp"),
            0);
  EXPECT_EQ(redirection("a.py", R"py(open(0); open("/dev/stdin"); open(sys.stdin.fileno())  # open("a")
'''
open("a")
''')py"),
            0);
  EXPECT_EQ(redirection("a.java", "new FileInputStream(FileDescriptor.in); new PrintWriter(System.out);"), 0);
}

TEST_F(Sources, PrintingLinesLeaveOutCommentsAndStandardError) {
  EXPECT_THAT(printing_lines(read("a.cpp",
                                  "cout.tie(0);\nstd::cout << 1;\n// puts(a);\n"
                                  "fprintf(stderr, a);\nprintf(a); puts(b);")),
              ElementsAre(2, 5));
  EXPECT_THAT(printing_lines(read("a.py", "print(a,\n file=sys.stderr)\nprint(a)\nsys.stdout.write(a)")),
              ElementsAre(3, 4));
  EXPECT_THAT(printing_lines(read("a.java", "System.err.println(a);\nSystem.out.println(a);\nprint(a);")),
              ElementsAre(2));
}

TEST_F(Sources, TheJavaMainClassIsFoundWhereverItIs) {
  EXPECT_EQ(layout("class A { Object o = B.class; } class B { static void main(String[] a) {} }").main_class,
            "B");
  const source::JavaLayout nested =
      layout("package a . b; public class A { static class B { void main(String[] a) {} } }");
  EXPECT_EQ(nested.main_class, "a.b.A$B");
  EXPECT_EQ(nested.file_name, "A.java");
  EXPECT_EQ(
      layout("class T { void main(String[] a) {} } class Solution { void main(String[] a) {} }").main_class,
      "Solution");
  EXPECT_EQ(layout("class A { public class B {} int record = f(1); void main(String[] a) {} }").file_name,
            "Main.java");
  EXPECT_EQ(layout("public class Q { void f() { if (x {").file_name, "Q.java");
}

TEST_F(Sources, TextThatEndsAnywhereKeepsItsLength) {
  const std::string text =
      "#if\n#else\n#endif\n#endif\npublic class /* a */ R\"x(b)x\" '\\\r\n' \"\"\"c\\\"\"\"\" open(";
  for (const char* name : {"a.cpp", "a.py", "a.java"}) {
    for (std::size_t length = 0; length <= text.size(); ++length) {
      const Source cut = read(name, text.substr(0, length));
      EXPECT_EQ(cut.code.size(), length);
      EXPECT_FALSE(find_file_use(cut, "", false));
      EXPECT_FALSE(layout(cut.text).main_class.empty());
    }
  }
}

}  // namespace
}  // namespace bokgi::runner
