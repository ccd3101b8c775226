#include "client/app/replays/folder.hpp"

#include <algorithm>

#include "client/replay/replay.hpp"
#include "shared/core/files.hpp"
#include "shared/system/files.hpp"

namespace wingmate::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kRecentFolder = "recent";

std::vector<fs::path> newest_first(const fs::path& folder) {
  std::vector<std::pair<std::chrono::nanoseconds, fs::path>> dated;
  for (const fs::path& file : list_files(folder, replay::kExtension))
    dated.emplace_back(last_change(file), file);
  std::ranges::sort(dated, std::greater{});
  std::vector<fs::path> files(dated.size());
  std::ranges::transform(dated, files.begin(), [](const auto& file) { return file.second; });
  return files;
}

/// A small file that has no end may be growing in another window.
bool is_false_start(const fs::path& file, std::uintmax_t size) {
  if (size >= kFalseStartBytes) return false;
  const Result<replay::Replay> run = replay::Replay::read(file);
  return run && run->damage().empty();
}

/// Leaves room for one more.
void roll_over(const std::vector<fs::path>& recent) {
  std::size_t runs = 0;
  std::size_t false_starts = 0;
  std::uintmax_t bytes = 0;
  for (const fs::path& file : recent) {
    std::error_code unreadable;
    const std::uintmax_t size = fs::file_size(file, unreadable);
    if (unreadable || !has_own_name(file)) continue;
    const bool surplus =
        is_false_start(file, size) ? ++false_starts >= kMostFalseStarts : ++runs >= kMostRecentReplays;
    if (surplus || bytes > kMostRecentBytes) fs::remove(file, unreadable);
    bytes += size;
  }
}

/// Creates `stem` with the first number after `last` that is free in `folder`.
Result<fs::path> create_numbered(const fs::path& folder, const std::string& stem, int last) {
  std::error_code error;
  fs::create_directories(folder, error);
  for (int number = last + 1; !error; ++number) {
    const fs::path file = folder / fmt::format("{}-{:04}{}", stem, number, replay::kExtension);
    error = create_new_file(file);
    if (!error) return file;
    if (error == std::errc::file_exists) error.clear();
  }
  return fail("cannot write in {}: {}", folder.string(), error.message());
}

}  // namespace

bool has_own_name(const fs::path& file) {
  const std::string stem = file.stem().string();
  return std::ranges::equal(stem, std::string_view("0000-00-00-0000"), [](char letter, char form) {
    return form == '0' ? letter >= '0' && letter <= '9' : letter == form;
  });
}

std::vector<fs::path> ReplayFolder::kept() const { return newest_first(path_); }

std::vector<fs::path> ReplayFolder::recent() const { return newest_first(path_ / kRecentFolder); }

bool ReplayFolder::is_recent(const fs::path& file) const {
  return file.parent_path() == path_ / kRecentFolder;
}

Result<fs::path> ReplayFolder::add(const std::string& date) const {
  int last = 0;
  for (const auto& files : {kept(), recent()}) {
    for (const fs::path& file : files) {
      const std::string stem = file.stem().string();
      if (has_own_name(file) && stem.starts_with(date))
        last = std::max(last, std::stoi(stem.substr(date.size() + 1)));
    }
  }
  roll_over(recent());
  return create_numbered(path_ / kRecentFolder, date, last);
}

Result<fs::path> ReplayFolder::keep(const fs::path& file) const {
  if (!is_recent(file)) return file;
  Result<fs::path> place = path_ / file.filename();
  std::error_code error;
  if (fs::exists(*place, error)) place = create_numbered(path_, file.stem().string(), 0);
  if (place) fs::rename(file, *place, error);
  return error ? fail("cannot keep {}: {}", file.string(), error.message()) : place;
}

Result<> ReplayFolder::keep_run(std::uint64_t run) const {
  for (const fs::path& file : recent()) {
    const Result<replay::Replay> part = replay::Replay::read(file);
    if (!part || part->head().run != run) continue;
    if (const Result<fs::path> kept = keep(file); !kept) return tl::unexpected(kept.error());
  }
  return {};
}

}  // namespace wingmate::app
