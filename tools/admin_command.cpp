#include "tools/admin_command.hpp"

#include "server/runtime/flags.hpp"
#include "shared/core/archive.hpp"
#include "shared/system/private_socket.hpp"

namespace wingmate::tool {
namespace {

using server::AdminCommand;

/// Far more than any order takes, and less than the socket would drop without an answer.
constexpr std::size_t kMostArgumentBytes = 4096;

struct Order {
  AdminCommand command;
  const char* name;
  const char* argument;  ///< Null if it takes none.
  const char* summary;
  bool needs_argument = true;
};

constexpr auto kOrders = std::to_array<Order>({
    {AdminCommand::Rooms, "rooms", nullptr, "List the rooms and who is in them, as JSON"},
    {AdminCommand::Kick, "kick", "NAME", "Disconnect a player or a spectator"},
    {AdminCommand::Ban, "ban", "IP", "Disconnect an address, and keep it out"},
    {AdminCommand::Unban, "unban", "IP", "Let an address in again"},
    {AdminCommand::Bans, "bans", nullptr, "List the banned addresses, as JSON"},
    {AdminCommand::Say, "say", "TEXT", "Speak to everyone"},
    {AdminCommand::Motd, "motd", "TEXT",
     "Greet newcomers with this, until the next reload; \"\" for nothing"},
    {AdminCommand::Reload, "reload", nullptr, "Read the config, the password, the stages and the bans again"},
    {AdminCommand::Scores, "scores", "NAME",
     "List the leaderboards' newest runs, or those with this in a name, as JSON", false},
    {AdminCommand::RemoveScore, "remove-score", "RUN", "Take a run and its replay off the leaderboards"},
});

struct AdminFlags {
  std::filesystem::path socket;
  std::string argument;
  std::vector<std::string> more_words;
  std::optional<std::uint64_t> room;
};

}  // namespace

Result<> admin(const std::filesystem::path& socket, const server::AdminRequest& request, std::ostream& out) {
  if (request.argument.size() > kMostArgumentBytes) return fail("that is too long for any order");
  const auto reply = ask_private_socket(socket, encode(request)).and_then(decode<server::AdminReply>);
  if (!reply) return tl::unexpected(reply.error());
  if (!reply->done) return tl::unexpected(reply->text);
  out << reply->text << '\n';
  return {};
}

void add_admin_command(CLI::App& app, Result<>& outcome, std::ostream& out) {
  const auto flags = std::make_shared<AdminFlags>();
  CLI::App& command = *app.add_subcommand("admin", "Give an order to a server on this machine");
  server::add_file_flag(command, "--admin-socket", flags->socket, "As the server was given it")
      ->envname("WINGMATE_ADMIN_SOCKET")
      ->required();
  command.require_subcommand(1)->fallthrough();
  for (const Order& order : kOrders) {
    CLI::App& named = *command.add_subcommand(order.name, order.summary);
    if (order.argument != nullptr) {
      // CLI11 would take a name such as "[EU]" for a list, if it could be one.
      named.add_option(order.argument, flags->argument)->required(order.needs_argument);
      named.add_option("WORDS", flags->more_words)->group("");
    }
    if (order.command == AdminCommand::Kick) {
      server::add_number_flag(named, "--room", flags->room, server::Bounds<std::uint32_t>{1, UINT32_MAX},
                              "The room's number, if the name is in several");
    }
    named.callback([flags, &order, &outcome, &out] {
      for (const std::string& word : flags->more_words) flags->argument += ' ' + word;
      outcome = admin(flags->socket, {order.command, flags->argument, flags->room}, out);
    });
  }
}

}  // namespace wingmate::tool
