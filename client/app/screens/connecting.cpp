#include "client/app/screens/connecting.hpp"

#include "client/app/screens/prompt.hpp"
#include "client/app/screens/room.hpp"
#include "shared/protocol/room_code.hpp"
#include "shared/system/browser.hpp"

namespace wingmate::app {
namespace {

using protocol::Closure;

constexpr std::size_t kMostPasswordCharacters = 256;

/// Replaces the room's screen, which is on top, with a new attempt.
void try_again(Context& context, Plan plan) {
  context.screens.close_top();
  launch(context, std::move(plan));
}

std::optional<Row> remedy_row(Context& context, Match& match) {
  const Plan& plan = match.plan();
  const auto retry_with = [&context, &plan](auto amend) {
    return [&context, &plan, amend](const std::string& answer) {
      Plan amended = plan;
      amend(amended, answer);
      try_again(context, std::move(amended));
    };
  };
  const auto use_code = retry_with([](Plan& next, const std::string& code) { next.address.code = code; });
  const auto use_password = retry_with([](Plan& next, const std::string& word) { next.password = word; });
  switch (match.session().closure().value_or(Closure::Left)) {
    case Closure::CodeNeeded:
    case Closure::NoSuchRoom:
      return Row{"Enter the code", "", [&context, use_code] { ask_room_code(context, "", use_code); }};
    case Closure::PasswordNeeded:
    case Closure::WrongPassword:
      return password_row(context, use_password);
    case Closure::NoPassword:
      return Row{"Join without a password", "Only if its owner says that it has none.",
                 [use_password] { use_password(""); }};
    case Closure::RoomFull:
      return Row{"Watch instead", "", [&] {
                   Plan watching = plan;
                   watching.intent = protocol::Intent::Watch;
                   try_again(context, std::move(watching));
                 }};
    default:
      return std::nullopt;
  }
}

std::string shown_key(Match& match) {
  const std::optional<transport::Key> key = match.endpoint()->server_key();
  return key ? transport::to_hex(*key) : "";
}

}  // namespace

std::string server_name(const Match& match) {
  if (match.plan().invitee) return "the invite's host";
  return to_string(transport::Address{match.plan().address.host, match.plan().address.port});
}

void ask_room_code(Context& context, std::string code, std::function<void(const std::string&)> done) {
  open_prompt(context, {"Room code", "The host sees it in the lobby, after the slash.", std::move(code),
                        protocol::kMostCodeCharacters, [done = std::move(done)](const std::string& typed) {
                          done(protocol::canonical_code(typed));
                        }});
}

Row password_row(Context& context, const std::function<void(const std::string&)>& done) {
  return {"Enter the password", "", [&context, done] {
            open_prompt(context, {.title = "Password",
                                  .text = "This server needs one. It is not saved.",
                                  .most_characters = kMostPasswordCharacters,
                                  .done = done,
                                  .secret = true});
          }};
}

std::string problem_of(Match& match) {
  if (kInBrowser && match.session().closure() == Closure::NoAnswer)
    return "No game server answered at this page's address. Check the link, and that the server is running.";
  if (kInBrowser && match.session().closure() == Closure::OtherVersion)
    return "This page and its server are of different versions. Reload it.";
  const std::shared_ptr<reach::Invitee>& invitee = match.plan().invitee;
  if (invitee && match.session().closure() == Closure::NoSuchRoom)
    return "The host has renewed the code, so this invite is out of date. Ask for the new one.";
  const bool unreached =
      invitee && match.session().closure() == Closure::NoAnswer && !invitee->trouble().empty();
  return unreached ? invitee->trouble() : std::string(match.session().problem());
}

Page download_page(const std::string& subject, std::size_t received_bytes, std::size_t total_bytes) {
  constexpr double kMegabyte = 1e6;
  const auto received = static_cast<double>(received_bytes);
  const auto total = static_cast<double>(total_bytes);
  const auto draw_ring = [share = static_cast<float>(received / total)](view::Canvas& canvas,
                                                                        view::Rect area) {
    canvas.arc(area.centre(), 36, 4, view::theme::kEdge);
    canvas.arc(area.centre(), 36, 4, view::theme::kAccent, 0, 360 * share);
    canvas.text(fmt::format("{:.0f}%", std::floor(100 * share)), area.centre(),
                {.align = view::Align::Centre});
  };
  return {.title = "Downloading",
          .text = fmt::format("{}.\n{:.1f} of {:.1f} MB", subject, received / kMegabyte, total / kMegabyte),
          .above = {110, draw_ring}};
}

Page connecting_page(Context& context, Match& match) {
  if (const auto progress = match.session().download_progress())
    return with_back(context,
                     download_page("The pictures and music of " +
                                       (progress->pack.empty() ? "this game's stages" : progress->pack),
                                   progress->received, progress->total),
                     "Cancel");
  const auto draw_progress = [&context](view::Canvas& canvas, view::Rect area) {
    const auto turns = static_cast<float>(std::fmod(Seconds(context.now.time_since_epoch()).count(), 1));
    canvas.arc(area.centre(), 26, 3, view::theme::kEdge);
    canvas.arc(area.centre(), 26, 3, view::theme::kAccent, 360 * turns, 100);
  };
  const bool loading = match.session().standing() == client::Standing::Loading;
  return with_back(context,
                   {.title = "Connecting",
                    .text = match.plan().venue != Venue::Remote ? "Starting the game…"
                            : loading                           ? "Fetching the stages and the scene…"
                                      : fmt::format("Calling {}…", server_name(match)),
                    .above = {110, draw_progress}},
                   "Cancel");
}

Page closure_page(Context& context, Match& match, bool got_in) {
  Page page{.title = got_in ? "Disconnected" : "Cannot join",
            .text = fmt::format("{}\n\n{}", match.plan().invitee ? "The invite's host" : server_name(match),
                                problem_of(match))};
  if (match.session().closure() == Closure::KeyChanged) {
    page.text += "\n\nThe new key, which the server logs when it starts:\n" + shown_key(match);
    page = with_back(context, std::move(page));
    // It comes last, so that nobody trusts a stranger by pressing Enter twice.
    page.rows.push_back({"Trust the new key", "Only if its owner says that the key is theirs.", [&] {
                           match.endpoint()->trust_new_key();
                           try_again(context, match.plan());
                         }});
    return page;
  }
  if (std::optional<Row> remedy = remedy_row(context, match)) page.rows.push_back(std::move(*remedy));
  if (match.plan().venue == Venue::Remote)
    page.rows.push_back({"Try again", "", [&] { try_again(context, match.plan()); }});
  return with_back(context, std::move(page));
}

std::string command_line_advice(Match& match) {
  if (match.session().closure() == Closure::PasswordNeeded) return " Pass it with --password-file.";
  if (match.session().closure() != Closure::KeyChanged) return {};
  return fmt::format(" It is {}. To trust it, join from the menu.", shown_key(match));
}

}  // namespace wingmate::app
