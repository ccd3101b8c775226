#include "shared/content/zip.hpp"

#include <physfs.h>

#include <atomic>
#include <memory>

#include "shared/content/zip_directory.hpp"

namespace wingmate::content {
namespace {

std::string physfs_error() { return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()); }

/// PhysFS has one tree for the process, so each zip is mounted in a folder of its own.
class MountedZip {
 public:
  explicit MountedZip(std::string bytes) : bytes_(std::move(bytes)) {}
  MountedZip(const MountedZip&) = delete;
  ~MountedZip() {
    if (mounted_) PHYSFS_unmount(name_.c_str());
  }

  Result<> mount() {
    static const bool started = PHYSFS_init(nullptr) != 0;
    static std::atomic<std::uint64_t> mounts;
    if (!started) return fail("cannot be opened, since PhysFS cannot start; it needs HOME to name a folder");
    name_ = fmt::format("{}.zip", ++mounts);
    mounted_ =
        PHYSFS_mountMemory(bytes_.data(), bytes_.size(), nullptr, name_.c_str(), name_.c_str(), 1) != 0;
    return mounted_ ? Result<>{} : fail("cannot be opened: {}", physfs_error());
  }

  [[nodiscard]] Result<std::string> read(std::size_t index, std::size_t most_bytes) const {
    const std::unique_ptr<PHYSFS_File, decltype(&PHYSFS_close)> file(
        PHYSFS_openRead(fmt::format("{}/{}", name_, numbered_name(index)).c_str()), PHYSFS_close);
    if (!file) return fail("cannot be unpacked: {}", physfs_error());
    const auto size = static_cast<std::uint64_t>(PHYSFS_fileLength(file.get()));
    if (size > most_bytes) return fail("is too large: {} bytes, and the limit is {}", size, most_bytes);
    std::string bytes(size, '\0');
    if (PHYSFS_readBytes(file.get(), bytes.data(), size) != std::ssize(bytes))
      return fail("cannot be unpacked: it is damaged, or not compressed with Deflate");
    return bytes;
  }

 private:
  std::string bytes_;
  std::string name_;
  bool mounted_ = false;
};

}  // namespace

Result<std::vector<StoredFile>> open_zip(std::string bytes) {
  Result<std::vector<std::string>> names = number_entries(bytes, kMostPackEntries);
  if (!names) return tl::unexpected(names.error());
  if (names->empty()) return {};
  // Where a zip does not open with an entry, PhysFS would try its readers for other kinds of archive.
  if (!bytes.starts_with("PK\3\4")) return fail("is not a zip file");
  const auto zip = std::make_shared<MountedZip>(std::move(bytes));
  return zip->mount().map([&] {
    std::vector<StoredFile> files;
    for (std::string& name : *names) {
      files.push_back({std::move(name), [zip, index = files.size()](std::size_t most_bytes) {
                         return zip->read(index, most_bytes);
                       }});
    }
    return files;
  });
}

}  // namespace wingmate::content
