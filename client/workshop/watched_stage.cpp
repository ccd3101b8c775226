#include "client/workshop/watched_stage.hpp"

#include <algorithm>

#include "shared/system/files.hpp"

namespace wingmate::workshop {

WatchedStage::Stamp WatchedStage::stamp_of(const std::filesystem::path& file) {
  std::error_code missing;
  return {file, last_change(file), std::filesystem::file_size(file, missing)};
}

Result<content::SharedContent> WatchedStage::read(content::FileList& touched) const {
  if (!content::is_pack(file_)) return content::load_files({file_}, {}, &touched);
  return content::open_pack(file_, &touched)
      .and_then([&](content::Pack&& pack) -> Result<content::SharedContent> {
        if (index_ >= pack.stages.size())
          return fail("{}:1: the pack has no stage {}; its last is {}", file_.string(), index_ + 1,
                      pack.stages.size());
        pack.stages = {pack.stages[index_]};
        return content::load_pack(pack);
      });
}

Result<content::SharedContent> WatchedStage::load() {
  // Known files are stamped first, so that a save in the middle of loading is noticed afterwards.
  std::vector<Stamp> before;
  for (const Stamp& stamp : stamps_) before.push_back(stamp_of(stamp.file));
  content::FileList touched;
  Result<content::SharedContent> loaded = read(touched);
  stamps_.clear();
  for (const std::filesystem::path& file : touched) {
    const auto known = std::ranges::find(before, file, &Stamp::file);
    stamps_.push_back(known != before.end() ? *known : stamp_of(file));
  }
  return loaded;
}

bool WatchedStage::changed(Time now) {
  constexpr std::chrono::milliseconds kLookInterval{200};
  if (now < next_look_) return false;
  next_look_ = now + kLookInterval;
  return std::ranges::any_of(stamps_, [](const Stamp& stamp) { return stamp != stamp_of(stamp.file); });
}

}  // namespace wingmate::workshop
