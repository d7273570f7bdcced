// The floor for a deep total: print a power of 3 with about as many digits as the argument says.
#include <stdio.h>
#include <stdlib.h>

#include <gmp.h>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const double digits_per_factor = 0.47712125472;
  mpz_t power;
  mpz_init(power);
  mpz_ui_pow_ui(power, 3, (unsigned long)(strtod(argv[1], nullptr) / digits_per_factor));
  return mpz_out_str(stdout, 10, power) == 0;
}
