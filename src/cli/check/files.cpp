#include "cli/check/files.hpp"

#include <set>

#include "core/text.hpp"
#include "keypad/error.hpp"

namespace keypad::cli {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const fs::path& path, const std::string& problem) {
  throw Error(escaped(path.string()) + ": " + problem);
}

/// True of a broken link too, so that it is reported and not passed over.
bool is_present(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

bool holds_answers(const fs::path& path) {
  return path.extension() == ".answers" || path.filename() == "answers.txt";
}

fs::path input_for(const fs::path& answers) {
  fs::path input = answers.extension() == ".answers" ? fs::path(answers).replace_extension(".txt")
                                                     : answers.parent_path() / "input.txt";
  if (!is_present(input))
    refuse(answers, "answers with no input; expected " + escaped(input.string()));
  return input;
}

fs::path own_answers(fs::path input) { return input.replace_extension(".answers"); }

CheckedInput with_answers(const fs::path& input) {
  CheckedInput found{input, {}};
  if (is_present(own_answers(input))) found.answers.push_back(own_answers(input));
  const fs::path beside = input.parent_path() / "answers.txt";
  if (input.filename() == "input.txt" && is_present(beside)) found.answers.push_back(beside);
  return found;
}

std::set<fs::path> inputs_under(const fs::path& folder) {
  std::set<fs::path> inputs;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_directory()) continue;
    if (holds_answers(entry.path())) {
      inputs.insert(input_for(entry.path()));
    } else if (entry.path().extension() == ".txt") {
      inputs.insert(entry.path());
    }
  }
  return inputs;
}

CheckedInput named_input(const fs::path& path) {
  if (!is_present(path)) refuse(path, "no such file or folder");
  CheckedInput found = with_answers(holds_answers(path) ? input_for(path) : path);
  if (found.answers.empty()) {
    refuse(path,
           "no answers; write lines of 'ROBOTS: TOTAL' in " + escaped(own_answers(path).string()));
  }
  return found;
}

}  // namespace

std::vector<CheckedInput> find_checked_inputs(const std::vector<std::string>& paths) try {
  std::vector<CheckedInput> inputs;
  std::set<fs::path> seen;
  const auto add = [&](CheckedInput found) {
    if (seen.insert(fs::absolute(found.input).lexically_normal()).second) {
      inputs.push_back(std::move(found));
    }
  };
  for (const fs::path path : paths) {
    if (fs::is_directory(path)) {
      for (const fs::path& input : inputs_under(path)) add(with_answers(input));
    } else {
      add(named_input(path));
    }
  }
  return inputs;
} catch (const fs::filesystem_error& error) {
  throw Error(escaped(error.what()));
}

}  // namespace keypad::cli
