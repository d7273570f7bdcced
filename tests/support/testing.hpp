// Catch2 in either major version, and the few helpers that most tests want.
#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
inline auto has(const std::string& part) { return Catch::Matchers::ContainsSubstring(part); }
#else
#include <catch2/catch.hpp>
inline auto has(const std::string& part) { return Catch::Matchers::Contains(part); }
#endif

#include "support/oracle.hpp"
#include "support/random_codes.hpp"
#include "support/sandbox.hpp"

/// Without GMP's operators for streams, which are built for one C++ library alone.
template <class Kind, class Expression>
struct Catch::StringMaker<__gmp_expr<Kind, Expression>> {
  static std::string convert(const mpz_class& number) { return number.get_str(); }
};

/// Checks that a script is refused: status 2, nothing on standard output, and the cause named.
inline void check_refused(const support::Sandbox& sandbox, const std::string& script,
                          const std::string& cause, const std::string& input = "") {
  const support::Result result = sandbox.run(script, input);
  CAPTURE(script, input);
  CHECK(result.status == 2);
  CHECK(result.out.empty());
  CHECK_THAT(result.err, has(cause));
}
