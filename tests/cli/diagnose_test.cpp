#include <nlohmann/json.hpp>

#include "support/testing.hpp"

using nlohmann::json;
using support::Result;
using support::Sandbox;

TEST_CASE("diagnose in words") {
  const Sandbox sandbox;
  const std::string diagnose = "keypad-solve diagnose inputs/example.txt --answer ";
  const Result right = sandbox.run(diagnose + "126384");
  CHECK(right.status == 0);
  CHECK(right.out == "126384 is right for 2 robots.\n");

  const Result wrong = sandbox.run(diagnose + "175396398527088");
  CHECK(wrong.status == 1);
  CHECK_THAT(wrong.out, has("too high for 25 robots") && has("consistent with") &&
                            has("moves right before up") && !has("154115708116294"));
  CHECK_THAT(sandbox.run(diagnose + "-603366074").out, has("wraps round at 32 bits"));
  CHECK_THAT(sandbox.run(diagnose + "126383").out, has("too low") && has("--per-code") &&
                                                       has("replay") && has("judge") &&
                                                       !has("126384"));

  check_refused(sandbox, "keypad-solve diagnose inputs/example.txt", "needs --answer");
  check_refused(sandbox, diagnose + "1.5", "not a whole number");
  check_refused(sandbox, diagnose + "1 --robots 101", "limit of 100");
}

TEST_CASE("diagnose in JSON") {
  const Sandbox sandbox;
  const auto diagnose = [&](const std::string& answer) {
    return json::parse(
        sandbox.run("keypad-solve diagnose --json --answer " + answer + " <inputs/example.txt")
            .out);
  };
  CHECK(diagnose("126384") ==
        R"({"verdict":"right","robots":"2","direction":null,"explanations":[],"other":[]})"_json);
  CHECK(diagnose("126383")["verdict"] == "unexplained");
  CHECK(diagnose("2147483647 --robots 25")["other"] == R"([{"kind":"saturation"}])"_json);
  CHECK(diagnose("175396398527088") == R"({
      "verdict":"explained", "robots":"25", "direction":"high", "other":[],
      "explanations":[{"robots":"25", "example":false, "wrap_bits":null, "routes":[
        {"pad":"directional","from":"v","to":"A","typed":">^A","best":"^>A"},
        {"pad":"numeric","from":"2","to":"9","typed":">^^A","best":"^^>A"}]}]})"_json);
}
