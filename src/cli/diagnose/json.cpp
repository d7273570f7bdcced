
#include "cli/diagnose/report.hpp"
#include "core/text.hpp"

namespace keypad::cli {
namespace {

template <class Item>
std::string listed(const std::vector<Item>& items, std::string (*item_to_json)(const Item&)) {
  std::string list;
  for (const Item& item : items) list += (list.empty() ? "" : ",") + item_to_json(item);
  return list;
}

std::string_view direction_json(Diagnosis::Direction direction) {
  if (direction == Diagnosis::Direction::right) return "null";
  return direction == Diagnosis::Direction::high ? R"("high")" : R"("low")";
}

std::string route_json(const Replacement& route) {
  return formatted(R"({{"pad":"{}","from":"{}","to":"{}","typed":"{}","best":"{}"}})",
                   route.pad->name(), symbol(route.move.from), symbol(route.move.to),
                   route.typed.keys(), route.best().keys());
}

std::string miscount_json(const Miscount& miscount) {
  return formatted(
      R"({{"pad":"numeric","from":"{}","to":"{}","typed":null,"best":"{}","extra":"{}"}})",
      symbol(miscount.move.from), symbol(miscount.move.to),
      ordered_routes.numeric[miscount.move].keys(), decimal(miscount.extra_presses));
}

std::string explanation_json(const Explanation& explanation) {
  const bool has_both = !explanation.routes.empty() && !explanation.miscounts.empty();
  return formatted(R"({{"robots":"{}","example":{},"wrap_bits":{},"routes":[{}{}{}]{}}})",
                   explanation.robots.count, explanation.example,
                   explanation.wrap_bits ? std::to_string(*explanation.wrap_bits) : "null",
                   listed(explanation.routes, route_json), has_both ? "," : "",
                   listed(explanation.miscounts, miscount_json),
                   explanation.kind.empty() ? "" : formatted(R"(,"kind":"{}")", explanation.kind));
}

std::string other_json(const Explanation& mistake) {
  return formatted(R"({{"kind":"{}"}})", mistake.kind);
}

std::string code_json(const Diagnosis::WrongCode& wrong) {
  return formatted(R"({{"code":"{}","direction":{}}})", wrong.code,
                   direction_json(wrong.direction));
}

}  // namespace

std::string to_json(const Diagnosis& diagnosis) {
  std::string_view verdict = diagnosis.is_explained() ? "explained" : "unexplained";
  if (diagnosis.direction == Diagnosis::Direction::right) verdict = "right";
  return formatted(
      R"({{"verdict":"{}","robots":"{}","direction":{},"codes":[{}],"explanations":[{}],"other":[{}]}})",
      verdict, diagnosis.robots.count, direction_json(diagnosis.direction),
      listed(diagnosis.codes, code_json), listed(diagnosis.explanations, explanation_json),
      listed(diagnosis.others, other_json));
}

}  // namespace keypad::cli
