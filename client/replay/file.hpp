// The parts of a replay file, and how they are framed. docs/replays.md describes the format.
//
// All that is here is released: to change any of it, raise `kFormat`, and go on reading this one.
#pragma once

#include <optional>

#include "client/replay/legend.hpp"
#include "shared/content/art_file.hpp"
#include "shared/core/archive.hpp"
#include "shared/core/field.hpp"
#include "shared/core/time.hpp"
#include "shared/protocol/compression.hpp"

namespace wingmate::replay {

inline constexpr std::string_view kExtension = ".wmreplay";
inline constexpr std::uint8_t kFormat = 1;

inline constexpr std::size_t kMostFileBytes = 256 << 20;
inline constexpr std::size_t kMostUnpackedBytes = 48 << 20;
/// A stretch needs no other to be shown. A crash loses at most one, and a seek reads one.
inline constexpr Tick kStretchTicks = 5 * kTicksPerSecond;
inline constexpr std::size_t kMostStretches = 24 * 60 * 60 * kTicksPerSecond / kStretchTicks;
inline constexpr std::size_t kMostMarksInStretch = 64;

/// What was flown.
struct Title {
  std::string mode;  ///< As `--mode` has it, or "practice".
  std::string difficulty;
  std::string subject;  ///< A pack, a Gauntlet's seed, or what was practised. Empty for the usual game.

  bool operator==(const Title&) const = default;
  void serialize(auto& archive) { archive(mode, difficulty, subject); }
};

struct BulletHitbox {
  std::string look;
  float radius = 0;

  void serialize(auto& archive) { archive(look, radius); }
};

struct Head {
  std::string release;
  std::string date;
  Title title;
  std::uint32_t rules_version = 0;
  std::uint64_t content_digest = 0;
  Legend legend;
  std::vector<BulletHitbox> hitboxes;
  std::uint64_t run = 0;  ///< The same in each file of a run that its player came back to.

  void serialize(auto& archive) {
    archive(release, date, title, rules_version, content_digest, legend, hitboxes, run);
  }
};

/// The pictures and tunes that the game does not have.
struct Art {
  enum class Kind : std::uint8_t { Enemy, Ship, Shot, Scenery, Background, Tune, Count };
  struct Use {
    Kind kind = Kind::Enemy;
    std::string name;
    std::uint32_t file = 0;
    std::uint8_t density = 1;

    void serialize(auto& archive) { archive(kind, name, file, density); }
  };

  std::vector<content::ArtFile> files;
  std::vector<Use> uses;

  void serialize(auto& archive) { archive(files, uses); }
};

/// How the run stands.
struct Progress {
  std::uint64_t score = 0;
  std::uint64_t best_score = 0;  ///< A continue starts the score again.
  std::uint32_t continues = 0;
  bool cleared = false;
  std::string stage;

  bool operator==(const Progress&) const = default;
  void serialize(auto& archive) { archive(score, best_score, continues, cleared, stage); }
};

/// A moment worth jumping to.
struct Mark {
  enum class Kind : std::uint8_t { Stage, Attack, Death, Count };

  Kind kind = Kind::Stage;
  Tick frame = 0;
  std::string name;

  void serialize(auto& archive) { archive(kind, frame, name); }
};

struct Stretch {
  Tick frames = 0;  ///< Ticks on which the game stood still have none.
  PerSeat<std::string> names;
  Progress progress;  ///< At its end.
  std::vector<Mark> marks;
  Bytes pictures;  ///< Compressed, as is the next.
  Bytes inputs;

  void serialize(auto& archive) { archive(frames, names, progress, marks, pictures, inputs); }
};

struct Chunk {
  enum class Kind : std::uint8_t { Head = 'H', Art = 'A', Stages = 'C', Stretch = 'S', End = 'E' };

  Kind kind = Kind::End;
  ByteView payload;
};

[[nodiscard]] Bytes begin_file();
void append_chunk(Bytes& file, Chunk chunk);

/// What follows the file's opening bytes.
[[nodiscard]] Result<ByteView> chunks_of(ByteView file);
/// Takes it off the front of `rest`, even if it is "damaged". If it is "cut off", that is all of `rest`.
[[nodiscard]] Result<Chunk> take_chunk(ByteView& rest);

template <class T>
[[nodiscard]] Result<T> unpack(ByteView compressed) {
  return protocol::decompress(compressed, kMostUnpackedBytes).and_then(decode<T>);
}

}  // namespace wingmate::replay
