// The page between runs: who is here, what to fly, how to invite a friend, and chat.
#pragma once

#include "client/app/play/match.hpp"
#include "client/app/play/player_input.hpp"
#include "client/app/profile/score_keeper.hpp"
#include "client/app/screens/hangar.hpp"
#include "client/app/screens/page_screen.hpp"

namespace wingmate::app {

class Lobby {
 public:
  Lobby(Context& context, Match& match, const ScoreKeeper& score_keeper, std::function<void()> leave);

  [[nodiscard]] Page page();

  /// As the players chose, or else to suit the pads that are plugged in.
  [[nodiscard]] Sharing sharing() const;

 private:
  [[nodiscard]] bool online() const { return match_.plan().venue != Venue::Private; }
  [[nodiscard]] std::string news() const;
  void add_ready_rows(std::vector<Row>& rows, const protocol::PlayerView& self);
  void add_own_rows(Page& page, Seat own_seat, const protocol::PlayerView& self);
  void add_online_rows(std::vector<Row>& rows);
  [[nodiscard]] Page room_page();
  void draw_crew(view::Canvas& canvas, view::Rect area) const;

  Context& context_;
  Match& match_;
  const ScoreKeeper& score_keeper_;
  std::function<void()> leave_;
  Hangar hangar_;
  std::optional<Sharing> sharing_;
  std::size_t shown_address_ = 0;
};

}  // namespace wingmate::app
