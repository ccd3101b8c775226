// Reading a stranger's Ogg Vorbis, with libvorbis.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "shared/content/art_file.hpp"
#include "shared/core/result.hpp"

namespace wingmate::content {

inline constexpr double kLeastTuneSeconds = 0.1;
inline constexpr double kMostTuneSeconds = 15 * 60;

/// One tune, decoded as it is read. A frame is a signed 16-bit sample for each channel.
class VorbisStream {
 public:
  /// Checks every page's checksum and the limits, and decodes only the first moment. The error follows the
  /// file's name: "is damaged: ...".
  [[nodiscard]] static Result<std::unique_ptr<VorbisStream>> open(ArtFile file);
  VorbisStream(const VorbisStream&) = delete;
  ~VorbisStream();

  [[nodiscard]] int channels() const { return channels_; }
  [[nodiscard]] int rate() const { return rate_; }
  [[nodiscard]] std::int64_t frames() const { return frames_; }
  [[nodiscard]] double seconds() const { return static_cast<double>(frames_) / rate_; }

  /// Fills `samples` from frame `first` on. False if some could not be decoded; those are silent.
  bool read(std::int64_t first, std::span<std::int16_t> samples);

 private:
  struct Decoder;

  explicit VorbisStream(ArtFile file);
  Result<> read_headers();

  std::unique_ptr<Decoder> decoder_;
  int channels_ = 0;
  int rate_ = 0;
  std::int64_t frames_ = 0;
  std::int64_t next_frame_ = 0;
};

}  // namespace wingmate::content
