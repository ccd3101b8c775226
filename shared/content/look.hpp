// How a bullet looks, and how large a hitbox that gives it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "shared/core/result.hpp"
#include "shared/pattern/barrage.hpp"

namespace wingmate::content {

enum class Shape : std::uint8_t { Orb, Ring, Rice, Needle, Arrow, Star, Petal, Shard };
/// `First` and `Second` are the seats' own colours.
enum class Colour : std::uint8_t {
  Red,
  Orange,
  Yellow,
  Green,
  Cyan,
  Blue,
  Violet,
  Pink,
  White,
  First,
  Second,
  Count
};
enum class Size : std::uint8_t { Small, Medium, Large, Huge };

inline constexpr auto kShapeNames =
    std::to_array<std::string_view>({"orb", "ring", "rice", "needle", "arrow", "star", "petal", "shard"});
inline constexpr auto kColourNames = std::to_array<std::string_view>(
    {"red", "orange", "yellow", "green", "cyan", "blue", "violet", "pink", "white", "first", "second"});
inline constexpr auto kSizeNames = std::to_array<std::string_view>({"small", "medium", "large", "huge"});

inline constexpr std::size_t kLookCount = kShapeNames.size() * kColourNames.size() * kSizeNames.size();

static_assert(kLookCount <= 1 << pattern::kLookBits);

/// What has a ship's own colour cannot harm that ship.
constexpr std::optional<Seat> seat_spared_by(Colour colour) {
  if (colour < Colour::First) return std::nullopt;
  return colour == Colour::First ? 0 : 1;
}

struct Look {
  Shape shape = Shape::Orb;
  Colour colour = Colour::Pink;
  Size size = Size::Small;

  bool operator==(const Look&) const = default;
};

constexpr pattern::LookId id_of(Look look) {
  const auto index = [](auto choice) { return static_cast<std::size_t>(choice); };
  return (index(look.size) * kColourNames.size() + index(look.colour)) * kShapeNames.size() +
         index(look.shape);
}

constexpr Look look_of(pattern::LookId id) {
  const std::size_t rest = id / kShapeNames.size();
  return {static_cast<Shape>(id % kShapeNames.size()), static_cast<Colour>(rest % kColourNames.size()),
          static_cast<Size>(rest / kColourNames.size())};
}

/// The side of the square that the bullet is drawn in, in pixels.
constexpr float drawn_size(Size size) {
  return std::array{10.F, 16.F, 26.F, 44.F}[static_cast<std::size_t>(size)];
}

/// A bullet hits at under half its drawn width, so that a near miss is a miss.
constexpr float hit_radius(Look look) {
  const bool round = look.shape == Shape::Orb || look.shape == Shape::Ring;
  return drawn_size(look.size) * (round ? 0.24F : look.shape == Shape::Needle ? 0.07F : 0.13F);
}

inline constexpr float kLargestHitRadius = hit_radius({.size = Size::Huge});

/// Reads words such as "large red star", in any order. What they leave out comes from `usual`.
[[nodiscard]] Result<Look> parse_look(std::string_view words, Look usual = {});

}  // namespace wingmate::content
