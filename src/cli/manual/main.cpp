// Usage: bokgi_write_manual SHARE_FOLDER
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "cli/manual/completions.hpp"
#include "cli/manual/man_page.hpp"

int main(int count, char** arguments) try {
  using namespace bokgi;
  if (count != 2) throw std::invalid_argument("give the folder to write to");
  const std::pair<const char*, std::string> files[] = {
      {"bash-completion/completions/bokgi", cli::bash_completion()},
      {"zsh/site-functions/_bokgi", cli::zsh_completion()},
      {"fish/vendor_completions.d/bokgi.fish", cli::fish_completion()},
      {"man/ko/man1/bokgi.1", cli::man_page(Language::korean)},
      // Last, since the build takes this file as the sign that all are written.
      {"man/man1/bokgi.1", cli::man_page(Language::english)},
  };
  for (const auto& [name, text] : files) {
    const std::filesystem::path path = std::filesystem::path(arguments[1]) / name;
    std::filesystem::create_directories(path.parent_path());
    if (!(std::ofstream(path) << text << std::flush))
      throw std::runtime_error("cannot write " + path.string());
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bokgi_write_manual: %s\n", error.what());
  return 1;
}
