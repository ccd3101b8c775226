#include "client/view/gauntlet.hpp"

#include "shared/core/text.hpp"

namespace wingmate::view {
namespace {

constexpr Vec2 kDraftCardSize{144, 186};
constexpr float kDraftCardPitch = 152;

TextStyle centred(float size, Rgba colour, bool bold = true) {
  return {.size = size, .colour = colour, .align = Align::Centre, .bold = bold};
}

Rect card_place(const picture::Draft& draft, Seat seat, std::size_t card) {
  const float y = !draft.hands[partner_of(seat)] ? 330.F : seat == 0 ? 252.F : 484.F;
  return Rect::around({kFieldWidth / 2 + kDraftCardPitch * (static_cast<float>(card) - 1), y},
                      kDraftCardSize);
}

void draw_draft_card(const Frame& frame, Rect rect, const picture::Card& card, Rgba colour, bool lit,
                     float opacity) {
  Canvas& canvas = frame.canvas;
  if (lit)
    canvas.glow(rect.centre(), {rect.width, rect.height * 0.85F}, colour.faded(0.3F * opacity).as_light());
  draw_panel(canvas, rect, lit ? colour : theme::kMuted, opacity);
  if (lit) {
    canvas.gradient(rect.inset(2), colour.faded(0.24F * opacity), Side::Top);
    canvas.outline(rect.inset(-2), 2, colour.faded(opacity));
  }
  const float x = rect.centre().x;
  canvas.sprite(upgrade_sprite(card.name), {x, rect.y + 48},
                {.tint = Rgba{}.faded(opacity * (lit ? 1 : 0.8F))});
  TextStyle title = centred(16, (lit ? theme::kWhite : theme::kText).faded(opacity));
  title.most_width = rect.width - 10;
  canvas.text(card.name, {x, rect.y + 100}, title);
  draw_rule(canvas, {x, rect.y + 114}, rect.width - 20, (lit ? colour : theme::kEdge).faded(opacity));
  const TextStyle about = centred(13, (lit ? theme::kText : theme::kMuted).faded(opacity), false);
  float y = rect.y + 130;
  for (const std::string& line : canvas.wrap(card.about, rect.width - 14, about)) {
    canvas.text(line, {x, y}, about);
    y += 17;
  }
}

/// The cards are dealt one after another, and those that are passed over fade.
void draw_hand(const Frame& frame, const picture::Draft& draft, Seat seat, const picture::Hand& hand,
               std::string_view name) {
  constexpr Tick kDealTicks = 20;
  const Rgba colour = theme::kSeatColours[seat];
  for (std::size_t card = 0; card < hand.cards.size(); ++card) {
    const bool lit = card == hand.cursor;
    const float dealt =
        ease_out(share_of(draft.time.age() - static_cast<Tick>(card + 1) * kDealTicks / 2, kDealTicks));
    Rect place = card_place(draft, seat, card);
    place.y += 30 * (1 - dealt) - (lit ? 4.F : 0.F);
    draw_draft_card(frame, place, hand.cards[card], lit && hand.picked ? theme::kGood : colour, lit,
                    dealt * (hand.picked && !lit ? 0.25F : 1));
  }
  const Rect first = card_place(draft, seat, 0);
  const float y = first.y - 20;
  frame.canvas.text(name, {first.x, y}, {.size = 16, .colour = colour, .bold = true, .most_width = 200});
  const std::string_view how =
      frame.canvas.finger_size() > 0 ? "Tap a card to take it" : "Left or right, and fire to take it";
  const std::string_view status = hand.picked ? "Ready" : frame.picture.ships[seat].own ? how : "Choosing…";
  frame.canvas.text(
      status, {kFieldWidth - first.x, y},
      {.size = 13, .colour = hand.picked ? theme::kGood : theme::kMuted, .align = Align::Right});
}

std::string fight_text(const picture::Gauntlet& gauntlet) {
  return fmt::format("FIGHT {} OF {}", gauntlet.fight, gauntlet.fights);
}

/// A mark for each fight, lit if it is won.
void draw_fights_won(Canvas& canvas, const picture::Gauntlet& gauntlet, float y) {
  constexpr float kPitch = 20;
  for (int fight = 0; fight < gauntlet.fights; ++fight) {
    const float x =
        kFieldWidth / 2 + kPitch * (static_cast<float>(fight) - static_cast<float>(gauntlet.fights - 1) / 2);
    canvas.fill(Rect::around({x, y}, {kPitch - 4, 4}), fight < gauntlet.fight ? theme::kGold : theme::kEdge);
  }
}

/// In rows, the first of which has its middle at `top`.
void draw_upgrades(Canvas& canvas, Vec2 top, std::span<const std::string_view> upgrades, int slots) {
  constexpr int kColumns = 6;
  constexpr float kPitch = 27;
  for (int slot = 0; slot < slots; ++slot) {
    const int row = slot / kColumns;
    const Vec2 centre =
        top +
        Vec2{static_cast<float>(slot % kColumns) - (kColumns - 1) / 2.F, static_cast<float>(row)} * kPitch;
    slot < std::ssize(upgrades) ? canvas.sprite(upgrade_sprite(upgrades[slot]), centre, {.size = 0.38F})
                                : canvas.disc(centre, 2, theme::kEdge);
  }
}

}  // namespace

std::string upgrade_sprite(std::string_view name) {
  std::string sprite = "upgrades/" + lowercase(name);
  std::ranges::replace(sprite, ' ', '-');
  return sprite;
}

std::optional<std::size_t> card_at(const picture::Draft& draft, Seat seat, Vec2 place) {
  for (std::size_t card = 0; card < picture::Hand{}.cards.size(); ++card) {
    if (card_place(draft, seat, card).contains(place)) return card;
  }
  return std::nullopt;
}

void draw_draft(const Frame& frame, const PerSeat<std::string>& names) {
  const std::optional<picture::Gauntlet>& gauntlet = frame.picture.gauntlet;
  if (!gauntlet || !gauntlet->draft) return;
  const picture::Draft& draft = *gauntlet->draft;
  Canvas& canvas = frame.canvas;
  const float opacity = share_of(draft.time.age(), 16);
  canvas.fill(kField, theme::kInk.faded(0.8F * opacity));
  TextStyle heading = centred(28, theme::kGold.faded(opacity));
  heading.spacing = 3;
  canvas.text(fmt::format("FIGHT {} WON", gauntlet->fight), {kFieldWidth / 2, 80}, heading);
  draw_fights_won(canvas, *gauntlet, 108);
  for (const Seat seat : kSeats) {
    if (const std::optional<picture::Hand>& hand = draft.hands[seat])
      draw_hand(frame, draft, seat, *hand, names[seat]);
  }
  const bool pressing = seconds_left(draft.time.left) <= 5;
  draw_meter(canvas, Rect::around({kFieldWidth / 2, 600}, {300, 4}), draft.time.share_left(),
             pressing ? theme::kDanger : theme::kAccent);
}

void draw_gauntlet_strip(const Frame& frame, float top) {
  constexpr float kPitch = 17;
  const float line = top + 11;
  const std::optional<picture::Gauntlet>& gauntlet = frame.picture.gauntlet;
  if (!gauntlet) return;
  frame.canvas.text(fight_text(*gauntlet), {kFieldWidth / 2, line}, centred(11, theme::kMuted));
  for (const Seat seat : kSeats) {
    float along = 10;
    for (const std::string_view upgrade : gauntlet->upgrades[seat]) {
      frame.canvas.sprite(upgrade_sprite(upgrade), {seat == 0 ? along : kFieldWidth - along, line},
                          {.size = 0.25F, .tint = Rgba{}.faded(0.7F)});
      along += kPitch;
    }
  }
}

void draw_gauntlet_cards(const Frame& frame, const std::array<Rect, 2>& columns) {
  const std::optional<picture::Gauntlet>& gauntlet = frame.picture.gauntlet;
  if (!gauntlet) return;
  for (const Seat seat : kSeats) {
    const Rect column = columns[seat];
    const bool seated = frame.picture.hud.players[seat].seated;
    const float height = seated ? 88 : 30;
    const Rect card{column.x, column.bottom() - height, column.width, height};
    draw_panel(frame.canvas, card, seated ? theme::kSeatColours[seat] : theme::kMuted);
    frame.canvas.text(seat == 0 ? fight_text(*gauntlet) : fmt::format("SEED {}", gauntlet->seed),
                      {card.centre().x, card.y + 16}, centred(13, theme::kGold));
    if (seated)
      draw_upgrades(frame.canvas, {card.centre().x, card.y + 42}, gauntlet->upgrades[seat],
                    gauntlet->fights - 1);
  }
}

}  // namespace wingmate::view
