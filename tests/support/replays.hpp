// Replays for tests: recorded from the autopilot's flight, and taken apart to be tampered with.
#pragma once

#include <functional>

#include "client/replay/recorder.hpp"
#include "client/replay/replay.hpp"

namespace wingmate::support {

/// The fuzzer and its seeds must agree on it.
inline constexpr Tick kFuzzedReplayTicks = 150;

struct Flown {
  Bytes file;
  std::vector<sim::Scene> scenes;  ///< After each tick that has a frame.
  std::vector<sim::Events> events;
};

/// Two autopilots fly for so many ticks. `meddle` may change each input. The file encloses the stages.
[[nodiscard]] Flown record(const content::SharedContent& content, Tick ticks, const sim::Rules& rules = {},
                           const std::function<void(Tick, sim::TickInput&)>& meddle = {});

/// The same file with honest checksums, after each chunk's payload has been through `change`.
[[nodiscard]] Bytes rewrite(ByteView file, const std::function<void(replay::Chunk::Kind, Bytes&)>& change);
[[nodiscard]] Bytes with_head(ByteView file, const std::function<void(replay::Head&)>& change);
[[nodiscard]] Bytes with_stretch(ByteView file, std::size_t index,
                                 const std::function<void(replay::Stretch&)>& change);

}  // namespace wingmate::support
