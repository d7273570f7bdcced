#include "os/threads.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace keypad::os {

std::size_t thread_count() {
  // Each thread has its own buffers, so a cap on threads is a cap on memory.
  return std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, 8);
}

void run_jobs(std::size_t jobs, bool worth_threads, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    try {
      for (std::size_t index = next++; index < jobs; index = next++) job(index);
    } catch (...) {
      next = jobs;
      throw;
    }
  };
  // If the system refuses a thread, `async` defers the work, and the others will have done it.
  std::vector<std::future<void>> helpers(worth_threads ? thread_count() - 1 : 0);
  for (std::future<void>& helper : helpers) helper = std::async(work);
  work();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace keypad::os
