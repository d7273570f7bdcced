#include "cli/explain/explain.hpp"

namespace keypad::cli {
namespace {

constexpr std::size_t longest_route = 1'000;
constexpr std::size_t most_rows = 41;

/// Costs obey a recurrence of order 10 from 1 robot on, so those that agree this far always do.
constexpr Robots ties_for_ever{11};

std::string route_from(const std::string& text) {
  const std::string keys = replaced(replaced(text, "V", "v"), " ", "");
  if (keys.empty() || leading_keys(keys) < keys.size())
    fail("{} is not a route, which is made of < > ^ v A; give one code, or routes in quotes",
         quote(text));
  if (keys.size() > longest_route) fail("a route is {}", limits::past(longest_route, "keys"));
  return keys.ends_with('A') ? keys : keys + 'A';
}

/// The moves that typing `keys` takes and typing `other` does not, with what each costs.
std::string own_moves(std::string_view keys, std::string_view other, const Level<Integer>& level) {
  DirectionalTable<int> shared;
  for_each_move(other, [&](Move move) { ++shared[move]; });
  std::vector<std::string> moves;
  for_each_move(keys, [&](Move move) {
    if (shared[move]-- <= 0) moves.push_back(formatted("{} ({})", move, abridged(level[move])));
  });
  return moves.empty() ? "no other move" : joined(moves, ", ");
}

std::string why(const std::string& winner, const std::string& loser, Robots robots) {
  const Level<Integer> level = level_at(robots);
  const Integer extra = cost_of(loser, level) - cost_of(winner, level);
  const std::string margin =
      formatted("With {}, {} beats {} by {}.", robots, winner, loser, abridged(extra));
  if (robots.count == 0) return paragraph(margin + " It has fewer keys.");
  const std::size_t width = std::max(winner.size(), loser.size());
  return paragraph(
             margin +
             " The moves in which they differ, on the pad that types them, with their presses:") +
         paragraph(own_moves(winner, loser, level), formatted("  {:<{}}  ", winner, width)) +
         paragraph(own_moves(loser, winner, level), formatted("  {:<{}}  ", loser, width));
}

std::string table_of(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(rows[0].size());
  for (const auto& row : rows) {
    for (auto [width, cell] : std::views::zip(widths, row)) width = std::max(width, cell.size());
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      text += formatted("{}{:>{}}", i == 0 ? "" : "  ", row[i], widths[i]);
    text += '\n';
  }
  return text;
}

Robots last_parting(const std::vector<std::string>& routes) {
  Robots last = routes.size() == 1 ? part_1 : Robots{};
  for (const std::string& a : routes) {
    for (const std::string& b : routes)
      last = std::max(last, a == b ? last : parting(a, b).value_or(part_1));
  }
  return last;
}

std::string tabulate(const std::vector<std::string>& routes, Robots last) {
  std::vector<std::vector<std::string>> rows{{"robots"}};
  rows[0].append_range(routes);
  for (Robots at; at.count <= last.count; ++at.count) {
    if (at.count == most_rows && at != last) {
      rows.push_back({"..."});
      at = last;
    }
    const Level<Integer> level = level_at(at);
    rows.push_back({std::to_string(at.count)});
    for (const std::string& route : routes) rows.back().push_back(abridged(cost_of(route, level)));
  }
  return table_of(rows);
}

std::string weigh_up(const std::string& best, const std::string& rival, Robots robots) {
  const std::optional<Robots> parts = parting(best, rival);
  if (!parts) return sentence("{} and {} cost the same with any number of robots.", best, rival);
  if (cost_of(best, level_at(robots)) != cost_of(rival, level_at(robots)))
    return why(best, rival, robots);
  const bool wins = cost_of(best, level_at(*parts)) < cost_of(rival, level_at(*parts));
  return sentence("{} and {} tie with {}.", best, rival, robots) +
         why(wins ? best : rival, wins ? rival : best, *parts);
}

/// The moves on which a route would lead to a key, were it not for the gap on the way.
std::string where_illegal(const std::string& route) {
  std::vector<std::string> moves;
  for (const Pad* const pad : {&numeric_pad, &directional_pad}) {
    for (const Key from : pad->keys()) {
      const auto [end, crosses_gap, leaves_pad] = walk(*pad, from, route);
      if (crosses_gap && !leaves_pad && end != Pad::gap)
        moves.push_back(formatted("from {} on the {} pad", Move{from, Key{end}}, pad->name()));
    }
  }
  if (moves.empty() || route.find('A') + 1 < route.size()) return "";
  return sentence("{} is illegal {}: it crosses the gap.", route, joined(moves, " and "));
}

}  // namespace

std::optional<Robots> parting(std::string_view a, std::string_view b) {
  for (Robots at; at.count <= ties_for_ever.count; ++at.count) {
    if (cost_of(a, level_at(at)) != cost_of(b, level_at(at))) return at;
  }
  return std::nullopt;
}

std::string compare_routes(std::span<const std::string> texts, std::optional<Robots> robots) {
  const std::vector<std::string> routes = mapped(texts, route_from);
  const Robots last = robots ? *robots : last_parting(routes);
  const Level<Integer> level = level_at(last);
  const auto best = std::ranges::min_element(
      routes, {}, [&](const std::string& route) { return cost_of(route, level); });

  std::string text = tabulate(routes, last);
  for (const std::string& rival : routes) {
    if (&rival != &*best) text += '\n' + weigh_up(*best, rival, last);
  }
  const std::string illegal = joined(routes, "", where_illegal);
  return illegal.empty() ? text : text + '\n' + illegal;
}

}  // namespace keypad::cli
