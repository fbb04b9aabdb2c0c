// Any other language, through the user's own shell commands.
#include "process/tool.hpp"
#include "runner/toolchain.hpp"

namespace bokgi::runner {
namespace {

// The source's name reaches the shell as an argument, never as part of the command.
std::string with_source_parameter(std::string command) {
  for (const std::string_view placeholder : {"'{}'", "\"{}\"", "{}"}) {
    for (std::size_t at = 0; (at = command.find(placeholder, at)) != std::string::npos;) {
      command.replace(at, placeholder.size(), "\"$1\"");
    }
  }
  return command;
}

// The words that begin a command, or follow an operator such as && or |.
Words program_names(const std::string& commands) {
  Words names;
  for (std::size_t at = 0; (at = commands.find_first_not_of(" \t\n;&|(", at)) != std::string::npos;) {
    const std::size_t end = commands.find_first_of(" \t\n;&|)", at);
    std::string word = commands.substr(at, end - at);
    const bool is_prefix = word == "exec" || word == "env" || word.find('=') != std::string::npos;
    at = is_prefix ? end : commands.find_first_of("\n;&|", end);
    // A relative path names something that the build makes.
    if (!is_prefix && (word.starts_with('/') || word.find('/') == std::string::npos)) names.push_back(word);
  }
  return names;
}

// A version manager's stand-in is no use without the user's home folder, so ask what it stands for.
std::optional<std::filesystem::path> find_real_tool(const std::string& name) {
  auto tool = process::find_tool(name);
  if (!tool) return tool;
  const std::filesystem::path folder = tool->parent_path();
  // ~/.pyenv/shims belongs to pyenv, ~/.rbenv/shims to rbenv, and so on.
  std::string manager = folder.parent_path().filename();
  if (manager.starts_with('.')) manager.erase(0, 1);
  if (manager == "cargo" || tool->filename() == "rustup") {
    manager = "rustup";
  } else if (folder.filename() != "shims") {
    return tool;
  }
  const auto shim = process::find_tool(manager);
  return shim ? ask_for_tool(*shim, {.program = name, .question = {"which", name}}) : std::nullopt;
}

class CommandToolchain final : public Toolchain {
 public:
  CommandToolchain(const Source& source, const Submission& submission)
      : run_command_(with_source_parameter(submission.run_command)),
        source_path_("./" + submission.source.filename().string()) {
    recipe_.files = {{submission.source.filename(), source.text}};
    if (!submission.build_command.empty()) {
      const std::string copy = "cat " + in_box("\"$1\"") + " > \"$1\" || exit\n";
      recipe_.commands = {shell(copy + with_source_parameter(submission.build_command))};
    }
    // Outside the sandbox a command can depend on anything, and may need the user's settings.
    recipe_.cacheable = submission.confined;
    recipe_.environment = submission.confined ? plain_environment({}) : process::own_environment();
    if (submission.confined) expose_tools(submission.build_command + '\n' + submission.run_command);
  }

  Recipe recipe(Checks) const override { return recipe_; }

  // Nothing is known about the language, so it gets the most that any other does.
  judge::Traits traits() const override {
    return {.allowance = {3, 2, 2, 128 * process::kMegabyte}, .pace = {0.02, 0.02, 3e-7}};
  }

  void prepare(process::Job& job, Start) const override {
    job.command = shell(run_command_);
    job.starts_in_box = true;
  }

 private:
  Words shell(const std::string& command) const { return {"/bin/sh", "-c", command, "sh", source_path_}; }

  void expose_tools(const std::string& commands) {
    for (const char* runtime : {"java", "fpc", "mono"}) {
      recipe_.installations = recipe_.installations + process::system_settings(runtime);
    }
    for (const std::string& name : program_names(commands)) {
      const auto tool = find_real_tool(name);
      if (!tool) continue;
      recipe_.identity += process::identity_of(*tool);
      const Words installation = process::installation_of(*tool);
      if (installation.empty()) continue;
      recipe_.installations = recipe_.installations + installation;
      recipe_.environment[0].insert(std::string_view("PATH=").size(), tool->parent_path().string() + ':');
    }
  }

  std::string run_command_;
  std::string source_path_;
  Recipe recipe_;
};

}  // namespace

std::unique_ptr<Toolchain> command_toolchain(const Source& source, const Submission& submission) {
  return std::make_unique<CommandToolchain>(source, submission);
}

}  // namespace bokgi::runner
