#include "judge/record.hpp"

#include "evidence/figures.hpp"

namespace keypad::judge {
namespace {

constexpr std::size_t most_numbers = 2'000;
constexpr std::size_t kept_bytes = 32UZ << 10;  // at each end

std::vector<Number> numbers_in(std::string_view text, const std::string& stream,
                               const std::vector<Integer>& rights) {
  std::vector<Number> numbers;
  std::optional<Robots> heading;
  const auto thin_out = [&] {
    const auto is_plain = [&](const Number& number) {
      return !number.place.label && !contains(rights, number.value());
    };
    const auto recent = numbers.end() - most_numbers;
    const auto kept = std::remove_if(numbers.begin(), recent, is_plain);
    numbers.erase(std::min(kept, numbers.begin() + most_numbers / 2), recent);
  };
  for_each_figure_line(text, [&](FigureLine& line) {
    if (line.codes.empty()) line.join_groups(rights);
    for (Figure& figure : line.figures) {
      if (figure.part) heading = figure.part;
      if (figure.numeral.step == 0) continue;
      const bool is_keys = figure.kind == Figure::Kind::keys;
      const bool is_labelled = figure.is_labelled && line.codes.empty() && !is_keys;
      numbers.push_back({{stream + (is_keys ? "<>" : "") + (is_labelled ? "" : figure.caption),
                          is_labelled ? figure.part : std::nullopt},
                         std::move(figure.numeral),
                         heading,
                         is_keys});
      if (numbers.size() == 2 * most_numbers) thin_out();
    }
  });
  std::map<std::pair<std::string, std::optional<Robots>>, std::size_t> following;
  for (Number& number : std::views::reverse(numbers))
    number.place.from_end = following[{number.place.caption, number.place.label}]++;
  return numbers;
}

/// The figures as presses, if they are the codes' presses or complexities.
std::optional<std::vector<Integer>> as_presses(std::vector<Integer> figures, const Trial& trial,
                                               const Integer& total) {
  for (const bool are_complexities : {false, true}) {
    Integer sum;
    for (auto [figure, code] : std::views::zip(figures, trial)) {
      if (are_complexities) figure = code.value() == 0 ? Integer(0) : figure / code.value();
      sum += figure * code.value();
    }
    if (sum == total && total != 0) return figures;
  }
  return std::nullopt;
}

}  // namespace

Run::Run(Trial codes, os::Result result, const Parts& parts)
    : trial(std::move(codes)), process(std::move(result)) {
  rights = mapped(parts, [&](Robots part) { return total_of(trial, part); });
  // Loggers, and Go's println, write to standard error.
  for (std::string* const stream : {&process.errors, &process.output}) {
    const bool is_endless = stream->size() > os::Result::most_bytes;
    const std::string_view text =
        std::string_view(*stream).substr(0, is_endless ? kept_bytes : std::string::npos);
    numbers.append_range(numbers_in(text, stream == &process.errors ? "!" : "", rights));
    if (stream->size() > 2 * kept_bytes)
      stream->replace(kept_bytes, stream->size() - 2 * kept_bytes, "\n...\n");
  }
}

bool Run::printed(const Integer& number) const { return contains(numbers, number, &Number::value); }

bool Run::printed_about(const Integer& total) const {
  return std::ranges::any_of(numbers, [&](const Number& number) { return number.is(total); });
}

std::optional<Integer> Run::total_at(const Place& place, const Integer& right) const {
  std::optional<Integer> total;
  for (const Number& number : numbers) {
    if (!number.place.is_like(place)) continue;
    if (number.is(right)) return right;
    if (number.place.from_end == place.from_end) total = number.value();
  }
  return total;
}

std::optional<std::vector<Integer>> Run::presses_behind(const Integer& total) const {
  std::map<std::string, std::vector<Integer>> alike;
  for (const Number& number : numbers) alike[number.place.caption].push_back(number.value());

  // One for each code, evenly spaced, near the start of their kind or near its end.
  constexpr std::size_t most_for_a_code = 8;
  for (const auto& [caption, all] : alike) {
    for (std::size_t stride = 1;
         stride <= most_for_a_code && (trial.size() - 1) * stride < all.size(); ++stride) {
      const std::size_t last_start = all.size() - 1 - (trial.size() - 1) * stride;
      for (std::size_t start = 0; start <= last_start; ++start) {
        if (start > 2 * most_for_a_code && last_start - start > 2 * most_for_a_code) continue;
        std::vector<Integer> figures(trial.size());
        for (std::size_t i = 0; i < trial.size(); ++i) figures[i] = all[start + i * stride];
        if (auto presses = as_presses(std::move(figures), trial, total)) return presses;
      }
    }
  }
  return std::nullopt;
}

}  // namespace keypad::judge
