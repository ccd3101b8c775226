// A stage or pattern on disk that is loaded again whenever it, or a file that it names, is saved.
#pragma once

#include "shared/content/load.hpp"

namespace wingmate::workshop {

class WatchedStage {
 public:
  /// If `file` is a pack, its stage at `index` is loaded alone.
  explicit WatchedStage(std::filesystem::path file, std::size_t index = 0)
      : file_(std::move(file)), index_(index) {}

  [[nodiscard]] Result<content::SharedContent> load();
  /// Whether a file differs from when it was last loaded. It looks at the disk a few times a second.
  [[nodiscard]] bool changed(Time now);

 private:
  struct Stamp {
    std::filesystem::path file;
    std::chrono::nanoseconds written;
    std::uintmax_t size = 0;

    bool operator==(const Stamp&) const = default;
  };

  static Stamp stamp_of(const std::filesystem::path& file);
  Result<content::SharedContent> read(content::FileList& touched) const;

  std::filesystem::path file_;
  std::size_t index_;
  std::vector<Stamp> stamps_;
  Time next_look_;
};

}  // namespace wingmate::workshop
