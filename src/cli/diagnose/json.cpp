#include <fmt/format.h>

#include "cli/diagnose/report.hpp"

namespace keypad::cli {
namespace {

template <class Item>
std::string list_of(const std::vector<Item>& items, std::string (*item_to_json)(const Item&)) {
  std::string list;
  for (const Item& item : items) list += (list.empty() ? "" : ",") + item_to_json(item);
  return '[' + list + ']';
}

std::string route_json(const Replacement& route) {
  return fmt::format(R"({{"pad":"{}","from":"{}","to":"{}","typed":"{}","best":"{}"}})",
                     route.pad->name(), symbol(route.move.from), symbol(route.move.to),
                     route.typed.keys(), route.best().keys());
}

std::string explanation_json(const Explanation& explanation) {
  return fmt::format(R"({{"robots":"{}","example":{},"wrap_bits":{},"routes":{}}})",
                     explanation.robots.count, explanation.example,
                     explanation.wrap_bits ? std::to_string(*explanation.wrap_bits) : "null",
                     list_of(explanation.routes, route_json));
}

std::string other_json(const OtherMistake& mistake) {
  return fmt::format(R"({{"kind":"{}"}})", mistake.kind);
}

}  // namespace

std::string to_json(const Diagnosis& diagnosis) {
  std::string_view verdict = "right";
  std::string_view direction = "null";
  if (diagnosis.direction != Diagnosis::Direction::right) {
    verdict = diagnosis.is_explained() ? "explained" : "unexplained";
    direction = diagnosis.direction == Diagnosis::Direction::high ? R"("high")" : R"("low")";
  }
  return fmt::format(
             R"({{"verdict":"{}","robots":"{}","direction":{},"explanations":{},"other":{}}})",
             verdict, diagnosis.robots.count, direction,
             list_of(diagnosis.explanations, explanation_json),
             list_of(diagnosis.others, other_json)) +
         '\n';
}

}  // namespace keypad::cli
