#include "os/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>

#include "os/extras.hpp"

namespace keypad::os {

std::size_t thread_count() {
  // Each thread has its own buffers, so a cap on threads is a cap on memory.
  return std::clamp<std::size_t>(core_count(), 1, 8);
}

void run_jobs(std::size_t jobs, bool worth_threads, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  std::mutex guard;
  std::exception_ptr failure;
  const auto work = [&] {
    try {
      for (std::size_t index = next++; index < jobs; index = next++) job(index);
    } catch (...) {
      next = jobs;
      const std::scoped_lock lock(guard);
      failure = std::current_exception();
    }
  };
  const auto help = [&] {
    work();
    // A thread must still be running when it is moved, or the call would move its parent.
    const std::scoped_lock wait_until_moved(guard);
  };

  std::vector<std::thread> helpers;
  const std::size_t threads = worth_threads ? std::min(jobs, thread_count()) : 1;
  try {
    const std::scoped_lock lock(guard);
    while (helpers.size() + 1 < threads) move_off_this_core(helpers.emplace_back(help));
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do
  }
  work();
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace keypad::os
