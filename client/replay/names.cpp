#include "client/replay/names.hpp"

#include "shared/content/look.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::replay {

namespace {

constexpr bool count_from_zero(auto... values) {
  std::uint32_t next = 0;
  return ((static_cast<std::uint32_t>(values) == next++) && ...);
}

// A replay holds these as numbers, in the values of events. New ones go after them.
using Weapon = content::Weapon::Kind;
using Bomb = content::BombModel::Kind;
using Pickup = content::PickupKind;
static_assert(count_from_zero(Weapon::Shots, Weapon::Beam, Weapon::Locks, sim::kChargedShot));
static_assert(count_from_zero(Bomb::Ring, Bomb::Column, Bomb::Well, Bomb::Dome));
static_assert(count_from_zero(Pickup::Power, Pickup::Bomb, Pickup::Life, Pickup::Gem));
static_assert(count_from_zero(sim::Signal::Help, sim::Signal::Bombing, sim::Signal::Thanks));
static_assert(count_from_zero(content::MarkerCall::Kind::Together, content::MarkerCall::Kind::Apart));

}  // namespace

Choices look_names() {
  static const std::vector<std::string> texts = [] {
    std::vector<std::string> names;
    for (std::size_t id = 0; id < content::kLookCount; ++id) {
      const auto [shape, colour, size] = content::look_of(id);
      names.push_back(fmt::format("{} {} {}", content::kSizeNames[static_cast<std::size_t>(size)],
                                  content::kColourNames[static_cast<std::size_t>(colour)],
                                  content::kShapeNames[static_cast<std::size_t>(shape)]));
    }
    return names;
  }();
  static const std::vector<std::string_view> names(texts.begin(), texts.end());
  return names;
}

}  // namespace wingmate::replay
