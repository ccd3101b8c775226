#include "client/app/video/draft_folder.hpp"

namespace wingmate::app {

Result<DraftFolder> DraftFolder::begin(const std::filesystem::path& file) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_status old = fs::status(file, error);
  if (fs::exists(old) && !fs::is_regular_file(old)) return fail("it is not a regular file");
  if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
    return fail("it is read-only");
  const fs::path whole = fs::exists(old) ? fs::canonical(file, error) : fs::absolute(file, error);
  for (int number = 1; !error; ++number) {
    const fs::path folder = whole.parent_path() / fmt::format("wingmate-draft-{}", number);
    if (fs::create_directory(folder, error)) return DraftFolder(whole, folder);
    if (error == std::errc::file_exists) error.clear();
  }
  return fail("{}", error.message());
}

DraftFolder::~DraftFolder() {
  std::error_code ignored;
  if (!folder_.empty()) std::filesystem::remove_all(folder_, ignored);
}

std::ptrdiff_t DraftFolder::count_files() const {
  std::error_code unreadable;
  return std::distance(std::filesystem::directory_iterator(folder_, unreadable), {});
}

Result<> DraftFolder::publish(const std::filesystem::path& made) const {
  std::error_code error;
  std::filesystem::rename(made, file_, error);
  return error ? fail("{}", error.message()) : Result<>{};
}

}  // namespace wingmate::app
