#include "cli/diagnose/report.hpp"

namespace keypad::cli {
namespace {

std::string_view direction_json(Diagnosis::Direction direction) {
  if (direction == Diagnosis::Direction::right) return "null";
  return direction == Diagnosis::Direction::high ? R"("high")" : R"("low")";
}

std::string route_json(const Replacement& route, std::string_view typed, std::string_view more) {
  return formatted(R"({{"pad":"{}","from":"{}","to":"{}","typed":{},"best":"{}"{}{}{}}})",
                   route.pad->name(), route.move.from, route.move.to, typed, route.best(),
                   route.follows ? R"(,"follows":true)" : "",
                   route.place.empty() ? "" : R"(,"place":)" + json_string(route.place), more);
}

std::string explanation_json(const Explanation& explanation) {
  std::vector<std::string> routes;
  for (const Replacement& route : explanation.routes)
    routes.push_back(route_json(route, json_string(route.typed.keys()), ""));
  for (const auto& [move, extra] : explanation.miscounts)
    routes.push_back(
        route_json({&numeric_pad, move, {}}, "null", R"(,"extra":)" + json_string(decimal(extra))));
  return formatted(R"({{"robots":"{}","example":{},"wrap_bits":{},"routes":[{}]{}}})",
                   explanation.robots.count, explanation.example,
                   explanation.wrap_bits ? std::to_string(*explanation.wrap_bits) : "null",
                   joined(routes, ","),
                   explanation.kind.empty() ? "" : R"(,"kind":)" + json_string(explanation.kind));
}

std::string other_json(const Explanation& mistake) {
  const TestCase& test = mistake.test;
  return formatted(R"({{"kind":"{}"{}}})", mistake.kind,
                   mistake.kind == directional_kind && !test.code.empty()
                       ? R"(,"code":)" + json_string(test.code)
                       : "");
}

std::string code_json(const Diagnosis::WrongCode& wrong) {
  return formatted(R"({{"code":"{}","direction":{}}})", wrong.code,
                   direction_json(wrong.direction));
}

}  // namespace

std::string json_string(std::string_view text) {
  return '"' + replaced(replaced(text, "\\", "\\\\"), "\"", "\\\"") + '"';
}

std::string to_json(const Diagnosis& diagnosis, std::string_view verdict, std::string_view more) {
  if (verdict.empty())
    verdict = diagnosis.direction == Diagnosis::Direction::right ? "right" : "unexplained";
  return formatted(
      R"({{"verdict":"{}","robots":"{}","direction":{},"codes":[{}],"explanations":[{}],"other":[{}]{}}})",
      diagnosis.is_explained() ? "explained" : verdict, diagnosis.robots.count,
      direction_json(diagnosis.direction), joined(diagnosis.codes, ",", code_json),
      joined(diagnosis.explanations, ",", explanation_json),
      joined(diagnosis.others, ",", other_json), more);
}

}  // namespace keypad::cli
