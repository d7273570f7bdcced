#include "cli/check/files.hpp"

#include "cli/input.hpp"
#include "os/folders.hpp"

namespace keypad::cli {
namespace {

namespace fs = std::filesystem;

// Files that may hold answers, in forms that are not read. They are listed, so that none is missed.
constexpr std::string_view unread_answers = " .ans .answer .expected .out .refout ";

/// One way to name an input and its answers. `*` stands for the same in both.
struct Layout {
  std::string_view input;
  std::string_view answers;
  std::optional<Robots> part = {};
};

// The likelier input comes first: `day21` beside `day21.txt` is more likely the solver.
constexpr std::array<Layout, 8> layouts{{{"*.txt", "*.answers"},
                                         {"*", "*.answers"},
                                         {"*.in", "*.answers"},
                                         {"input.txt", "answers.txt"},
                                         {"input", "answers.txt"},
                                         {"input.in", "answers.txt"},
                                         {"*_input.txt", "*a_answer.txt", part_1},
                                         {"*_input.txt", "*b_answer.txt", part_2}}};

fs::file_type type_of(const fs::path& path) {
  std::error_code error;
  const fs::file_type type = fs::status(path, error).type();
  if (error && error != std::errc::no_such_file_or_directory)
    fail("{}: cannot read: {}", path, error.message());
  return type;
}

bool is_file(const fs::path& path) {
  return os::is_present(path) && type_of(path) != fs::file_type::directory;
}

/// Empty unless the file's name has the form `from`.
fs::path renamed(const fs::path& path, std::string_view from, std::string_view to) {
  const std::string name = path.filename().string();
  const std::string stem = name.substr(0, name.size() + 1 - std::min(name.size(), from.size()));
  // aocd's names have the day there, which `extra_answer.txt` has not.
  const bool lacks_day = from.contains('_') && !is_digit(byte_at(stem, stem.size() - 1));
  if (replaced(from, "*", stem) != name || lacks_day) return {};
  return path.parent_path() / os::path_of(replaced(to, "*", stem));
}

/// The inputs whose answers a file would hold, if any.
std::vector<fs::path> inputs_for(const fs::path& path) {
  std::vector<fs::path> inputs =
      mapped(layouts, [&](const Layout& each) { return renamed(path, each.answers, each.input); });
  std::erase(inputs, fs::path());
  return inputs;
}

std::optional<fs::path> input_for(const fs::path& answers) {
  const std::vector<fs::path> inputs = filtered(inputs_for(answers), is_file);
  return inputs.empty() ? std::nullopt : std::optional(inputs[0]);
}

[[noreturn]] void refuse_stray_answers(const fs::path& answers,
                                       const std::set<fs::path>& found = {}) {
  const fs::path* const input = first_that(found, [](const fs::path& path) {
    return inputs_for(path).empty() && !names_another_day(path);
  });
  fail("{}: answers with no input; expected {}{}\n{}", answers, inputs_for(answers)[0],
       input == nullptr ? "" : formatted(", and found {}", *input), how_to_give_answers);
}

/// A name's own answers come first: `day21.second.answers`, and only then `day21.answers`.
fs::path own_answers(const fs::path& input) {
  fs::path whole = fs::path(input).concat(".answers");
  const fs::path shorter = fs::path(input).replace_extension(".answers");
  if (os::is_present(whole)) return whole;
  return input_for(shorter).value_or(input) == input ? shorter : whole;
}

CheckedInput with_answers(const fs::path& input) {
  CheckedInput found{input, {}, ""};
  const auto add = [&](const fs::path& path, std::optional<Robots> part) {
    if (!os::is_present(path) || contains(found.answers, path, &AnswersFile::path)) return;
    // Opening a pipe or a device could wait for ever.
    for (const fs::path& file : {path, input}) {
      if (fs::is_other(fs::file_status(type_of(file)))) fail("{}: not a regular file", file);
    }
    found.answers.push_back({path, part});
  };
  add(own_answers(input), {});
  for (const Layout& layout : layouts) {
    const fs::path answers = renamed(input, layout.input, layout.answers);
    if (layout.answers != "*.answers" || input_for(answers) == input) add(answers, layout.part);
  }
  if (found.answers.empty())
    found.reason_to_skip = is_in(unread_answers, input.extension().string())
                               ? "not read; answers go in NAME.answers"
                               : "no answers";
  return found;
}

void collect_files(const fs::path& folder, std::set<fs::path>& files) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (type_of(path) == fs::file_type::directory) {
      if (!os::is_link(path)) collect_files(path, files);
    } else if (!inputs_for(path).empty()) {
      files.insert(input_for(path).value_or(path));
    } else if (is_in(" .txt .in ", path.extension().string()) || path.filename() == "input" ||
               is_in(unread_answers, path.extension().string())) {
      files.insert(path);
    }
  }
  if (error) fail("{}: cannot read: {}", folder, error.message());
}

CheckedInput found_input(const fs::path& path, const fs::path& folder,
                         const std::set<fs::path>& all) {
  const bool is_stray = !inputs_for(path).empty();
  // The folder's own name counts, but not those above it.
  const fs::path named = fs::absolute(folder / "").lexically_normal().parent_path().filename() /
                         path.lexically_relative(folder);
  if (names_another_day(named) &&
      (is_stray || type_of(path) != fs::file_type::regular || !holds_codes(path))) {
    return {path, {}, "another day's"};
  }
  if (is_stray) refuse_stray_answers(path, all);
  return with_answers(path);
}

[[noreturn]] void refuse_folder(const fs::path& folder) {
  std::set<fs::path> names;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_directory()) names.insert(entry.path().lexically_relative(folder));
  }
  fail("{}: no cases to check: it holds {}{}{}\n{}", folder, counted(names.size(), "file", "files"),
       names.empty() ? "" : ", none named as an input or as answers, such as ",
       joined(up_to(5, std::vector(std::from_range, names)), ", "), how_to_give_answers);
}

CheckedInput named_input(const fs::path& path) {
  if (!os::is_present(path)) fail("{}: no such file or folder", path);
  if (!inputs_for(path).empty() && !input_for(path)) refuse_stray_answers(path);
  CheckedInput found = with_answers(input_for(path).value_or(path));
  if (found.answers.empty())
    fail("{}: no answers; write lines of 'ROBOTS: TOTAL' in {}", path, own_answers(path));
  return found;
}

}  // namespace

std::vector<CheckedInput> find_checked_inputs(const std::vector<std::string>& paths) {
  std::vector<CheckedInput> inputs;
  std::set<fs::path> seen;
  const auto add = [&](CheckedInput found) {
    if (seen.insert(fs::absolute(found.input).lexically_normal()).second)
      inputs.push_back(std::move(found));
  };
  for (const std::string& name : paths) {
    const fs::path given = os::path_of(name);
    if (type_of(given) != fs::file_type::directory) {
      add(named_input(given));
      continue;
    }
    std::set<fs::path> files;
    collect_files(given, files);
    if (files.empty() && paths.size() == 1) refuse_folder(given);
    for (const fs::path& path : files) add(found_input(path, given, files));
  }
  return inputs;
}

}  // namespace keypad::cli
