#include "client/app/replays/showing.hpp"

#include "shared/core/clock_text.hpp"

namespace wingmate::app {

Result<Showing> Showing::prepare(replay::Replay replay, double at_seconds) {
  if (at_seconds * kTicksPerSecond > replay.frames()) {
    return fail("it is only {} long{}", clock_text(replay.frames()),
                replay.damage().empty() ? "" : ": " + replay.damage());
  }
  Result<std::vector<content::PackedArt>> art = replay.art();
  return replay::Projector::load(std::move(replay)).map([&](replay::Projector&& loaded) {
    loaded.seek(std::round(at_seconds * kTicksPerSecond));
    return Showing{std::move(loaded), art.value_or(std::vector<content::PackedArt>{}),
                   art ? "" : "This replay shows without its pictures and tunes: " + art.error() + "."};
  });
}

Result<Showing> Showing::read(const std::filesystem::path& file, double at_seconds) {
  Result<replay::Replay> replay = replay::Replay::read(file);
  if (!replay) return tl::unexpected(replay.error());
  Result<Showing> showing = prepare(std::move(*replay), at_seconds);
  if (!showing) return fail("{}: {}", file.string(), showing.error());
  showing->file = file;
  return showing;
}

}  // namespace wingmate::app
