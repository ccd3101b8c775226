#include "shared/system/sink_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <thread>

namespace wingmate {
namespace {

/// Reads a pipe until its last writer has gone.
class PipeDrain {
 public:
  PipeDrain(int reader, int writer) : writer_(writer), thread_(drain, reader) {}
  PipeDrain(const PipeDrain&) = delete;
  ~PipeDrain() { close(writer_); }

 private:
  static void drain(int reader) {
    std::array<char, 1 << 14> bytes;
    ssize_t size = 0;
    do {
      size = read(reader, bytes.data(), bytes.size());
    } while (size > 0 || (size < 0 && errno == EINTR));
    close(reader);
  }

  int writer_;
  std::jthread thread_;
};

}  // namespace

/// A pipe, because SDL 2.28 and later refuse to open /dev/null.
Result<SinkFile> open_sink_file() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return fail("cannot make a pipe: {}", std::strerror(errno));
  return SinkFile{fmt::format("/proc/self/fd/{}", ends[1]), std::make_shared<PipeDrain>(ends[0], ends[1])};
}

}  // namespace wingmate
