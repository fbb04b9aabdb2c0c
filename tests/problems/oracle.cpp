#include "problems/oracle.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>
#include <sstream>

#include "core/registry.hpp"
#include "core/simd.hpp"

namespace bokgi {

std::string output_of(const std::string& command, const std::string& input) {
  const std::string path = formatted("{}bokgi-oracle-{}", testing::TempDir(), getpid());
  std::ofstream(path) << input;
  std::string output;
  FILE* pipe = popen(formatted("{} < '{}'", command, path).c_str(), "r");
  for (int byte = 0; (byte = std::fgetc(pipe)) != EOF;) output += static_cast<char>(byte);
  EXPECT_EQ(pclose(pipe), 0) << command;
  std::remove(path.c_str());
  return output;
}

std::string solved(std::string_view slug, std::string_view input) {
  return parse(find_problem(slug), input)->solve();
}

void expect_model_agrees(std::string_view slug, const std::vector<std::string>& inputs) {
  ASSERT_FALSE(inputs.empty());
  std::string batch = std::to_string(inputs.size()) + '\n';
  for (const std::string& input : inputs) batch += input + '\n';
  std::istringstream answers(output_of(
      formatted("{} '{}/tests/problems/model-{}' many", BOKGI_EMULATOR, BOKGI_BINARY_DIR, slug), batch));
  for (const std::string& input : inputs) {
    std::string label;
    std::string answer;
    ASSERT_TRUE(answers >> label >> answer);
    for (const InstructionSet set : instruction_sets()) {
      use_instruction_set(set);
      ASSERT_EQ(solved(slug, input), answer) << "instruction set " << static_cast<int>(set) << " on\n"
                                             << input.substr(0, 2000);
    }
  }
}

}  // namespace bokgi
