// BulletML's elements, and which of them each one holds.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace wingmate::pattern {

enum class Tag : std::uint8_t {
  Bulletml,
  Bullet,
  Action,
  Fire,
  BulletRef,
  ActionRef,
  FireRef,
  Repeat,
  ChangeDirection,
  ChangeSpeed,
  Accel,
  Vanish,
  Wait,
  Times,
  Term,
  Param,
  Direction,
  Speed,
  Horizontal,
  Vertical,
};

using TagSet = std::uint32_t;

[[nodiscard]] constexpr TagSet tags(auto... tag) { return (0U | ... | (1U << static_cast<unsigned>(tag))); }
[[nodiscard]] constexpr bool is_in(TagSet set, Tag tag) { return (set & tags(tag)) != 0; }

inline constexpr TagSet kActions = tags(Tag::Action, Tag::ActionRef);
inline constexpr TagSet kBullets = tags(Tag::Bullet, Tag::BulletRef);
inline constexpr TagSet kCommands =
    kActions | tags(Tag::Fire, Tag::FireRef, Tag::Repeat, Tag::ChangeDirection, Tag::ChangeSpeed, Tag::Accel,
                    Tag::Vanish, Tag::Wait);
inline constexpr TagSet kDefinitions = tags(Tag::Bullet, Tag::Action, Tag::Fire);
inline constexpr TagSet kReferences = tags(Tag::BulletRef, Tag::ActionRef, Tag::FireRef);
inline constexpr TagSet kTyped = tags(Tag::Direction, Tag::Speed, Tag::Horizontal, Tag::Vertical);
inline constexpr TagSet kNumbers = kTyped | tags(Tag::Wait, Tag::Times, Tag::Term, Tag::Param);

/// What an element is meant to hold.
struct Rule {
  std::string_view name;
  TagSet many = 0;
  TagSet once = 0;
  std::array<TagSet, 2> needs{};  ///< At least one child from each of these.
};

[[nodiscard]] const Rule& rule_of(Tag tag);
[[nodiscard]] std::optional<Tag> tag_named(std::string_view name);
[[nodiscard]] std::vector<std::string_view> names_in(TagSet set);

}  // namespace wingmate::pattern
