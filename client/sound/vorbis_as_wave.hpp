// A pack's tune, shown to SDL_mixer as a WAV file that is decoded as it is read.
//
// SDL_mixer then loops, fades and resamples it as any other, and none of its decoders meets a stranger's
// bytes.
#pragma once

#include "shared/content/art_file.hpp"

struct SDL_RWops;

namespace wingmate::sound {

/// Null if the file cannot be played. Closing the stream frees it.
[[nodiscard]] SDL_RWops* open_as_wave(const content::ArtFile& ogg);

}  // namespace wingmate::sound
