#include "shared/content/vorbis.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>

namespace wingmate::content {
namespace {

constexpr long kLeastRate = 8000;
constexpr long kMostRate = 192'000;

/// Decoding a whole tune takes seconds, and its pages' checksums find damage in milliseconds.
Result<> check_pages(std::string_view bytes) {
  if (!bytes.starts_with("OggS"))
    return fail("is not an Ogg file; export it as Ogg Vorbis, since renaming is not enough");
  ogg_sync_state sync;
  ogg_sync_init(&sync);
  const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> owned(&sync, ogg_sync_clear);
  const auto size = static_cast<long>(bytes.size());
  char* buffer = ogg_sync_buffer(&sync, size);
  if (buffer == nullptr) return fail("does not fit in memory");
  bytes.copy(buffer, bytes.size());
  ogg_sync_wrote(&sync, size);
  bool ended = false;
  ogg_page page;
  for (long number = 0;; ++number) {
    const int found = ogg_sync_pageout(&sync, &page);
    if (found < 0 && ended) continue;  // Some taggers add their own bytes after the end.
    if (found < 0) return fail("is damaged: page {} fails its checksum", number);
    if (found == 0) return ended ? Result<>{} : fail("is damaged: it is cut short");
    if (number > 0 && ogg_page_bos(&page) != 0)
      return fail("holds more than one stream; export the tune alone");
    if (ogg_page_pageno(&page) != number) return fail("is damaged: page {} is missing", number);
    ended = ogg_page_eos(&page) != 0;
  }
}

}  // namespace

/// libvorbisfile's state, and the file in memory that it reads.
struct VorbisStream::Decoder {
  ArtFile file;
  std::size_t place = 0;
  OggVorbis_File vorbis{};

  static std::size_t read(void* out, std::size_t size, std::size_t count, void* self) {
    Decoder& decoder = *static_cast<Decoder*>(self);
    const std::size_t copied =
        decoder.file.bytes().copy(static_cast<char*>(out), size * count, decoder.place);
    decoder.place += copied;
    return copied / size;
  }

  static int seek(void* self, ogg_int64_t offset, int whence) {
    Decoder& decoder = *static_cast<Decoder*>(self);
    const ogg_int64_t end = std::ssize(decoder.file.bytes());
    const ogg_int64_t from = whence == SEEK_SET ? 0 : whence == SEEK_END ? end : tell(self);
    if (offset < -from || offset > end - from) return -1;
    decoder.place = static_cast<std::size_t>(from + offset);
    return 0;
  }

  static long tell(void* self) { return static_cast<long>(static_cast<Decoder*>(self)->place); }
};

VorbisStream::VorbisStream(ArtFile file) : decoder_(new Decoder{std::move(file)}) {}

VorbisStream::~VorbisStream() { ov_clear(&decoder_->vorbis); }

Result<std::unique_ptr<VorbisStream>> VorbisStream::open(ArtFile file) {
  const Result<> whole = check_pages(file.bytes());
  std::unique_ptr<VorbisStream> stream(new VorbisStream(std::move(file)));
  return whole.and_then([&] { return stream->read_headers(); }).map([&] { return std::move(stream); });
}

Result<> VorbisStream::read_headers() {
  OggVorbis_File* vorbis = &decoder_->vorbis;
  const int status = ov_open_callbacks(decoder_.get(), vorbis, nullptr, 0,
                                       {Decoder::read, Decoder::seek, nullptr, Decoder::tell});
  if (status == OV_ENOTVORBIS) return fail("is Ogg but not Vorbis; Opus and FLAC cannot be played");
  if (status != 0) return fail("is damaged: its headers cannot be read");
  const vorbis_info& info = *ov_info(vorbis, 0);
  if (info.channels > 2) return fail("has {} channels; it must be mono or stereo", info.channels);
  if (info.rate < kLeastRate || info.rate > kMostRate)
    return fail("has a rate of {} Hz; it must be from {} to {}", info.rate, kLeastRate, kMostRate);
  channels_ = info.channels;
  rate_ = static_cast<int>(info.rate);
  frames_ = ov_pcm_total(vorbis, -1);
  if (seconds() < kLeastTuneSeconds || seconds() > kMostTuneSeconds)
    return fail("lasts {:.2f} s; it must be from {} to {}", seconds(), kLeastTuneSeconds, kMostTuneSeconds);
  std::array<std::int16_t, 512> opening{};
  return read(0, opening) ? Result<>{} : fail("is damaged: its sound cannot be decoded");
}

bool VorbisStream::read(std::int64_t first, std::span<std::int16_t> samples) {
  constexpr int kLittleEndian = 0;
  constexpr int kSigned = 1;
  bool sound = first == next_frame_ || ov_pcm_seek(&decoder_->vorbis, first) == 0;
  next_frame_ = first + std::ssize(samples) / channels_;
  while (sound && !samples.empty()) {
    const long bytes =
        ov_read(&decoder_->vorbis, reinterpret_cast<char*>(samples.data()),
                static_cast<int>(samples.size_bytes()), kLittleEndian, sizeof samples[0], kSigned, nullptr);
    sound = bytes > 0;
    if (sound) samples = samples.subspan(bytes / sizeof samples[0]);
  }
  std::ranges::fill(samples, 0);
  return sound;
}

}  // namespace wingmate::content
