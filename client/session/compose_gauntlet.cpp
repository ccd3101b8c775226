#include "client/session/compose_gauntlet.hpp"

namespace wingmate::client {
namespace {

picture::Hand hand_of(const sim::Hand& hand) {
  picture::Hand drawn{.cursor = hand.cursor, .picked = hand.picked};
  for (std::size_t i = 0; i < hand.cards.size(); ++i) {
    const sim::UpgradeCard& card = sim::kUpgradeCards[static_cast<std::size_t>(hand.cards[i])];
    drawn.cards[i] = {card.name, card.about};
  }
  return drawn;
}

/// It opens once it is confirmed, and its cursors are as predicted, so that they answer at once.
std::optional<picture::Draft> draft_of(const ShownScene& shown) {
  const sim::Scene& scene = shown.scene;
  if (shown.confirmed.run.phase != sim::Phase::Draft || scene.run.phase != sim::Phase::Draft)
    return std::nullopt;
  picture::Draft draft{.time = {sim::kDraftTicks - scene.run.phase_age, sim::kDraftTicks}};
  for (const Seat seat : kSeats) {
    if (scene.ships[seat].seated()) draft.hands[seat] = hand_of(scene.gauntlet.hands[seat]);
  }
  return draft;
}

}  // namespace

void compose_gauntlet(const ShownScene& shown, std::optional<picture::Gauntlet>& gauntlet) {
  const sim::Scene& scene = shown.confirmed;
  if (scene.rules.mode != sim::Mode::Gauntlet) return gauntlet.reset();
  if (!gauntlet) gauntlet.emplace();
  gauntlet->fight = scene.gauntlet.fight + 1;
  gauntlet->fights = sim::kGauntletFights;
  gauntlet->seed = scene.rules.seed;
  gauntlet->draft = draft_of(shown);
  for (const Seat seat : kSeats) {
    const sim::Ship& ship = scene.ships[seat];
    gauntlet->upgrades[seat].clear();
    for (std::size_t i = 0; ship.seated() && i < sim::kUpgradeCards.size(); ++i) {
      if (ship.upgrades.has(static_cast<sim::Upgrade>(i)))
        gauntlet->upgrades[seat].push_back(sim::kUpgradeCards[i].name);
    }
  }
}

}  // namespace wingmate::client
