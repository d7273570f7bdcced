#include "cli/check/files.hpp"

#include <set>

#include "cli/input.hpp"
#include "core/text.hpp"
#include "keypad/error.hpp"

namespace keypad::cli {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const fs::path& path, const std::string& problem) {
  throw Error(escaped(path.string()) + ": " + problem);
}

void refuse_unless_fine(const fs::path& path, const std::error_code& error) {
  if (error && error != std::errc::no_such_file_or_directory) {
    refuse(path, "cannot read: " + error.message());
  }
}

fs::file_type type_of(const fs::path& path) {
  std::error_code error;
  const fs::file_type type = fs::status(path, error).type();
  refuse_unless_fine(path, error);
  return type;
}

/// Opening a pipe or a device could wait for ever.
void refuse_special(const fs::path& path) {
  if (fs::is_other(fs::file_status(type_of(path)))) refuse(path, "not a regular file");
}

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
  for (const fs::path& answers : found.answers) refuse_special(answers);
  if (!found.answers.empty()) refuse_special(input);
  return found;
}

void collect_inputs(const fs::path& folder, std::set<fs::path>& inputs) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (type_of(path) == fs::file_type::directory) {
      if (!entry->is_symlink()) collect_inputs(path, inputs);
    } else if (holds_answers(path)) {
      inputs.insert(input_for(path));
    } else if (path.extension() == ".txt") {
      inputs.insert(path);
    }
  }
  refuse_unless_fine(folder, error);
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

std::vector<CheckedInput> find_checked_inputs(const std::vector<std::string>& paths) {
  std::vector<CheckedInput> inputs;
  std::set<fs::path> seen;
  const auto add = [&](CheckedInput found) {
    if (seen.insert(fs::absolute(found.input).lexically_normal()).second) {
      inputs.push_back(std::move(found));
    }
  };
  for (const fs::path path : paths) {
    if (type_of(path) == fs::file_type::directory) {
      std::set<fs::path> found;
      collect_inputs(path, found);
      for (const fs::path& input : found) add(with_answers(input));
    } else {
      add(named_input(path));
    }
  }
  return inputs;
}

}  // namespace keypad::cli
