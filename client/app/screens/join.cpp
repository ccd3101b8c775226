#include "client/app/screens/join.hpp"

#include "client/app/play/server_search.hpp"
#include "client/app/screens/browse.hpp"
#include "client/app/screens/connecting.hpp"
#include "client/app/screens/invite.hpp"
#include "client/app/screens/prompt.hpp"
#include "client/app/screens/room.hpp"

namespace wingmate::app {
namespace {

using protocol::Intent;
using transport::Address;
using transport::FoundServer;

/// Without the port if it is the usual one, and without the code.
std::string short_name(const Address& address) {
  return address.port == protocol::kDefaultPort ? address.host
                                                : fmt::format("{}:{}", address.host, address.port);
}

std::string ping_of(const FoundServer& seen) {
  if (seen.status.protocol != protocol::kVersion) return "other version";
  return fmt::format("{} ms", std::chrono::ceil<std::chrono::milliseconds>(seen.ping).count());
}

std::string summary_of(const FoundServer& seen) {
  const transport::Status& status = seen.status;
  return fmt::format("{} at {}: {} playing, version {}{}.", status.name, short_name(seen.address),
                     status.players, status.version, status.needs_password ? ", needs a password" : "");
}

void enter(Context& context, const Address& address, Intent intent) {
  Result<Plan> plan = usual_plan(context, Venue::Remote, Company::Nobody);
  plan->address = address;
  plan->intent = intent;
  launch(context, std::move(plan));
}

Page server_page(Context& context, Address& address) {
  const bool has_code = !address.code.empty();
  const auto ask_code = [&] {
    ask_room_code(context, address.code, [&](const std::string& code) { address.code = code; });
  };
  Page page{.title = "Server", .text = short_name(address)};
  page.rows = {{"Play",
                has_code ? "Take a seat in the room of this code."
                         : "Join the host, or on a public server get a quick match.",
                [&] { enter(context, address, Intent::Play); }},
               {"Watch", "See the game without flying.", [&] { enter(context, address, Intent::Watch); }},
               {"Open rooms", "See who is playing, and pick a room to join or watch.",
                [&] { open_browse(context, address); }},
               {"Room code", "It names a private room or a friend's game.", ask_code,
                has_code ? address.code : "None"},
               {"New private room", "On a public server: a room with a code to pass to a friend.", [&] {
                  enter(context, {address.host, address.port}, Intent::OpenRoom);
                }}};
  return with_back(context, std::move(page));
}

void ask_address(Context& context) {
  const auto go = [&context](const std::string& text) {
    const reach::Destination to = reach::parse_destination(text).value();
    if (const auto* address = std::get_if<Address>(&to)) return open_server(context, *address);
    launch(context,
           with_invite(*usual_plan(context, Venue::Remote, Company::Nobody), std::get<reach::Invite>(to)));
  };
  open_prompt(context,
              {.title = "Address",
               .text = fmt::format(
                   "An invite, or an address such as 192.168.1.20:24680/K7F3XQ. If an invite's host does "
                   "not answer at once, your router is asked for a port, and your address is "
                   "known to {}.",
                   name_stun_servers(context.helpers)),
               .most_characters = kMostPastedCharacters,
               .done = go,
               .check = [](const std::string& text) {
                 return reach::parse_destination(text).map([](const auto&) {});
               }});
}

class JoinScreen final : public PageScreen {
 public:
  using PageScreen::PageScreen;

  /// It searches only while it is on show.
  void update() override {
    if (&context_.screens.top() != this) return search_.reset();
    if (search_ || !problem_.empty()) return;
    Result<transport::StatusPoller> poller = transport::StatusPoller::create();
    if (poller) {
      search_.emplace(std::move(*poller), context_.profile.recent_servers());
    } else {
      problem_ = poller.error();
    }
  }

  Page page() override {
    Page page{
        .title = "Join",
        .rows = {
            {"Paste an invite or an address",
             "Ask the host for it. If you are in two homes, they choose Invite a friend over the internet.",
             [this] { ask_address(context_); }},
            heading_row("ON THIS NETWORK")}};
    const std::vector<FoundServer> found_servers =
        search_ ? search_->found_servers() : std::vector<FoundServer>{};
    for (const FoundServer& seen : found_servers) {
      if (seen.on_lan) page.rows.push_back(server_row(seen.status.name, seen.address, &seen));
    }
    if (page.rows.back().heading) page.rows.push_back({.label = problem_.empty() ? "Searching…" : problem_});
    const std::vector<Address> recents = context_.profile.recent_servers();
    if (!recents.empty()) page.rows.push_back(heading_row("RECENT"));
    for (const Address& recent : recents) {
      const auto seen = std::ranges::find_if(
          found_servers, [&](const FoundServer& any) { return is_same_server(any.address, recent); });
      page.rows.push_back(
          server_row(short_name(recent), recent, seen == found_servers.end() ? nullptr : &*seen));
    }
    page.rows.push_back(heading_row(""));
    return with_back(context_, std::move(page));
  }

 private:
  Row server_row(std::string label, const Address& address, const FoundServer* seen) {
    return {std::move(label), seen != nullptr ? summary_of(*seen) : "It has not answered.",
            [this, address] { open_server(context_, address); },
            seen != nullptr ? ping_of(*seen) : "no answer"};
  }

  std::optional<ServerSearch> search_;
  std::string problem_;
};

}  // namespace

void open_server(Context& context, const Address& address) {
  open_page(context, [&context, chosen = address]() mutable { return server_page(context, chosen); });
}

void open_join(Context& context) { context.screens.open(std::make_unique<JoinScreen>(context)); }

}  // namespace wingmate::app
