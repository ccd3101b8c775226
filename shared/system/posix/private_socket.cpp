#include "shared/system/private_socket.hpp"

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <thread>
#include <utility>

namespace wingmate {
namespace {

constexpr std::size_t kMostQuestionBytes = 16 << 10;
constexpr std::size_t kMostAnswerBytes = 64 << 20;
constexpr timeval kPatienceWithAsker{.tv_sec = 2};
constexpr timeval kPatienceWithAnswerer{.tv_sec = 60};
/// Such as when the process is out of file descriptors.
constexpr std::chrono::milliseconds kPauseAfterNoCaller{100};

/// One end of a stream. A call that fails leaves its cause in `errno`.
class LocalStream {
 public:
  explicit LocalStream(int handle = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)) : handle_(handle) {}
  LocalStream(LocalStream&& other) noexcept : handle_(std::exchange(other.handle_, -1)) {}
  ~LocalStream() {
    if (handle_ >= 0) close(handle_);
  }

  [[nodiscard]] int handle() const { return handle_; }

  /// `use` is `bind` or `connect`.
  [[nodiscard]] bool at(const std::filesystem::path& path, const auto& use) const {
    sockaddr_un address{.sun_family = AF_UNIX};
    if (path.native().copy(address.sun_path, sizeof address.sun_path) == sizeof address.sun_path) {
      errno = ENAMETOOLONG;
      return false;
    }
    return use(handle_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  }

  void set_patience(const timeval& patience) const {
    for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO})
      setsockopt(handle_, SOL_SOCKET, option, &patience, sizeof patience);
  }

  [[nodiscard]] bool is_from_our_account() const {
    ucred peer{};
    socklen_t size = sizeof peer;
    return getsockopt(handle_, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
           (peer.uid == geteuid() || peer.uid == 0);
  }

  /// Ends this direction, which is how the other side knows that it has the whole.
  [[nodiscard]] bool send_all(ByteView bytes) const {
    while (!bytes.empty()) {
      const ssize_t sent = send(handle_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
      if (sent < 0) return false;
      bytes = bytes.subspan(sent);
    }
    return shutdown(handle_, SHUT_WR) == 0;
  }

  [[nodiscard]] bool receive_all(Bytes& bytes, std::size_t most) const {
    std::array<std::uint8_t, 4096> piece;
    while (bytes.size() <= most) {
      const ssize_t size = recv(handle_, piece.data(), piece.size(), 0);
      if (size <= 0) return size == 0;
      bytes.insert(bytes.end(), piece.begin(), piece.begin() + size);
    }
    errno = EMSGSIZE;
    return false;
  }

 private:
  int handle_;
};

class LocalListener {
 public:
  LocalListener(LocalStream stream, std::filesystem::path path, std::function<Bytes(ByteView)> answer)
      : stream_(std::move(stream)),
        path_(std::move(path)),
        answer_(std::move(answer)),
        thread_([this](const std::stop_token& stop) {
          while (!stop.stop_requested()) answer_one(stop);
        }) {}

  ~LocalListener() {
    unlink(path_.c_str());
    thread_.request_stop();
    shutdown(stream_.handle(), SHUT_RDWR);  // It wakes `accept4`.
  }

 private:
  void answer_one(const std::stop_token& stop) {
    const LocalStream caller{accept4(stream_.handle(), nullptr, nullptr, SOCK_CLOEXEC)};
    if (caller.handle() < 0 && !stop.stop_requested()) std::this_thread::sleep_for(kPauseAfterNoCaller);
    // The file's permissions say the same, but they can be changed.
    if (!caller.is_from_our_account()) return;
    caller.set_patience(kPatienceWithAsker);
    if (Bytes question; caller.receive_all(question, kMostQuestionBytes))
      std::ignore = caller.send_all(answer_(question));
  }

  LocalStream stream_;
  std::filesystem::path path_;
  std::function<Bytes(ByteView)> answer_;
  std::jthread thread_;
};

tl::unexpected<std::string> socket_failure(std::string_view deed, const std::filesystem::path& path) {
  const std::string cause = std::generic_category().message(errno);
  return fail("cannot {} the socket {}: {}", deed, path.string(), cause);
}

}  // namespace

Result<PrivateSocket> open_private_socket(const std::filesystem::path& path,
                                          std::function<Bytes(ByteView)> answer) {
  std::error_code missing;
  if (std::filesystem::is_socket(std::filesystem::symlink_status(path, missing))) {
    if (const LocalStream probe; !probe.at(path, connect) && errno == ECONNREFUSED) unlink(path.c_str());
  }
  LocalStream stream;
  // The file takes its mode from the socket, so it is never open to others, not even for a moment.
  if (fchmod(stream.handle(), S_IRUSR | S_IWUSR) != 0 || !stream.at(path, bind) ||
      listen(stream.handle(), SOMAXCONN) != 0)
    return socket_failure("open", path);
  return std::make_shared<LocalListener>(std::move(stream), path, std::move(answer));
}

Result<Bytes> ask_private_socket(const std::filesystem::path& path, ByteView question) {
  const LocalStream stream;
  stream.set_patience(kPatienceWithAnswerer);
  if (!stream.at(path, connect)) return socket_failure("reach", path);
  Bytes answer;
  if (!stream.send_all(question) || !stream.receive_all(answer, kMostAnswerBytes) || answer.empty())
    return fail("the socket {} gave no answer. Only its own account and root may use it", path.string());
  return answer;
}

}  // namespace wingmate
