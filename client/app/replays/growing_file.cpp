#include "client/app/replays/growing_file.hpp"

#include <cerrno>
#include <fstream>

namespace wingmate::app {

Result<> GrowingFile::append(ByteView bytes) {
  waiting_.insert(waiting_.end(), bytes.begin(), bytes.end());
  if (!path_ && waiting_.empty()) return {};
  Result<std::filesystem::path> path = path_ ? *path_ : folder_.add(date_);
  if (!path) return tl::unexpected(path.error());
  path_ = *path;
  if (Result<> written = write(*path); !written || !kept_) return written;
  return folder_.keep(*path).map([this](const std::filesystem::path& moved) { path_ = moved; });
}

/// It writes over whatever a failed try left.
Result<> GrowingFile::write(const std::filesystem::path& path) {
  std::fstream file(path, std::ios::in | std::ios::out | std::ios::binary);
  file.seekp(static_cast<std::streamoff>(written_));
  file.write(reinterpret_cast<const char*>(waiting_.data()), std::ssize(waiting_));
  if (!file.flush())
    return fail("cannot write {}: {}", path.string(), std::generic_category().message(errno));
  written_ += waiting_.size();
  waiting_.clear();
  return {};
}

Result<> GrowingFile::keep() {
  kept_ = true;
  return append({});
}

}  // namespace wingmate::app
