#include "judge/project.hpp"

namespace keypad::judge {
namespace {

bool is_in_a_name(char byte) {
  return is_alphanumeric(byte) || (byte & 0x80) != 0 || std::string_view("_-.+").contains(byte);
}

}  // namespace

void Mentions::add(const Path& original, const Path& copy) {
  const auto add_spelling = [&](const std::string& from, const std::string& to) {
    if (!contains(spellings_, std::pair(from, to))) spellings_.emplace_back(from, to);
  };
  add_spelling(original.string(), copy.string());
  add_spelling(original.generic_string(), copy.generic_string());
  for (const auto& [plain, escape] : {std::pair{"\\", "\\\\"}, {" ", "\\ "}})
    add_spelling(replaced(original.string(), plain, escape),
                 replaced(copy.string(), plain, escape));

  const std::string home = os::home_folder().generic_string();
  if (home.size() < 2 || !(original.generic_string() + '/').starts_with(home + '/')) return;
  const std::string below = original.generic_string().substr(home.size());
  for (const char* const name : {"~", "$HOME", "${HOME}"}) {
    if (!below.empty()) add_spelling(name + below, copy.generic_string());
  }
}

bool Mentions::is_mention(std::string_view text, std::size_t at, std::size_t length) const {
  if (is_in_a_name(byte_at(text, at + length))) return false;
  if (text.substr(at).starts_with(scratch_)) return false;
  std::size_t start = at;
  while (is_in_a_name(byte_at(text, start - 1))) --start;
  const std::string_view before = text.substr(0, start);
  const bool is_a_tail = std::string_view("/\\})~").contains(byte_at(text, start - 1));
  return start == at ? !is_a_tail || before.ends_with("://") : text[start] == '-' && !is_a_tail;
}

std::string Mentions::redirected(std::string_view text) const {
  std::string current(text);
  for (const auto& [from, to] : spellings_) {
    std::string changed;
    std::size_t done = 0;
    for (std::size_t at = 0; (at = current.find(from, std::max(at, done))) != std::string::npos;
         ++at) {
      if (!is_mention(current, at, from.size())) continue;
      changed.append(current, done, at - done).append(to);
      done = at + from.size();
    }
    if (done > 0) current = changed.append(current, done);
  }
  return current;
}

bool redirect_in_place(std::string& bytes, const std::string& root, const std::string& relative) {
  if (root.size() < 2 || relative.size() > root.size()) return false;
  // Compilers run strings together, so only a path as short as /app needs a clear end.
  const bool is_short = root.find_first_of("/\\", 1) == std::string::npos;
  bool is_there = false;
  for (std::size_t at = 0; (at = bytes.find(root, at)) != std::string::npos; at += root.size()) {
    if (is_short && (is_in_a_name(bytes[at + root.size()]) || is_in_a_name(byte_at(bytes, at - 1))))
      continue;
    bytes.replace(at, root.size(), relative + std::string(root.size() - relative.size(), '/'));
    is_there = true;
  }
  return is_there;
}

}  // namespace keypad::judge
