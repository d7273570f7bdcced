// What libuv leaves to each platform.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace keypad::os {

struct Launch;

/// Readies this process to keep hold of all its descendants. Gives the flags to start them with.
unsigned hold_descendants();

/// Ends `child` and all that it started, or once it has ended and been waited for, the rest.
void end_tree(int child, bool has_ended);

/// The catchable signals that would end this process.
std::vector<int> ending_signals();

/// Whether `signal` can come from a faulty instruction, which a handler would only repeat.
bool is_fault(int signal);

/// The folders in a list such as `PATH`.
std::vector<std::filesystem::path> search_path(std::string_view list);

/// Readies a launch for libuv, and gives any more flags that it needs.
unsigned adapt(Launch& launch);

}  // namespace keypad::os
