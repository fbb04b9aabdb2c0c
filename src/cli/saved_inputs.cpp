#include "cli/saved_inputs.hpp"

#include <algorithm>

#include "cli/input.hpp"
#include "core/batch.hpp"
#include "core/random.hpp"
#include "core/unicode.hpp"
#include "process/folders.hpp"

namespace bokgi::cli {
namespace {

// Inputs with a case count are in another format, so they have a folder of their own.
constexpr std::string_view kExamFolder = "multi";

// The same input always gets the same name.
std::string file_name(std::string_view text) {
  std::uint64_t hash = 0;
  for (const unsigned char byte : text) hash = Random(hash + byte).bits();
  return formatted("{:08x}.in", hash >> 32);
}

}  // namespace

judge::Test read_test(const Problem& problem, const std::string& path, bool exam, Language language) {
  UserInput file(path, language);
  if (exam) return {read_batch(problem, file.reader(), Limits::contest)};
  return {{file.read(problem, Limits::contest)}};
}

SavedInputs::SavedInputs(const Problem& problem, const std::string& folder, Language language)
    : problem_(problem), folder_(folder), language_(language) {
  if (const std::filesystem::path data = process::data_folder(); folder.empty() && !data.empty()) {
    folder_ = data / problem.info().slug;
  }
}

std::vector<judge::Test> SavedInputs::load(bool exam) const {
  std::vector<judge::Test> tests;
  const auto load_folder = [&](const std::filesystem::path& folder, bool has_case_count) {
    for (const std::filesystem::path& file : process::files_in(folder)) {
      if (file.extension() != ".in" && file.extension() != ".txt") continue;
      try {
        tests.push_back(read_test(problem_, file, has_case_count, language_));
      } catch (const Failure& failure) {
        tell(
            say({"skipping {}: {}", "{} 파일을 건너뜁니다: {}"}, printable(file.string()), failure.message()),
            language_);
      }
    }
  };
  if (folder_.empty()) return tests;
  load_folder(folder_, false);
  if (exam) load_folder(folder_ / kExamFolder, true);
  std::stable_sort(tests.begin(), tests.end(),
                   [](const auto& a, const auto& b) { return a.work() < b.work(); });
  return tests;
}

std::filesystem::path SavedInputs::save(const judge::Test& test, bool with_case_count) const {
  if (folder_.empty()) return {};
  const std::string text = with_case_count ? batch_text(test.cases) : test.only().text();
  std::filesystem::path file = (with_case_count ? folder_ / kExamFolder : folder_) / file_name(text);
  // A user may have edited a saved file; it is theirs now.
  while (process::contents_of(file).value_or(text) != text)
    file.replace_filename(file.stem().string() + "+.in");
  try {
    process::write_file(file, text);
    return file;
  } catch (const Failure& failure) {
    tell(say({"the failing input was not saved: {}", "반례를 저장하지 못했습니다: {}"}, failure.message()),
         language_);
    return {};
  }
}

}  // namespace bokgi::cli
