#include "client/sound/vorbis_as_wave.hpp"

#include <SDL_rwops.h>

#include <algorithm>
#include <cstring>

#include "shared/content/vorbis.hpp"

namespace wingmate::sound {
namespace {

struct WaveHeader {
  std::array<char, 4> riff{'R', 'I', 'F', 'F'};
  std::uint32_t rest_bytes = 0;
  std::array<char, 8> wave_format{'W', 'A', 'V', 'E', 'f', 'm', 't', ' '};
  std::uint32_t format_bytes = 16;
  std::uint16_t plain_samples = 1;
  std::uint16_t channels = 0;
  std::uint32_t rate = 0;
  std::uint32_t bytes_per_second = 0;
  std::uint16_t frame_bytes = 0;
  std::uint16_t sample_bits = 16;
  std::array<char, 4> data{'d', 'a', 't', 'a'};
  std::uint32_t data_bytes = 0;
};

constexpr Sint64 kWaveHeaderBytes = sizeof(WaveHeader);

class WaveFile {
 public:
  explicit WaveFile(std::unique_ptr<content::VorbisStream> stream) : stream_(std::move(stream)) {
    header_.channels = stream_->channels();
    header_.rate = stream_->rate();
    header_.frame_bytes = header_.channels * sizeof(std::int16_t);
    header_.bytes_per_second = header_.rate * header_.frame_bytes;
    header_.data_bytes = stream_->frames() * header_.frame_bytes;
    header_.rest_bytes = size() - offsetof(WaveHeader, wave_format);
  }

  [[nodiscard]] Sint64 size() const { return kWaveHeaderBytes + header_.data_bytes; }

  Sint64 seek(Sint64 offset, int whence) {
    const Sint64 from = whence == RW_SEEK_SET ? 0 : whence == RW_SEEK_END ? size() : place_;
    return place_ = std::clamp<Sint64>(from + offset, 0, size());
  }

  /// It gives either a part of the header, or whole frames.
  std::size_t read(void* out, Sint64 most) {
    const bool in_header = place_ < kWaveHeaderBytes;
    auto bytes = static_cast<std::size_t>(std::min(most, (in_header ? kWaveHeaderBytes : size()) - place_));
    if (in_header) {
      std::memcpy(out, reinterpret_cast<const char*>(&header_) + place_, bytes);
    } else if (bytes -= bytes % header_.frame_bytes; bytes > 0) {
      stream_->read((place_ - kWaveHeaderBytes) / header_.frame_bytes,
                    {static_cast<std::int16_t*>(out), bytes / sizeof(std::int16_t)});
    }
    place_ += static_cast<Sint64>(bytes);
    return bytes;
  }

 private:
  std::unique_ptr<content::VorbisStream> stream_;
  WaveHeader header_;
  Sint64 place_ = 0;
};

WaveFile& wave_in(SDL_RWops* stream) { return *static_cast<WaveFile*>(stream->hidden.unknown.data1); }

}  // namespace

SDL_RWops* open_as_wave(const content::ArtFile& ogg) {
  Result<std::unique_ptr<content::VorbisStream>> tune = content::VorbisStream::open(ogg);
  SDL_RWops* stream = tune ? SDL_AllocRW() : nullptr;
  if (stream == nullptr) return nullptr;
  stream->hidden.unknown.data1 = new WaveFile(std::move(*tune));
  stream->size = [](SDL_RWops* self) { return wave_in(self).size(); };
  stream->seek = [](SDL_RWops* self, Sint64 offset, int whence) {
    return wave_in(self).seek(offset, whence);
  };
  stream->read = [](SDL_RWops* self, void* out, std::size_t size, std::size_t count) {
    return size == 0 ? 0 : wave_in(self).read(out, static_cast<Sint64>(size * count)) / size;
  };
  stream->write = nullptr;
  stream->close = [](SDL_RWops* self) {
    delete &wave_in(self);
    SDL_FreeRW(self);
    return 0;
  };
  return stream;
}

}  // namespace wingmate::sound
