#include "cli/check/files.hpp"

#include <set>

#include "cli/input.hpp"
#include "os/folders.hpp"

namespace keypad::cli {
namespace {

namespace fs = std::filesystem;

// Files that may hold answers, in forms that are not read. They are listed, so that none is missed.
constexpr std::string_view unread_answers = " .ans .answer .expected .out .refout ";

// aocd keeps 2024_21_input.txt beside 2024_21a_answer.txt and 2024_21b_answer.txt.
constexpr std::string_view cached_input = "_input.txt";
constexpr std::array<std::pair<std::string_view, Robots>, 2> cached_answers{
    {{"a_answer.txt", part_1}, {"b_answer.txt", part_2}}};

[[noreturn]] void refuse(const fs::path& path, const std::string& problem) {
  throw Error(escaped(path.string()) + ": " + problem);
}

void refuse_unless_fine(const fs::path& path, const std::error_code& error) {
  if (error && error != std::errc::no_such_file_or_directory)
    refuse(path, "cannot read: " + error.message());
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

fs::path with_ending(const fs::path& path, std::string_view old_ending,
                     std::string_view new_ending) {
  const std::string text = path.string();
  return os::path_of(text.substr(0, text.size() - old_ending.size()).append(new_ending));
}

/// The inputs whose answers a file would hold, if any; the usual one in the middle.
std::vector<fs::path> inputs_for(const fs::path& path) {
  if (path.extension() == ".answers")
    return {with_ending(path, ".answers", ""), with_ending(path, ".answers", ".txt"),
            with_ending(path, ".answers", ".in")};
  if (path.filename() == "answers.txt")
    return {path.parent_path() / "input", path.parent_path() / "input.txt",
            path.parent_path() / "input.in"};
  for (const auto& [ending, part] : cached_answers) {
    const std::size_t length = path.string().size();
    if (path.string().ends_with(ending) &&
        is_digit(path.string()[length - std::min(length, ending.size() + 1)])) {
      return {with_ending(path, ending, cached_input)};
    }
  }
  return {};
}

bool is_file(const fs::path& path) {
  return os::is_present(path) && type_of(path) != fs::file_type::directory;
}

/// `day21` beside `day21.txt` is more likely the solver than an input.
std::optional<fs::path> input_for(const fs::path& answers) {
  const std::vector<fs::path> inputs = filtered(inputs_for(answers), is_file);
  if (inputs.empty()) return std::nullopt;
  return inputs[inputs.size() > 1 && inputs[1].extension() == ".txt" ? 1 : 0];
}

[[noreturn]] void refuse_stray_answers(const fs::path& answers,
                                       const std::set<fs::path>& found = {}) {
  const std::vector<fs::path> expected = inputs_for(answers);
  const fs::path* const input = first_that(found, [](const fs::path& path) {
    return inputs_for(path).empty() && !names_another_day(path);
  });
  refuse(answers, "answers with no input; expected " +
                      escaped(expected[expected.size() / 2].string()) +
                      (input == nullptr ? "" : ", and found " + escaped(input->string())) + '\n' +
                      std::string(how_to_give_answers));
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
    if (!os::is_present(path)) return;
    refuse_special(path);
    refuse_special(input);
    found.answers.push_back({path, part});
  };
  add(own_answers(input), {});
  const fs::path shorter = fs::path(input).replace_extension(".answers");
  if (shorter != own_answers(input) && input_for(shorter) == input) add(shorter, {});
  const fs::path shared = input.parent_path() / "answers.txt";
  if (contains(inputs_for(shared), input)) add(shared, {});
  for (const auto& [ending, part] : cached_answers) {
    if (input.string().ends_with(cached_input)) add(with_ending(input, cached_input, ending), part);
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
  refuse_unless_fine(folder, error);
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
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_directory())
      names.push_back(escaped(entry.path().lexically_relative(folder).string()));
  }
  std::ranges::sort(names);

  refuse(folder,
         formatted("no cases to check: it holds {}{}{}\n{}", counted(names.size(), "file", "files"),
                   names.empty() ? "" : ", none named as an input or as answers, such as ",
                   joined(up_to(5, names), ", "), how_to_give_answers));
}

CheckedInput named_input(const fs::path& path) {
  if (!os::is_present(path)) refuse(path, "no such file or folder");
  if (!inputs_for(path).empty() && !input_for(path)) refuse_stray_answers(path);
  CheckedInput found = with_answers(input_for(path).value_or(path));
  if (found.answers.empty())
    refuse(path,
           "no answers; write lines of 'ROBOTS: TOTAL' in " + escaped(own_answers(path).string()));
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
