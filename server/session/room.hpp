// One game: its scene, its two seats, its spectators and its lobby.
#pragma once

#include <list>
#include <set>
#include <string>

#include "server/session/room_report.hpp"
#include "server/session/saved_rooms.hpp"
#include "server/session/true_scene.hpp"

namespace wingmate::server {

class Room {
 public:
  Room(RoomContext& context, std::uint64_t number, std::string code, bool open_to_all);
  /// `offer` is of the saved room's content.
  Room(RoomContext& context, std::uint64_t number, SharedOffer offer, SavedRoom saved);
  [[nodiscard]] SavedRoom save() const;

  [[nodiscard]] std::uint64_t number() const { return number_; }
  [[nodiscard]] const std::string& code() const { return code_; }
  [[nodiscard]] bool open_to_all() const { return settings_.open_to_all; }
  [[nodiscard]] const sim::Scene& scene() const { return true_scene_.scene(); }
  [[nodiscard]] std::size_t connected_players() const;
  [[nodiscard]] bool seats_someone_from(const std::string& host) const;
  [[nodiscard]] bool deserted() const { return seats_[0] == nullptr && seats_[1] == nullptr; }
  [[nodiscard]] bool has_game() const { return !deserted() && !in_lobby(); }
  /// Whether waiting may see its game end.
  [[nodiscard]] bool may_finish() const;
  [[nodiscard]] Work work() const { return true_scene_.meter().recent(); }
  /// Such a room lasts only while it is alone.
  [[nodiscard]] bool past_budget() const;

  /// As someone at `host` would find it.
  [[nodiscard]] protocol::RoomListing listing(const std::string& host) const;
  [[nodiscard]] RoomReport report() const;

  /// The server picks codes, since it knows which are taken.
  [[nodiscard]] bool wants_new_code() const { return wants_new_code_; }
  void take_new_code(std::string code);

  /// Why the room would turn this newcomer away, if it would.
  [[nodiscard]] std::optional<protocol::Closure> objection(protocol::Intent intent,
                                                           const std::string& host) const;

  /// The member stays where it is in memory until it leaves or its peer is dismissed.
  Member& admit(protocol::PeerId peer, const std::string& host, const protocol::Hello& hello);
  /// Null if the ticket fits no seat.
  Member* readmit(protocol::PeerId peer, const protocol::Hello& hello);

  void receive(Member& member, const protocol::ClientMessage& message);
  /// The connection is gone. A player whose link broke keeps the seat for a while.
  void lose(Member& member, protocol::Closure why);
  void dismiss(Member& member, protocol::Closure why);
  void close(protocol::Closure why);
  /// Stops keeping any seat for a player at `host` whose connection is gone.
  void free_seats_kept_for(const std::string& host);

  using Choice = std::function<bool(const Member&)>;
  [[nodiscard]] bool holds(const Choice& chosen) const;
  /// Gives how many they were.
  std::size_t expel(const Choice& chosen, protocol::Closure why);
  void send_to_all(const protocol::ServerMessage& message);

  /// Settles what it can of the scene, and sends what is due. A room that is `alone` has no budget.
  void tick(bool alone);

 private:
  [[nodiscard]] static protocol::RoomSettings settings_for(const sim::Rules& rules, bool open_to_all);
  [[nodiscard]] const content::Content& content() const { return *offer_->content; }
  [[nodiscard]] bool in_lobby() const { return scene().run.phase == sim::Phase::Lobby; }

  void handle(Member& member, const protocol::Hello& hello);
  void handle(Member& member, const protocol::Inputs& inputs);
  void handle(Member& member, const protocol::Choose& choose);
  void handle(Member& member, const protocol::StartNow& start);
  void handle(Member& member, const protocol::Configure& configure);
  void handle(Member& member, const protocol::RemovePartner& remove);
  void handle(Member& member, const protocol::RenewCode& renew);
  void handle(Member& member, const protocol::Say& say);
  void handle(Member& member, const protocol::WantScene& want);
  void handle(Member& member, const protocol::GotPieces& got);
  void handle(Member& member, const protocol::WantTexts& want);
  void handle(Member& member, const protocol::WantArt& want);
  static void handle(Member& member, const protocol::GotArt& receipt);
  static void handle(Member& member, const protocol::BoardQuestion& question);

  void remove(Member& member, protocol::Closure why);
  void remove_those(const std::function<std::optional<protocol::Closure>(const Member&)>& reason_to_go);
  [[nodiscard]] std::optional<protocol::Closure> overstayed(const Member& member) const;
  [[nodiscard]] std::optional<Seat> free_seat() const;
  [[nodiscard]] std::size_t spectators() const;
  [[nodiscard]] sim::Rules rules_for(const protocol::RoomSettings& settings) const;
  [[nodiscard]] std::uint32_t draw_seed() const;
  void notice_silences();
  [[nodiscard]] bool hears_player(bool ready) const;
  void replace_idle_owner();
  void time_the_lobby();
  void look_after_members();
  [[nodiscard]] bool ready_to_start() const;
  [[nodiscard]] sim::TickInput gather_input();
  /// False if that took the room past its budget.
  [[nodiscard]] bool settle(bool alone);
  void send_view();

  void begin_run_log(bool from_start);
  void note_step(const sim::TickInput& input);
  void hand_over_run();

  void log(const Member& member, std::string_view deed) const;

  RoomContext& context_;
  std::uint64_t number_;  ///< Logs name the room by this, since its code is a secret.
  std::string code_;
  SharedOffer offer_;
  sim::Rules rules_;  ///< The server's when the room was made. The settings go on top.
  bool fixed_seed_;
  protocol::RoomSettings settings_;
  std::list<Member> members_;
  Seats seats_{};
  Seat owner_ = 0;
  std::set<std::string> banned_hosts_;
  bool view_changed_ = false;
  bool downloading_ = false;  ///< Some member is, and so is served on every tick, not only on the beat.
  bool told_of_closing_ = false;
  bool wants_new_code_ = false;
  Tick next_start_ = 0;
  std::optional<Tick> starts_anyway_at_;  ///< While one player is ready and the other is not.

  TrueScene true_scene_;
  std::optional<RunLog> run_log_;  ///< While a run is on that is for the leaderboards.
};

}  // namespace wingmate::server
