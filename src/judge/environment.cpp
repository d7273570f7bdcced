// Leads a command and its environment into the copy.
#include "judge/copier.hpp"

namespace keypad::judge {
namespace {

/// The whole argument, and each word of it, as in `--output=PATH` or in a script for `sh -c`.
std::vector<std::string_view> words_in(std::string_view text) {
  auto words = runs_in(
      text, [](char byte) { return !std::string_view(" \t\r\n\"'=:;,|&<>()").contains(byte); });
  words.insert(words.begin(), {text, text.substr(text.find('=') + 1)});
  std::erase(words, "");
  return words;
}

void set_variable(std::vector<std::string>& environment, const std::string& name,
                  const std::string& value) {
  std::erase_if(environment, [&](const std::string& line) { return line.starts_with(name + '='); });
  environment.push_back(name + '=' + value);
}

/// The folder that a text sets after `key`, in a file of settings or on a command line.
std::optional<Path> setting_in(std::string_view text, std::string_view key, const Path& base) {
  for (const std::string_view line : split(text, "\n")) {
    const std::size_t at = line.find(key);
    if (at == std::string_view::npos || line.find('#') < at) continue;
    const std::string_view rest = line.substr(at + key.size());
    const std::size_t start = rest.find_first_not_of(" =\"'");
    if (start == 0 || start == std::string_view::npos) continue;
    const char mark = rest[start - 1];
    const std::string_view value = rest.substr(
        start, rest.find_first_of(mark == '"' || mark == '\'' ? "\"'" : " ;", start) - start);
    return os::tidy(base / os::path_of(value));
  }
  return std::nullopt;
}

/// Cargo may keep its output outside the project, where the copy's would replace it.
void give_cargo_a_folder(const Project& project, Copier& copier, Copy& copy) {
  std::vector<Path> homes;
  for (Path folder = project.here; folder.has_relative_path(); folder = folder.parent_path())
    homes.push_back(folder / ".cargo");
  const std::string named_home = os::environment("CARGO_HOME");
  homes.push_back(named_home.empty() ? os::home_folder() / ".cargo" : os::path_of(named_home));

  const auto lead = [&](const char* variable, const char* also, std::string_view key) {
    std::optional<Path> folder;
    for (const char* const name : {variable, also}) {
      if (!folder && !os::environment(name).empty())
        folder = os::tidy(project.here / os::path_of(os::environment(name)));
    }
    for (const Path& home : homes) {
      for (const char* const name : {"config", "config.toml"}) {
        if (!folder)
          folder = setting_in(head_of(home / name, Copy::longest_text), key, home.parent_path());
      }
    }
    if (!folder) return;
    copier.redirect(*folder);
    set_variable(copy.environment, variable, copy.of(*folder).string());
  };
  lead("CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR", "target-dir");
  lead("CARGO_BUILD_BUILD_DIR", "CARGO_BUILD_BUILD_DIR", "build-dir");

  // The command, or a script that it names, may set one for itself.
  std::string scripts = joined(copy.command, " ");
  for (const std::string& argument : copy.command)
    scripts += '\n' + head_of(project.here / os::path_of(argument), 1 << 16);
  for (const char* const key : {"target-dir", "CARGO_TARGET_DIR"}) {
    const std::string text = replaced(replaced(scripts, "$HOME", os::home_folder().string()), "~/",
                                      os::home_folder().string() + '/');
    if (const std::optional<Path> folder = setting_in(text, key, project.here))
      copier.redirect(*folder);
  }
}

/// The folders that the editable installs in a Python environment lead to.
std::vector<std::string> editable_installs_in(const Path& prefix) {
  std::error_code error;
  std::vector<Path> sites{prefix / "Lib" / "site-packages"};
  for (const auto& version : fs::directory_iterator(prefix / "lib", error)) {
    if (version.path().filename().string().starts_with("python"))
      sites.push_back(version.path() / "site-packages");
  }
  std::vector<std::string> folders;
  for (const Path& site : sites) {
    for (const auto& entry : fs::directory_iterator(site, error)) {
      const std::string note =
          entry.path().extension() == ".pth" ? head_of(entry.path(), 4096) : "";
      if (!note.empty()) folders.push_back(note.substr(0, note.find_first_of("\r\n")));
    }
  }
  return folders;
}

/// One may be noted in an environment that is not in the copy.
void follow_editable_installs(const Project& project, Copy& copy) {
  const std::optional<Path> program = os::find_program({copy.command, project.here});
  std::string list = os::environment("PYTHONPATH");
  for (const Path& prefix : {os::path_of(os::environment("VIRTUAL_ENV")),
                             program.value_or("").parent_path().parent_path()}) {
    if (prefix.empty() || holds(project.root, os::tidy(prefix))) continue;
    for (const std::string& folder : editable_installs_in(prefix)) {
      if (!holds(project.root, os::path_of(folder))) continue;
      if (!list.empty()) list += os::list_separator();
      set_variable(copy.environment, "PYTHONPATH", list += folder);
    }
  }
}

}  // namespace

Copy copy_project(const Project& project, std::vector<std::string> command,
                  const std::optional<Path>& also_named, const Path& scratch,
                  const std::function<void()>& now_and_then) {
  Copy copy{scratch, std::move(command), os::environment_lines(), {}, {}, {}, {}, {}};
  Copier copier(project, copy, now_and_then);
  copier.learn_other_name(os::path_of(os::environment("PWD")));
  give_cargo_a_folder(project, copier, copy);
  follow_editable_installs(project, copy);
  if (also_named) copier.name(*also_named);
  for (const std::string& argument : copy.command) {
    for (const std::string_view word : words_in(argument)) copier.name(os::path_of(word));
  }
  copier.run();

  for (auto* const texts : {&copy.command, &copy.environment}) {
    for (std::string& text : *texts) text = copier.mentions().redirected(text);
  }
  set_variable(copy.environment, "PWD", copy.of(project.here).string());
  // Into a pipe, Python would hold its output back, and on Windows would fail on an arrow. It would
  // also write beside any module that it imports from outside the copy.
  set_variable(copy.environment, "PYTHONUNBUFFERED", "1");
  set_variable(copy.environment, "PYTHONIOENCODING", "utf-8");
  set_variable(copy.environment, "PYTHONDONTWRITEBYTECODE", "1");
  return copy;
}

}  // namespace keypad::judge
