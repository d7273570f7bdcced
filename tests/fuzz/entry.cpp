#include "fuzz.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  fuzz({data, size});
  return 0;
}
