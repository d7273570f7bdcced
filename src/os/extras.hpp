// What only Linux offers. Elsewhere these do the plain thing, or nothing.
#pragma once

#include <thread>

#include "os/streams.hpp"

namespace keypad::os {

/// Asks for a larger buffer if `file` is a pipe, so that its two ends wait less for each other.
void widen_pipe(Descriptor file);

/// Hands a pipe the pages of `text`, which must never change again. Returns how much it took.
std::size_t lend_to_pipe(Descriptor file, std::string_view text);

/// The cores that this process may use; 0 if that is unknown.
std::size_t core_count();

/// Linux often queues a new thread behind its parent for milliseconds, with another core idle.
void move_off_this_core(std::thread& helper);

/// From now on, a descendant whose parent dies becomes a child of this process.
void adopt_orphans();

/// Ends the orphans among the processes that were started after `ancestor`.
void end_orphans(int ancestor);

}  // namespace keypad::os
