#include "shared/system/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <optional>
#include <utility>

#include "shared/system/environment.hpp"

namespace wingmate {
namespace {

auto despite_signals(const auto& call) {
  auto outcome = call();
  while (outcome < 0 && errno == EINTR) outcome = call();
  return outcome;
}

/// Gives the error's number, or 0.
int spawn(pid_t& id, std::vector<std::string> words, int input, int output) {
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  posix_spawn_file_actions_t wiring;
  posix_spawn_file_actions_init(&wiring);
  posix_spawn_file_actions_adddup2(&wiring, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&wiring, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&wiring, output, STDERR_FILENO);
  const int error = posix_spawnp(&id, words.front().c_str(), &wiring, nullptr, arguments.data(),
                                 const_cast<char* const*>(environment()));
  posix_spawn_file_actions_destroy(&wiring);
  return error;
}

class Pipe {
 public:
  enum End : std::uint8_t { Read, Write };

  Pipe() = default;
  Pipe(const Pipe&) = delete;
  ~Pipe() {
    close(Read);
    close(Write);
  }

  [[nodiscard]] bool open() { return pipe2(ends_.data(), O_CLOEXEC) == 0; }
  [[nodiscard]] int operator[](End end) const { return ends_[end]; }
  void close(End end) {
    if (ends_[end] >= 0) ::close(std::exchange(ends_[end], -1));
  }

 private:
  std::array<int, 2> ends_{-1, -1};
};

}  // namespace

std::filesystem::path own_program() {
  // Linux adds this to the name once the file has been removed or replaced.
  constexpr std::string_view kGone = " (deleted)";
  std::string file = std::filesystem::read_symlink("/proc/self/exe");
  if (file.ends_with(kGone) && !std::filesystem::exists(file)) file.resize(file.size() - kGone.size());
  return file;
}

struct Child::State {
  Pipe input;
  Pipe output;
  pid_t id = 0;
  std::optional<int> status;  ///< Once it is known, the id may be another program's.
};

Result<Child> Child::start(const std::vector<std::string>& words, Priority priority) {
  constexpr int kLowPriorityNiceness = 5;
  auto state = std::make_unique<State>();
  const int error = state->input.open() && state->output.open()
                        ? spawn(state->id, words, state->input[Pipe::Read], state->output[Pipe::Write])
                        : errno;
  if (error != 0) return fail("cannot start {}: {}", words.front(), std::generic_category().message(error));
  state->input.close(Pipe::Read);
  state->output.close(Pipe::Write);
  if (priority == Priority::Low)
    setpriority(PRIO_PROCESS, state->id, getpriority(PRIO_PROCESS, 0) + kLowPriorityNiceness);
  return Child(std::move(state));
}

Child::Child(std::unique_ptr<State> state) : state_(std::move(state)) {}
Child::Child(Child&&) noexcept = default;

Child::~Child() {
  if (state_) kill();
}

bool Child::write(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t taken =
        despite_signals([&] { return ::write(state_->input[Pipe::Write], bytes.data(), bytes.size()); });
    if (taken < 0) return false;
    bytes = bytes.subspan(taken);
  }
  return true;
}

std::string Child::read() {
  std::array<char, 1024> part{};
  const ssize_t size =
      despite_signals([&] { return ::read(state_->output[Pipe::Read], part.data(), part.size()); });
  return {part.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
}

Result<> Child::wait() {
  state_->input.close(Pipe::Write);
  std::optional<int>& known = state_->status;
  // If this program was started with SIGCHLD ignored, the status is lost, and that must not pass for success.
  constexpr int kLost = W_EXITCODE(255, 0);
  if (!known) despite_signals([&] { return waitpid(state_->id, &known.emplace(kLost), 0); });
  const int status = known.value_or(kLost);
  if (WIFSIGNALED(status)) return fail("it was ended by a signal: {}", strsignal(WTERMSIG(status)));
  return status == 0 ? Result<>{} : fail("it ended with status {}", WEXITSTATUS(status));
}

void Child::kill() {
  if (!state_->status) ::kill(state_->id, SIGKILL);
  std::ignore = wait();
}

}  // namespace wingmate
