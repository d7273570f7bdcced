#include "parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace keypad {

std::size_t thread_count() {
  // Each thread has its own buffers, so a cap on threads is a cap on memory.
  constexpr std::size_t most = 8;
  static const std::size_t count =
      std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, most);
  return count;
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

  const std::size_t threads = worth_threads ? std::min(jobs, thread_count()) : 1;
  std::vector<std::future<void>> helpers;
  for (std::size_t i = 1; i < threads; ++i) helpers.push_back(std::async(work));
  work();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace keypad
