#include "core/text.hpp"
#include "evidence/table.hpp"

namespace keypad {
namespace {

/// A text in quotes; or a bare key, as in `{7: ...}`.
struct Literal {
  std::string_view text;
  bool is_quoted = false;
  std::size_t line = 0;
  std::size_t indent = 1;
  int depth = 0;            // in brackets of any kind
  int lowest = 0;           // the least depth since the literal before
  bool follows_or = false;  // as in `('A', '^') | ('>', 'v') => "<A"`

  bool is_under(const Literal& other) const {
    return depth == 0 && other.depth == 0 ? indent > other.indent : depth > other.depth;
  }
};

/// The length of the comment that `text` starts with, or 0.
std::size_t comment_length(std::string_view text) {
  if (text.starts_with("/*")) return std::min(text.find("*/"), text.size());
  const bool is_one = text.starts_with("//") || text.starts_with("-- ") ||
                      (text.starts_with('#') && text.substr(1, 1).find_first_of("{[(\\") != 0);
  return is_one ? std::min(text.find('\n'), text.size()) : 0;
}

/// The key that a constant such as `Left` or `ACTIVATE` stands for, or nothing.
std::string_view key_named(std::string_view word) {
  constexpr std::array<std::string_view, 5> names{" up north ", " down south ", " left west ",
                                                  " right east ", " a activate press push enter "};
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (is_in(names[i], lower_case(word))) return std::string_view("^v<>A").substr(i, 1);
  }
  return "";
}

/// What a literal at the start of `text` holds, and its length: "<A", `[]` or `None` for no keys,
/// or a character as some languages write it: ?A, \A or $A.
std::optional<std::pair<std::string_view, std::size_t>> quoted_at(std::string_view text) {
  const auto is_one_of = [&](std::size_t at, std::string_view marks) {
    return marks.contains(byte_at(text, at));
  };
  if (text.starts_with("None") || text.starts_with("null")) return std::pair("", 4);
  if (text.starts_with("[]") && is_one_of(2, ",;}\n")) return std::pair("", 2);
  if (is_one_of(0, "?\\$") && is_one_of(1, "<>^vA0123456789") && is_one_of(2, " ,)]}"))
    return std::pair(text.substr(1, 1), 2);
  if (!is_one_of(0, "\"'`")) return std::nullopt;
  // A lone `'` may mark a lifetime or a symbol.
  const std::string_view reach = text.substr(0, text[0] == '\'' ? 12 : 200);
  const std::size_t end = reach.substr(0, reach.find('\n')).find(text[0], 1);
  if (end == std::string_view::npos) return std::nullopt;
  return std::pair(text.substr(1, end - 1), end + 1);
}

std::vector<Literal> literals_in(std::string_view text, bool keys_have_names) {
  std::vector<Literal> found;
  Literal next{{}, false, 1};
  const auto add = [&](std::string_view content, bool is_quoted) {
    found.push_back({content, is_quoted, next.line, next.indent, next.depth,
                     std::exchange(next.lowest, next.depth),
                     std::exchange(next.follows_or, false)});
  };
  const auto is_in_word = [](char byte) { return is_alphanumeric(byte) || byte == '_'; };
  for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
    const char first = text[0];
    const std::string_view word(text.begin(), std::ranges::find_if_not(text, is_in_word));
    length = std::max({word.size(), comment_length(text), 1UZ});
    if (const auto quoted = quoted_at(text)) {
      add(quoted->first, true);
      length = quoted->second;
      continue;
    }
    const bool is_bare_key =
        word.size() == 1 ? is_digit(first) || text.starts_with("A:") || text.starts_with("v:")
                         : word.size() == 2 && text.substr(2).starts_with(':');
    if (keys_have_names && !word.empty() && !key_named(word).empty()) {
      add(key_named(word), true);
    } else if (is_bare_key) {
      add(word, false);
    }
    if (first == '(' || first == '[' || first == '{') ++next.depth;
    if (first == ')' || first == ']' || first == '}')
      next.lowest = std::min(next.lowest, --next.depth);
    if (first == '\n') next.indent = text.find_first_not_of(" \t", 1);
    next.follows_or = next.follows_or || first == '|';
    next.line += lines_in(text.substr(0, length));
  }
  return found;
}

enum class Form { pair, joined, nested };

/// Reads entries of one form for as long as they last.
class EntryReader {
 public:
  EntryReader(std::span<const Literal> literals, Form form, std::string_view file)
      : rest(literals), file_(file) {
    while (tried_ < most_entries && (tried_ != first_entries || score() > 0) && read_entry(form))
      end_ = rest;
    rest = end_;
  }

  /// 0 unless it is a table. One of neighbours has good routes too, but none that turns.
  std::size_t score() const {
    std::size_t good = 0;
    std::size_t on_the_door = 0;
    bool turns = false;
    for (const Replacements& entry : entries) {
      const Replacement& route = entry.front();
      if (end_of(route) != route.move.to) continue;
      ++good;
      on_the_door += route.pad == &numeric_pad ? 1 : 0;
      turns = turns || route.typed.arrows().size() > 1;
    }
    return turns && std::max(on_the_door, good - on_the_door) >= 4 && 5 * good >= 3 * tried_ ? good
                                                                                             : 0;
  }

  std::span<const Literal> rest;
  std::vector<Replacements> entries;

 private:
  static constexpr std::size_t most_entries = 300;
  static constexpr std::size_t first_entries = 24;  // enough to tell a table from a list of keys

  std::string_view take() {
    const std::string_view text = rest.empty() ? "" : rest.front().text;
    rest = rest.subspan(rest.empty() ? 0 : 1);
    return text;
  }

  /// Two keys, if they are on one pad.
  std::optional<Replacement> read_move(Form form) {
    if (rest.size() < 2) return std::nullopt;
    if (form == Form::nested && (outer_ == nullptr || !rest[0].is_under(*outer_))) {
      outer_ = rest.data();
      take();
      if (!rest[0].is_under(*outer_)) return std::nullopt;
    }
    const std::string_view first = form == Form::nested ? outer_->text : take();
    const std::string_view second = form == Form::joined ? first : take();
    const std::string link =
        first.size() < 2 ? "none" : replaced(first.substr(1, first.size() - 2), " ", "");
    const bool is_joined = link.empty() || is_in(" , - : | _ -> => to ", link);
    if (form == Form::joined ? !is_joined : first.size() != 1 || second.size() != 1)
      return std::nullopt;
    const Move move{Key{first.front()}, Key{second.back()}};
    if (pad_with(move) == nullptr) return std::nullopt;
    return Replacement{pad_with(move), move, {}};
  }

  /// One text, or all in the brackets that open here. Single keys in one list make one route.
  std::vector<std::pair<std::string, std::size_t>> read_routes() {
    std::vector<std::pair<std::string, std::size_t>> routes;
    const int outside = rest[0].lowest;
    const bool is_list = rest[0].depth > outside;
    bool is_spelled_out = false;
    do {
      const Literal& item = rest[0];
      const bool goes_on = std::exchange(is_spelled_out, item.text.size() == 1) && is_spelled_out &&
                           item.lowest == item.depth;
      if (item.is_quoted)
        (goes_on ? routes.back() : routes.emplace_back("", item.line)).first += item.text;
      is_spelled_out = is_spelled_out && item.is_quoted;
      take();
    } while (is_list && !rest.empty() && rest[0].lowest > outside);
    return routes;
  }

  bool read_entry(Form form) {
    Replacements moves;
    do {
      const std::optional<Replacement> move = read_move(form);
      if (!move) return false;
      moves.push_back(*move);
    } while (!rest.empty() && rest[0].follows_or);
    if (rest.empty() || !rest[0].is_quoted) return false;

    const auto routes = read_routes();
    for (Replacement route : moves) {
      ++tried_;
      Replacements entry;
      for (const auto& [text, line] : routes) {
        const std::string keys = replaced(text, "V", "v") + (text.ends_with('A') ? "" : "A");
        if (keys.size() > Route::most_keys || leading_keys(keys) < keys.size()) continue;
        route.typed = Route(keys);
        route.place = formatted("{}:{}", file_, line);
        entry.push_back(route);
      }
      if (entry.size() == routes.size()) entries.push_back(entry);
    }
    return true;
  }

  std::string_view file_;
  std::span<const Literal> end_ = rest;
  const Literal* outer_ = nullptr;
  std::size_t tried_ = 0;
};

RouteTable table_in(const std::vector<Literal>& literals, const std::string& name) {
  RouteTable table;
  for (std::span<const Literal> rest = literals; !rest.empty();) {
    const std::array readers{EntryReader(rest, Form::pair, name),
                             EntryReader(rest, Form::joined, name),
                             EntryReader(rest, Form::nested, name)};
    const EntryReader& best = *std::ranges::max_element(readers, {}, &EntryReader::score);
    if (best.score() > 0) table.entries.append_range(best.entries);
    rest = best.score() > 0 ? best.rest : rest.subspan(1);
  }
  return table;
}

}  // namespace

bool is_source_code(std::string_view text) {
  constexpr std::string_view keywords =
      " assert case class const def defn defp else end fn for from fun func function if import "
      "include let local package private pub public return static struct use using val var while ";
  std::set<std::string_view> openers;
  for (const std::string_view line : filled_lines(text, " \t(")) {
    if (const auto word = line.substr(0, leading_letters(line)); is_in(keywords, word))
      openers.insert(word);
  }
  return openers.size() >= 3;
}

RouteTable read_table(std::string_view source, std::string_view file) {
  const std::string text = with_plain_line_ends(source);
  // These two tests spare a long paste of keys the search.
  const bool has_quotes = text.find_first_of("\"'`?\\$") != std::string::npos;
  const bool has_names = includes_any(lower_case(text), {"down", "south"});
  RouteTable table;
  if (has_quotes) table = table_in(literals_in(text, false), escaped(file));
  if (has_names && table.entries.empty()) table = table_in(literals_in(text, true), escaped(file));
  return table;
}

}  // namespace keypad
