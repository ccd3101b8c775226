// One visit to a room: the sessions that this computer has in it, and the server too if it runs here.
#pragma once

#include <memory>

#include "client/app/play/page_offer.hpp"
#include "client/app/profile/kept_seat.hpp"
#include "client/session/autopilot.hpp"
#include "client/session/session.hpp"
#include "server/runtime/hosted_server.hpp"
#include "server/runtime/local_server.hpp"
#include "shared/reach/invitee.hpp"
#include "shared/reach/inviter.hpp"
#include "shared/transport/client_endpoint.hpp"

namespace wingmate::app {

enum class Venue : std::uint8_t {
  Private,  ///< A server here, for this computer alone.
  Hosted,   ///< A server here, which friends may join.
  Remote,
};

/// Who takes the second seat from this computer.
enum class Company : std::uint8_t { Nobody, Wingman, Friend };

struct Plan {
  Venue venue = Venue::Private;
  Company company = Company::Nobody;
  server::Game game;                 ///< What a server here plays. For a remote one, the content at hand.
  transport::ListenOptions network;  ///< Of a hosted game.
  transport::Address address;        ///< Of a remote game; of a hosted one, only the code.
  std::optional<std::uint64_t> listed_room;  ///< Picked from the server's list, in place of a code.
  std::string password;
  protocol::Intent intent = protocol::Intent::Play;
  std::string name;
  std::string second_name;  ///< Of a friend at this computer.
  sim::ShipKind ship = sim::ShipKind::Spread;
  bool skips_lobby = false;  ///< For the first run.
  bool autopilot = false;
  std::filesystem::path seats_folder;  ///< Where a seat in a remote game is kept; empty for nowhere.
  std::filesystem::path art_cache;     ///< Where the art that a server sends is kept; likewise.

  reach::Helpers helpers;  ///< The STUN servers and routers to ask.
  bool internet = false;   ///< A hosted game makes its invite at once, and takes replies on standard input.
  /// For a game joined by invite. The next try, such as with a password, keeps its way through the routers.
  std::shared_ptr<reach::Invitee> invitee;
  PageOffer offer_page;  ///< Empty for none.
};

/// Points a remote plan, whose name and helpers are set, at the game of `invite`.
[[nodiscard]] Result<Plan> with_invite(Plan plan, const reach::Invite& invite);

class Match {
 public:
  /// A server here is listening when this returns. Joining it takes a few calls to `update`.
  [[nodiscard]] static Result<std::unique_ptr<Match>> start(Plan plan);
  Match(const Match&) = delete;
  /// Gives up the seat.
  ~Match();

  /// `people` are the first and second person at this computer. A computer pilot takes no notice of them.
  void update(Time now, const PerSeat<client::Pilot>& people);
  /// Keeps the seats while nobody can see the game. The server takes the ships out of harm's way.
  void coast(Time now);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] client::Session& session() { return first_.session; }
  /// Null for a private game, which uses no network.
  [[nodiscard]] transport::ClientEndpoint* endpoint() const {
    return dynamic_cast<transport::ClientEndpoint*>(first_.link.get());
  }
  /// Null unless the game is hosted here.
  [[nodiscard]] reach::Inviter* inviter() { return inviter_.get(); }
  /// The session in the second seat, if it is flown from here.
  [[nodiscard]] client::Session* companion() { return second_ ? &second_->session : nullptr; }

  [[nodiscard]] std::optional<client::ShownScene> shown_scene() const;
  /// Whether there is a run to show, as opposed to a lobby or no room at all.
  [[nodiscard]] bool in_flight() const;
  /// An empty one until the server has described it.
  [[nodiscard]] const protocol::RoomView& room() const { return room_; }
  [[nodiscard]] bool owns_room() const { return room_.owner == first_.session.seat(); }
  /// None for a spectator, and while the other seat is empty.
  [[nodiscard]] std::optional<protocol::PlayerView> partner() const;
  /// Empty for an empty seat.
  [[nodiscard]] PerSeat<std::string> names() const;
  /// Each address, with the room's code, by which a friend could join. None for a private game.
  [[nodiscard]] const std::vector<transport::Address>& join_addresses() const { return join_addresses_; }
  /// The link that takes a browser to one of those. Empty if the server has no page.
  [[nodiscard]] std::string link_for(const transport::Address& address) const;
  /// The address by which to come to this room again.
  [[nodiscard]] transport::Address way_back() const;
  /// The invite by which the room was joined, if so, with the code that the room has now.
  [[nodiscard]] std::optional<reach::Invite> accepted_invite() const;
  /// Whether the seat is the one that the player had before a crash.
  [[nodiscard]] bool came_back() const { return showed_old_ticket_ && !first_.session.old_seat_gone(); }
  /// Why the seat could not be kept on disk, once. It never stops a game.
  [[nodiscard]] std::string take_warning() { return std::exchange(warning_, {}); }

 private:
  struct Player {
    std::unique_ptr<protocol::PolledLink> link;
    client::Session session;
    std::optional<client::Autopilot> autopilot;

    Player(std::unique_ptr<protocol::PolledLink> to_server, client::SessionOptions options);
    void update(Time now, const client::Pilot& person);
  };

  Match(Plan plan, std::optional<server::HostedServer> hosted, std::unique_ptr<reach::Inviter> inviter);

  [[nodiscard]] std::unique_ptr<protocol::PolledLink> make_link();
  [[nodiscard]] client::SessionOptions first_options();
  void seat_companion();
  void keep_seat(Time now);
  void do_without_slot(const std::string& cause);
  void advance(Time now, const PerSeat<client::Pilot>& people, bool watching);

  Plan plan_;
  std::optional<server::HostedServer> hosted_;
  std::unique_ptr<reach::Inviter> inviter_;
  std::unique_ptr<server::LocalServer> local_;
  Player first_;
  std::optional<Player> second_;
  std::vector<transport::Address> join_addresses_;
  protocol::RoomView room_;
  std::optional<SeatSlot> slot_;
  bool showed_old_ticket_ = false;
  std::string warning_;
};

}  // namespace wingmate::app
