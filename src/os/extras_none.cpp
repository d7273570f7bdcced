#include "os/extras.hpp"

namespace keypad::os {

void widen_pipe(Descriptor /*file*/) {}
std::size_t lend_to_pipe(Descriptor /*file*/, std::string_view /*text*/) { return 0; }
std::size_t core_count() { return std::thread::hardware_concurrency(); }
void move_off_this_core(std::thread& /*helper*/) {}
void adopt_orphans() {}
void end_orphans(int /*ancestor*/) {}

}  // namespace keypad::os
