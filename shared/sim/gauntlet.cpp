#include "shared/sim/gauntlet.hpp"

#include <algorithm>
#include <utility>

#include "shared/core/random.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

void take_card(const Step& step, Seat seat) {
  Hand& hand = step.scene.gauntlet.hands[seat];
  Ship& ship = step.scene.ships[seat];
  const Upgrade upgrade = hand.cards[hand.cursor];
  hand.picked = true;
  // An empty seat keeps up, for a friend who drops in, but is not made to pay or allowed to give.
  if (!ship.seated() && (upgrade == Upgrade::GlassCannon || upgrade == Upgrade::SpareHull)) return;
  ship.upgrades.add(upgrade);
  if (upgrade == Upgrade::GlassCannon) ship.lives = 0;
  for (const Seat each : kSeats) {
    if (upgrade == Upgrade::SpareHull && step.scene.ships[each].seated()) add_life(step, each);
  }
  if (ship.seated()) step.emit(EventKind::Drafted, seat, {}, static_cast<std::uint32_t>(upgrade));
}

}  // namespace

void deal_hands(const Step& step) {
  Scene& scene = step.scene;
  const bool two = scene.ships[0].seated() && scene.ships[1].seated();
  for (const Seat seat : kSeats) {
    std::vector<Upgrade> deck;
    for (std::size_t i = 0; i < kUpgradeCards.size(); ++i) {
      const auto upgrade = static_cast<Upgrade>(i);
      if (!scene.ships[seat].upgrades.has(upgrade) && (two || !kUpgradeCards[i].needs_partner))
        deck.push_back(upgrade);
    }
    // A lone player gets the same cards in either seat.
    Random random{mix_seed(mix_seed(~scene.rules.seed, scene.gauntlet.fight), two ? seat : 0)};
    Hand& hand = scene.gauntlet.hands[seat] = {.held = button::kHeld};
    for (Upgrade& card : hand.cards) {
      if (deck.empty()) break;
      card = std::exchange(deck[random.below(deck.size())], deck.back());
      deck.pop_back();
    }
  }
}

bool step_draft(const Step& step) {
  Scene& scene = step.scene;
  const Tick age = ++scene.run.phase_age;
  for (const Seat seat : kSeats) {
    Hand& hand = scene.gauntlet.hands[seat];
    if (hand.picked) continue;
    const Buttons buttons = scene.ships[seat].present() ? step.input.seats[seat].buttons : 0;
    const Buttons pressed = buttons & ~std::exchange(hand.held, buttons & button::kHeld);
    if ((pressed & button::kLeft) != 0 && hand.cursor > 0) --hand.cursor;
    if ((pressed & button::kRight) != 0 && hand.cursor + 1U < hand.cards.size()) ++hand.cursor;
    const bool confirms = (pressed & button::kConfirm) != 0 && age >= kNoticeTicks;
    if (confirms || age >= kDraftTicks || !scene.ships[seat].seated()) take_card(step, seat);
  }
  return scene.gauntlet.hands[0].picked && scene.gauntlet.hands[1].picked;
}

}  // namespace wingmate::sim
