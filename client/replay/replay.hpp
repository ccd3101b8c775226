// A replay file that has been opened: as much of it as is whole. It trusts nothing in the file.
#pragma once

#include <filesystem>

#include "client/replay/file.hpp"
#include "shared/content/load.hpp"
#include "shared/content/packed_art.hpp"

namespace wingmate::replay {

class Replay {
 public:
  /// It fails only if there is not one frame to show.
  [[nodiscard]] static Result<Replay> open(ByteView file);
  /// The error names the file.
  [[nodiscard]] static Result<Replay> read(const std::filesystem::path& path);

  [[nodiscard]] const Head& head() const { return head_; }
  [[nodiscard]] const std::vector<Stretch>& stretches() const { return stretches_; }
  [[nodiscard]] Tick frames() const { return first_frames_.back(); }
  [[nodiscard]] Tick first_frame(std::size_t stretch) const { return first_frames_[stretch]; }
  [[nodiscard]] std::size_t stretch_at(Tick frame) const;
  /// In order. Their frames count from the replay's first.
  [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }
  /// Of all who flew in it, as "Ann & Bo".
  [[nodiscard]] std::string crew() const;
  [[nodiscard]] const Progress& outcome() const { return stretches_.back().progress; }
  /// Where it first lacks something, as "it is cut off at 3:25". Empty if it is whole.
  [[nodiscard]] const std::string& damage() const { return damage_; }

  [[nodiscard]] Result<std::vector<content::PackedArt>> art() const;
  [[nodiscard]] bool encloses_stages() const { return !stages_.empty(); }
  /// What it was flown on, if this release has the same rules. `campaign` is the game's own, and may be null.
  [[nodiscard]] Result<content::SharedContent> content(const content::SharedContent& campaign) const;

  /// Ends it before a stretch that turns out to be damaged. At least one frame must come before that.
  void cut_at(std::size_t stretch);

 private:
  Replay() = default;

  [[nodiscard]] Result<> take(const Chunk& chunk);
  [[nodiscard]] Result<> take_stretch(ByteView payload);
  void take_chunks(ByteView rest);
  void note_damage(std::string_view kind, Tick frame);

  Head head_;
  Bytes art_;
  Bytes stages_;
  std::vector<Stretch> stretches_;
  std::vector<Tick> first_frames_{0};  ///< Of each stretch, and then the count of all.
  std::vector<Mark> marks_;
  std::string damage_;
};

}  // namespace wingmate::replay
