#include "client/app/play/draft_input.hpp"

#include "client/view/gauntlet.hpp"

namespace wingmate::app {

void pick_card(std::span<PlayerInput> people, const Gesture& gesture, const Bindings& bindings,
               const picture::Draft& draft, Vec2 canvas_size) {
  const bool accepts = gesture.command == Command::Accept;
  bool is_bound = false;
  for (PlayerInput& input : people) {
    const auto action = gesture.stroke ? input.action_of(*gesture.stroke, bindings) : std::nullopt;
    is_bound = is_bound || action;
    if (action == Action::Fire) input.press(sim::button::kConfirm);
    const std::optional<Seat> seat = input.seat();
    if (!seat || !gesture.pointer || !accepts) continue;
    const Vec2 place = *gesture.pointer - canvas_size * 0.5F + view::kField.centre();
    if (const std::optional<std::size_t> card = view::card_at(draft, *seat, place)) input.wanted_card = card;
  }
  if (accepts && gesture.stroke && !is_bound) people.front().press(sim::button::kConfirm);
}

}  // namespace wingmate::app
