#include "client/app/screens/invite.hpp"

#include <fmt/ranges.h>

#include "client/app/screens/prompt.hpp"

namespace wingmate::app {
namespace {

constexpr std::size_t kMostWordColumns = 34;
constexpr float kWordPitch = 22;
constexpr float kWordMargin = 10;
constexpr float kNotesHeight = 240;

Inset word_box(const std::string& word) {
  const std::size_t lines = (word.size() + kMostWordColumns - 1) / kMostWordColumns;
  const std::size_t columns = (word.size() + lines - 1) / lines;
  const auto draw = [word, columns](view::Canvas& canvas, view::Rect area) {
    area.height -= kWordMargin;
    canvas.fill(area, view::theme::kInk.faded(0.6F));
    Vec2 middle{area.centre().x, area.y + kWordMargin + kWordPitch / 2};
    for (std::size_t at = 0; at < word.size(); at += columns, middle.y += kWordPitch) {
      canvas.text(word.substr(at, columns), middle,
                  {.size = 18,
                   .colour = view::theme::kGold,
                   .align = view::Align::Centre,
                   .most_width = area.width - kWordMargin});
    }
  };
  return {kWordPitch * static_cast<float>(lines) + 3 * kWordMargin, draw};
}

Inset notes(const std::string& news, view::Rgba colour, const std::string& small_print) {
  const auto draw = [=](view::Canvas& canvas, view::Rect area) {
    if (!news.empty())
      area.y += draw_paragraph(canvas, news, area, {.size = 15, .colour = colour}) + kWordMargin;
    draw_paragraph(canvas, small_print, area, {.size = 13, .colour = view::theme::kMuted});
  };
  return {kNotesHeight, draw};
}

std::string findings_and_who_learns(const std::string& findings, const Match& match, std::string_view word) {
  const reach::Helpers& helpers = match.plan().helpers;
  std::string text = fmt::format("Whoever sees the {} learns your address.", word);
  if (!helpers.stun_servers.empty())
    text += fmt::format(" To find that address, the game asks {}, so it is known there too.",
                        name_stun_servers(helpers));
  return findings.empty() ? text : fmt::format("{}\n\n{}", text, findings);
}

bool is_known_outside(const reach::Contact& host) { return host.mapped || host.seen; }

class InviteScreen final : public PageScreen {
 public:
  InviteScreen(Context& context, Match& match)
      : PageScreen(context), match_(match), inviter_(*match.inviter()), alone_(!match.partner()) {}

  void update() override {
    if (std::exchange(alone_, !match_.partner()) && !alone_) context_.screens.close(*this);
  }

  Page page() override {
    const std::optional<reach::Invite> invite = inviter_.invite(match_.session().code());
    const std::string word = invite ? to_word(*invite) : "";
    const auto copy = [this, word] {
      word.empty() ? context_.tell("The invite is not ready yet.") : context_.copy(word, "the invite");
    };
    const bool replied = inviter_.progress() != reach::Progress::NoReply;
    const std::string news = invite && !replied ? what_comes_next(invite->host) : inviter_.news();
    const bool doubtful = invite && !replied && !is_known_outside(invite->host);
    const view::Rgba colour = inviter_.progress() == reach::Progress::NoWay ? view::theme::kDanger
                              : doubtful                                    ? view::theme::kGold
                                                                            : view::theme::kGood;
    Page page = with_back(
        context_,
        {.title = "Invite",
         .text = "Send this word to your friend in any chat. They paste it under Join.",
         .above = word_box(invite ? word : "Finding your address..."),
         .rows = {{"Copy the invite", "It works until you leave this game or renew the code.", copy},
                  {"Paste a reply", "Only if your friend's screen gives them one to send back.",
                   [this] { ask_reply(); }}},
         .below = notes(news, colour, findings_and_who_learns(inviter_.findings(), match_, "invite"))});
    page.rows.back().hint = "The invite stays good. To withdraw it, renew the code under Room in the lobby.";
    return page;
  }

 private:
  void ask_reply() {
    open_prompt(
        context_,
        {.title = "Paste a reply",
         .text = "The word from your friend's screen. Any text around it does no harm.",
         .most_characters = kMostPastedCharacters,
         .done = [](const std::string&) {},
         .check = [this](const std::string& text) { return inviter_.take_reply(text, context_.now); }});
  }

  Match& match_;
  reach::Inviter& inviter_;
  bool alone_;
};

}  // namespace

std::string name_stun_servers(const reach::Helpers& helpers) {
  std::vector<std::string_view> hosts;
  for (const transport::Address& server : helpers.stun_servers) hosts.emplace_back(server.host);
  if (hosts.empty()) return "no STUN server";
  return fmt::format("the STUN server{} {}", hosts.size() > 1 ? "s" : "", fmt::join(hosts, " and "));
}

/// A router that opens no port is the usual case, and must not read as a failure.
std::string what_comes_next(const reach::Contact& host) {
  if (host.mapped) return "Your friend should get straight in.";
  return is_known_outside(host)
             ? "Your friend will probably get a reply to send back to you. Then choose Paste a reply."
             : "This may work only in your own home. If your friend gets a reply, choose Paste a reply.";
}

void open_invite(Context& context, Match& match) {
  match.inviter()->open(match.plan().helpers, context.now);
  context.screens.open(std::make_unique<InviteScreen>(context, match));
}

Row invite_row(Context& context, Match& match) {
  return {"Invite a friend over the internet",
          "Asks your router for a port. STUN servers learn your address, as does whoever sees the invite.",
          [&context, &match] { open_invite(context, match); }, match.inviter()->is_open() ? "Open" : ""};
}

Page reply_page(Context& context, const Match& match) {
  const reach::Invitee& invitee = *match.plan().invitee;
  const std::string word = to_word(invitee.reply().value_or(reach::Reply{}));
  return with_back(
      context,
      {.title = "Reply",
       .text = "The host cannot be reached yet. Send this word back, and wait here while they paste it.",
       .above = word_box(word),
       .rows = {{"Copy the reply", "The host pastes it on the screen that shows the invite.",
                 [&context, word] { context.copy(word, "the reply"); }}},
       .below = notes(invitee.trouble(), view::theme::kDanger,
                      findings_and_who_learns(invitee.findings(), match, "reply"))},
      "Cancel");
}

}  // namespace wingmate::app
