#pragma once

#include <cstddef>
#include <functional>

namespace keypad::os {

/// The threads that are worth using here, the caller's included.
std::size_t thread_count();

/// Runs `job(0)` to `job(jobs - 1)`, on several threads if `worth_threads`. After a job throws no
/// other is begun, and the exception reaches the caller.
void run_jobs(std::size_t jobs, bool worth_threads, const std::function<void(std::size_t)>& job);

}  // namespace keypad::os
