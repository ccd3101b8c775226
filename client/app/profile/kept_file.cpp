#include "client/app/profile/kept_file.hpp"

#include "shared/content/toml_salvage.hpp"
#include "shared/core/files.hpp"
#include "shared/system/storage.hpp"

namespace wingmate::app {
namespace {

constexpr std::size_t kMostKeptBytes = 4 << 20;
constexpr int kLastVersion = 1'000'000;

bool is_missing(const std::filesystem::path& path) {
  std::error_code unreachable;
  return !std::filesystem::exists(path, unreachable) && !unreachable;
}

/// A save that is tried again finds its earlier copy, and makes no other.
Result<std::filesystem::path> copy_aside(const std::filesystem::path& path, const std::string& text) {
  for (int number = 1;; ++number) {
    std::filesystem::path copy = fmt::format("{}.damaged-{}", path.string(), number);
    if (std::error_code unreachable; !std::filesystem::exists(copy, unreachable))
      return write_file_atomically(copy, text).map([&] { return copy; });
    if (read_file(copy, kMostKeptBytes) == text) return copy;
  }
}

}  // namespace

void KeptFile::tell(const std::string& problem, std::string_view upshot) {
  if (told_.insert(problem).second) problems_.push_back(fmt::format("{}{}", problem, upshot));
}

Result<KeptFile::Contents> KeptFile::open(const Reader& read) const {
  if (is_missing(*path_)) return Contents{version_line(version_)};
  const std::string name = path_->string();
  const Result<std::string> text = read_file(*path_, kMostKeptBytes);
  if (!text) return fail("{} {}", name, text.error());
  bool newer = false;
  const auto mistakes = content::salvage_toml(*text, name, [&](const content::TomlValue& top) {
    newer = top["version"].integer_or(version_, 1, kLastVersion) > version_;
    if (!newer) read(top);
  });
  if (newer) return fail("{} is from a newer Wingmate, so this one neither reads nor changes it", name);
  return Contents{*text, mistakes};
}

void KeptFile::load(const Reader& read) {
  if (!path_) return;
  const Result<Contents> contents = open(read);
  if (!contents) return tell(contents.error(), ".");
  if (!contents->mistakes) return tell(contents->mistakes.error(), " (the whole file is skipped)");
  for (const std::string& mistake : *contents->mistakes) tell(mistake, " (skipped)");
}

Result<> KeptFile::replace(const Contents& old, const Writer& write) {
  if (author_ == Author::Player && !old.mistakes) return tl::unexpected(old.mistakes.error());
  const Result<std::string> text = write(old);
  if (!text) return fail("{} {}", path_->string(), text.error());
  if (*text == old.text) return {};
  if (author_ == Author::Game && old.damaged()) {
    const Result<std::filesystem::path> copy = copy_aside(*path_, old.text);
    if (!copy) return tl::unexpected(copy.error());
    tell(fmt::format("{} is damaged, and a copy is kept as {}", path_->string(), copy->filename().string()),
         ".");
  }
  return write_file_atomically(*path_, *text);
}

bool KeptFile::update(const Reader& read, const Writer& write) {
  const Result<> done = path_.and_then(FolderLock::around).and_then([&](const FolderLock&) {
    return open(read).and_then([&](const Contents& old) { return replace(old, write); });
  });
  if (!done) tell(done.error(), ". Changes last until you quit.");
  return done.has_value();
}

}  // namespace wingmate::app
