#include "client/app/screens/browse.hpp"

#include <fmt/ranges.h>

#include "client/app/screens/connecting.hpp"
#include "client/app/screens/room.hpp"
#include "client/session/room_browser.hpp"
#include "shared/transport/known_servers.hpp"

namespace wingmate::app {
namespace {

using protocol::RoomListing;

std::string crew_of(const RoomListing& room) { return fmt::to_string(fmt::join(room.players, " & ")); }

std::string state_of(const RoomListing& room) {
  // The other modes pick their own stages.
  const std::string game = room.mode == sim::Mode::Campaign ? room.stage
                           : room.in_lobby                  ? label_of(room.mode)
                                                            : label_of(room.mode) + ", " + room.stage;
  return fmt::format("{}: {}, on {}.", room.in_lobby ? "In the lobby" : "Flying", game,
                     label_of(room.difficulty));
}

Page listed_room_page(Context& context, const RoomListing& room, const Plan& plan) {
  const auto enter_as = [&](protocol::Intent intent) {
    return [&context, &plan, intent] {
      Plan chosen = plan;
      chosen.intent = intent;
      context.screens.close_top();
      launch(context, std::move(chosen));
    };
  };
  Page page{.title = "Room", .text = crew_of(room) + "\n" + state_of(room)};
  if (room.may_play) page.rows.push_back({"Play", "Take the free seat.", enter_as(protocol::Intent::Play)});
  if (room.may_watch)
    page.rows.push_back({"Watch", "See the game without flying.", enter_as(protocol::Intent::Watch)});
  return with_back(context, std::move(page));
}

class BrowseScreen final : public PageScreen {
 public:
  BrowseScreen(Context& context, transport::Address server)
      : PageScreen(context), server_(std::move(server)) {
    ask();
  }

  void update() override {
    if (browser_->list() || browser_->refusal()) return;
    link_->poll(context_.now, *browser_);
    link_->flush();
    if (browser_->list() || browser_->refusal()) menu_ = {};  // The focus goes to the first new row.
  }

  Page page() override {
    Page page{.title = "Open rooms", .text = summary()};
    if (const std::optional<protocol::RoomList>& list = browser_->list()) {
      for (const RoomListing& room : list->rooms) {
        page.rows.push_back({fmt::format("{}. {}", room.number, crew_of(room)), state_of(room),
                             [this, room] { pick(room); }, room.may_play ? "Free seat" : "Full"});
      }
    }
    const std::optional<protocol::Closure> refusal = browser_->refusal();
    if (refusal == protocol::Closure::PasswordNeeded || refusal == protocol::Closure::WrongPassword) {
      page.rows.push_back(password_row(context_, [this](const std::string& password) {
        password_ = password;
        ask();
      }));
    }
    page.rows.push_back({"Refresh", "Ask the server again.", [this] { ask(); }});
    return with_back(context_, std::move(page));
  }

 private:
  void ask() {
    browser_.reset();
    link_ = std::make_unique<transport::ClientEndpoint>(
        transport::ClientOptions{server_, password_, transport::known_servers_file().value_or("")});
    browser_ = std::make_unique<client::RoomBrowser>(*link_);
  }

  [[nodiscard]] std::string summary() const {
    if (const std::optional<protocol::Closure> refusal = browser_->refusal())
      return std::string(protocol::advice(*refusal));
    const std::optional<protocol::RoomList>& list = browser_->list();
    if (!list) return "Asking the server…";
    if (list->rooms.empty()) return "No room is open to all just now. Go back and choose Play to open one.";
    return list->unlisted == 0 ? "" : fmt::format("{} more are not shown.", list->unlisted);
  }

  void pick(const RoomListing& room) {
    Plan plan = *usual_plan(context_, Venue::Remote, Company::Nobody);
    plan.address = server_;
    plan.password = password_;
    plan.listed_room = room.number;
    open_page(context_, [&context = context_, room, plan] { return listed_room_page(context, room, plan); });
  }

  transport::Address server_;
  std::string password_;
  std::unique_ptr<transport::ClientEndpoint> link_;
  std::unique_ptr<client::RoomBrowser> browser_;
};

}  // namespace

void open_browse(Context& context, const transport::Address& server) {
  context.screens.open(std::make_unique<BrowseScreen>(context, transport::Address{server.host, server.port}));
}

}  // namespace wingmate::app
