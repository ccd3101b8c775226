// The page between runs: who is here, what to fly, how to invite a friend, and chat.
#pragma once

#include "client/app/play/match.hpp"
#include "client/app/play/player_input.hpp"
#include "client/app/profile/score_keeper.hpp"
#include "client/app/screens/page_screen.hpp"

namespace wingmate::app {

[[nodiscard]] std::string chat_line(const client::ChatLine& said);

class Lobby {
 public:
  Lobby(Context& context, Match& match, const ScoreKeeper& score_keeper, std::function<void()> leave)
      : context_(context), match_(match), score_keeper_(score_keeper), leave_(std::move(leave)) {}

  [[nodiscard]] Page page();

  /// As the players chose, or else to suit the pads that are plugged in.
  [[nodiscard]] Sharing sharing() const;

 private:
  [[nodiscard]] bool online() const { return match_.plan().venue != Venue::Private; }
  [[nodiscard]] std::string news() const;
  void add_ready_rows(std::vector<Row>& rows, const protocol::PlayerView& self);
  void add_own_rows(std::vector<Row>& rows, const protocol::PlayerView& self);
  void add_run_rows(std::vector<Row>& rows);
  void add_online_rows(std::vector<Row>& rows);
  [[nodiscard]] Page scope_page();
  [[nodiscard]] Page room_page();
  void configure(const std::function<void(protocol::RoomSettings&)>& change);
  void ask_chat();
  void draw_crew(view::Canvas& canvas, view::Rect area) const;
  void draw_chat(view::Canvas& canvas, view::Rect area) const;

  Context& context_;
  Match& match_;
  const ScoreKeeper& score_keeper_;
  std::function<void()> leave_;
  std::optional<Sharing> sharing_;
  std::size_t invitation_ = 0;
};

}  // namespace wingmate::app
