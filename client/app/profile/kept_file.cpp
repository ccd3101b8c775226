#include "client/app/profile/kept_file.hpp"

#include <iomanip>
#include <sstream>

#include "shared/core/files.hpp"
#include "shared/core/text.hpp"
#include "shared/system/storage.hpp"

namespace wingmate::app {
namespace {

constexpr std::size_t kMostKeptBytes = 4 << 20;
constexpr int kLastVersion = 1'000'000;

bool is_there(const std::filesystem::path& path) {
  std::error_code unreachable;
  return std::filesystem::exists(path, unreachable);
}

Result<std::filesystem::path> set_aside(const std::filesystem::path& path) {
  std::filesystem::path aside;
  for (int number = 1; aside.empty() || is_there(aside); ++number)
    aside = fmt::format("{}.damaged-{}", path.string(), number);
  std::error_code error;
  std::filesystem::rename(path, aside, error);
  if (error) return tl::unexpected(error.message());
  return aside;
}

}  // namespace

std::string toml_quoted(std::string_view text) {
  std::ostringstream out;
  out << std::quoted(printable(text, text.size()));
  return out.str();
}

Result<> KeptFile::read_or_set_aside(const Reader& read) {
  if (!is_there(*path_)) return {};
  const std::string name = path_->string();
  bool newer = false;
  const auto read_known_version = [&](const content::TomlValue& top) {
    newer = top["version"].integer_or(version_, 1, kLastVersion) > version_;
    if (!newer) read(top);
  };
  const Result<std::string> text = read_file(*path_, kMostKeptBytes);
  const Result<> sound =
      text ? content::read_toml(*text, name, read_known_version) : fail("{} {}", name, text.error());
  if (newer) return fail("{} is from a newer Wingmate, so this one neither reads nor changes it.", name);
  if (sound) return {};
  const Result<std::filesystem::path> aside = set_aside(*path_);
  if (!aside)
    return fail("{}. It cannot be moved aside ({}), so it is left as it is.", sound.error(), aside.error());
  problems_.push_back(
      fmt::format("{}. The damaged file is kept as {}.", sound.error(), aside->filename().string()));
  return {};
}

bool KeptFile::under_lock(const std::function<Result<>()>& work) {
  const Result<> done =
      path_.and_then(FolderLock::around).and_then([&](const FolderLock&) { return work(); });
  const std::string failure = done ? "" : done.error();
  if (std::exchange(last_failure_, failure) != failure && !done) problems_.push_back(failure);
  return done.has_value();
}

void KeptFile::load(const Reader& read) {
  if (path_ && is_there(*path_)) under_lock([&] { return read_or_set_aside(read); });
}

bool KeptFile::update(const Reader& read, const std::function<std::string()>& rewrite) {
  return under_lock([&] {
    return read_or_set_aside(read).and_then(
        [&] { return write_file_atomically(*path_, fmt::format("version = {}\n{}", version_, rewrite())); });
  });
}

}  // namespace wingmate::app
