#include "client/platform/crew.hpp"

#include <algorithm>
#include <atomic>

namespace wingmate::platform {
namespace {

/// Beyond this, memory is the limit.
constexpr unsigned kMostMembers = 4;

/// One call of `share`, which a helper may come to after it is over.
struct Shift {
  std::size_t count;
  const Crew::Job& job;
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> finished = 0;
  std::promise<void> over;

  Shift(std::size_t jobs, const Crew::Job& each) : count(jobs), job(each) {}

  void work(std::size_t member) {
    for (std::size_t taken = next++; taken < count; taken = next++) {
      job(taken, member);
      if (++finished == count) over.set_value();
    }
  }
};

}  // namespace

Crew::Crew()
    : helpers_(kInBrowser ? 0 : std::clamp(std::thread::hardware_concurrency(), 1U, kMostMembers) - 1) {}

void Crew::share(std::size_t count, const Job& job) {
  if (count == 0) return;
  const auto shift = std::make_shared<Shift>(count, job);
  const std::future<void> over = shift->over.get_future();
  for (std::size_t member = 1; member < std::min(size(), count); ++member)
    helpers_[member - 1].submit([shift, member] { shift->work(member); });
  shift->work(0);
  over.wait();
}

}  // namespace wingmate::platform
