#include "fuzz.hpp"
#include "support/pieces.hpp"

void fuzz(std::string_view input) {
  const std::string plain = support::read_plainly(input);
  require(is_tame(plain));
  require(support::read_in_pieces(input, input.size()) == plain);
  require(support::read_in_pieces(input, 1 + input.size() % 7) == plain);
}
