#include "client/session/drafting.hpp"

#include <algorithm>

namespace wingmate::client {
namespace {

/// From 0 to 9. A computer pilot fights from afar and mostly in focus, and makes no plans round an upgrade.
int worth_of(sim::Upgrade upgrade, const sim::Ship& ship, const content::Weapon& focused) {
  using sim::Upgrade;
  const bool shoots = focused.kind == content::Weapon::Kind::Shots;
  switch (upgrade) {
    case Upgrade::SpareHull:
      return 9;
    case Upgrade::GlassCannon:
      return ship.lives == 0 ? 9 : 0;
    case Upgrade::WideGuns:
    case Upgrade::BombRack:
      return 8;
    case Upgrade::LongBarrels:
      return focused.range < kFieldHeight ? 8 : 6;
    case Upgrade::HomingRounds:
      return shoots && focused.homing == 0 ? 7 : 2;
    case Upgrade::BurstingRounds:
    case Upgrade::PiercingRounds:
      return shoots ? 6 : 3;
    case Upgrade::Momentum:
    case Upgrade::Sparks:
    case Upgrade::Siege:
    case Upgrade::Medic:
    case Upgrade::ChainReaction:
      return 5;
    case Upgrade::TailGun:
    case Upgrade::PointBlank:
    case Upgrade::Afterburner:
      return 1;
    default:
      return 4;
  }
}

}  // namespace

sim::Buttons reach_for(const sim::Scene& scene, Seat seat, std::size_t card) {
  const sim::Hand& hand = scene.gauntlet.hands[seat];
  // The button that picks also ends a pause, so it is pressed only when it would count.
  if (hand.picked || scene.run.paused()) return 0;
  if (hand.cursor == card) return scene.run.phase_age >= sim::kNoticeTicks ? sim::button::kConfirm : 0;
  // The cursor moves as a key goes down, so one that is held is let go first.
  return (card < hand.cursor ? sim::button::kLeft : sim::button::kRight) & ~hand.held;
}

std::size_t best_card(const sim::Scene& scene, const content::Content& content, Seat seat) {
  const content::ShipModel& model = sim::model_of(scene, content, seat);
  const content::Weapon& focused = content.weapons[model.focused.front()];
  const auto worth = [&](sim::Upgrade card) { return worth_of(card, scene.ships[seat], focused); };
  const auto& cards = scene.gauntlet.hands[seat].cards;
  return std::ranges::max_element(cards, {}, worth) - cards.begin();
}

}  // namespace wingmate::client
