#include "shared/system/process.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>
#include <thread>

namespace wingmate {
namespace {

std::atomic<StopRequest> latest_stop_request = StopRequest::None;

}  // namespace

void catch_stop_signals() {
  const auto handler = [](int signal) {
    const bool gentle = signal == SIGTERM && latest_stop_request == StopRequest::None;
    latest_stop_request = gentle ? StopRequest::Gentle : StopRequest::AtOnce;
  };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // One that the parent had us ignore, as nohup does, stays ignored.
    if (std::signal(signal, handler) == SIG_IGN && signal == SIGHUP) std::signal(signal, SIG_IGN);
  }
  prepare_process();
}

void prepare_process() {
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

StopRequest stop_request() { return latest_stop_request; }

bool has_standard_error() { return fcntl(STDERR_FILENO, F_GETFD) != -1; }

void sleep_until(Time time) { std::this_thread::sleep_until(time); }

void allow_many_sockets() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

Seconds cpu_time() { return Seconds(static_cast<double>(std::clock()) / CLOCKS_PER_SEC); }

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return fmt::format("{:%F}", local);
}

}  // namespace wingmate
