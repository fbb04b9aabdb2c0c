#include "cli/input.hpp"

namespace bokgi::cli {

UserInput::UserInput(const std::string& path, Language language, bool keeps_text)
    : file_(path),
      progress_(language),
      keeps_text_(keeps_text),
      reader_([this](char* buffer, std::size_t capacity) { return fill(buffer, capacity); }, file_.size()) {
  if (file_.is_terminal()) {
    tell(Text{"waiting for the input. Paste it, then press Enter and Ctrl-D.",
              "입력을 기다리는 중입니다. 붙여 넣은 뒤 Enter와 Ctrl-D를 누르세요."},
         language);
  }
}

std::size_t UserInput::fill(char* buffer, std::size_t capacity) {
  const std::size_t megabytes = reader_.bytes_read() >> 20;
  if (megabytes > 0 && progress_.due()) progress_.show(say({"reading: {} MB", "읽는 중: {} MB"}, megabytes));
  const std::size_t count = file_.read(buffer, capacity);
  if (keeps_text_) kept_.append(buffer, count);
  return count;
}

CasePtr UserInput::read(const Problem& problem, Limits limits) {
  CasePtr input = problem.read(reader_, limits);
  reader_.finish();
  progress_.wipe();
  return input;
}

}  // namespace bokgi::cli
