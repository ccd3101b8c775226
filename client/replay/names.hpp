// The names under which a replay stores each enumeration of a picture. A released name never changes.
#pragma once

#include "client/replay/visitor.hpp"
#include "shared/sim/event.hpp"

namespace wingmate::replay {

inline constexpr auto kFoeStates = std::to_array<std::string_view>(
    {"fighting", "wrecked", "boss fighting", "boss breaking", "boss waiting", "boss dying"});
inline constexpr auto kFoeDeaths =
    std::to_array<std::string_view>({"sink", "spin", "shatter", "implode", "flee"});
inline constexpr auto kExplosionKinds = std::to_array<std::string_view>({"burst", "ripple", "nova", "blast"});
inline constexpr auto kBombKinds = std::to_array<std::string_view>({"ring", "column", "well", "dome"});

// clang-format off
inline constexpr auto kEventKinds = std::to_array<std::string_view>({
    "shot", "shot landed", "shot blocked", "crossfire", "tether cut", "graze", "absorbed", "gem taken",
    "ship hit", "life lost", "ship down", "revived", "bomb", "overdrive", "overdrive doubled", "extra life",
    "joined", "left", "signal", "paused", "drafted",
    "gauge full", "overdrive ended", "chain grew", "chain halved",
    "enemy fire", "laser warning", "laser fired", "marker called", "marker locked", "marker blast",
    "bullets cashed", "enemy destroyed", "core down", "pickup taken", "scored",
    "boss warning", "attack began", "attack broken", "attack timed out", "attack bonus", "boss destroyed",
    "stage began", "stage cleared", "countdown", "game over", "continued", "retried", "run ended"});
// clang-format on
static_assert(kEventKinds.size() == static_cast<std::size_t>(sim::EventKind::Count));

/// Such as "large red star", by `pattern::LookId`.
[[nodiscard]] Choices look_names();

}  // namespace wingmate::replay
