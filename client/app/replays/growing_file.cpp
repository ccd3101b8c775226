#include "client/app/replays/growing_file.hpp"

#include <cerrno>
#include <fstream>

namespace wingmate::app {

Result<> GrowingFile::append(ByteView bytes) {
  waiting_.insert(waiting_.end(), bytes.begin(), bytes.end());
  if (!path_ && waiting_.empty()) return {};
  Result<std::filesystem::path> path = path_ ? *path_ : folder_.add(date_);
  if (!path) return tl::unexpected(path.error());
  // The player may have kept it meanwhile, by hand or in another window.
  if (std::error_code unknown; !std::filesystem::exists(*path, unknown))
    path = folder_.path() / path->filename();
  const Result<std::filesystem::path> moved = kept_ ? folder_.keep(*path) : path;
  path_ = moved.value_or(*path);
  return write(*path_).and_then([&] { return moved.map([](const auto& /*place*/) {}); });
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
