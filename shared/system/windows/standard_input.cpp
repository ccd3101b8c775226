#include "shared/system/standard_input.hpp"

#include <array>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

#include "shared/system/windows/win32.hpp"

namespace wingmate {
namespace {

struct ArrivedInput {
  std::mutex mutex;
  std::string text;
};

/// A console cannot be asked whether a whole line is waiting, so a thread waits for one.
void collect_input(const std::shared_ptr<ArrivedInput>& arrived) {
  constexpr std::size_t kMostBytes = 16 << 10;
  std::array<char, 1024> part{};
  DWORD size = 0;
  while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), part.data(), part.size(), &size, nullptr) != 0 &&
         size > 0) {
    const std::lock_guard lock(arrived->mutex);
    if (arrived->text.size() + size <= kMostBytes) arrived->text.append(part.data(), size);
  }
}

}  // namespace

std::string take_standard_input() {
  static const std::shared_ptr<ArrivedInput> arrived = [] {
    auto shared = std::make_shared<ArrivedInput>();
    std::thread(collect_input, shared).detach();
    return shared;
  }();
  const std::lock_guard lock(arrived->mutex);
  return std::exchange(arrived->text, {});
}

}  // namespace wingmate
