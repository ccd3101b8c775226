#include "client/app/play/invite_console.hpp"

#include "client/app/widgets/page.hpp"
#include "shared/core/text.hpp"
#include "shared/system/standard_input.hpp"

namespace wingmate::app {
namespace {

constexpr std::size_t kMostUnreadBytes = 4096;

void log_if_new(std::string& logged, const std::string& line) {
  if (std::exchange(logged, line) != line && !line.empty()) log_line(line);
}

}  // namespace

void InviteConsole::update(Context& context, Match& match) {
  if (const std::shared_ptr<reach::Invitee>& invitee = match.plan().invitee) {
    log_if_new(findings_, invitee->findings());
    if (const std::optional<reach::Reply> reply = invitee->reply())
      log_if_new(word_, "reply: " + to_word(*reply));
    log_if_new(news_, invitee->trouble());
  }
  reach::Inviter* inviter = match.inviter();
  // Not before the host has a seat, or a quick friend could take the room first.
  if (inviter == nullptr || !match.session().seat()) return;
  log_if_new(findings_, inviter->findings());
  const std::optional<reach::Invite> invite = inviter->invite(match.session().code());
  if (!invite) return;
  log_if_new(word_, "invite: " + to_word(*invite));
  if (match.plan().internet) read_replies(context, *inviter);
  log_if_new(news_, inviter->news());
}

void InviteConsole::read_replies(Context& context, reach::Inviter& inviter) {
  const std::string arrived = take_standard_input();
  if (arrived.empty()) return;
  // One reply may be broken over several lines, so what makes no sense yet is kept.
  unread_ += arrived;
  unread_.erase(0, unread_.size() - std::min(unread_.size(), kMostUnreadBytes));
  const bool whole = reach::read_reply(unread_).has_value();
  if (!whole && (!arrived.ends_with('\n') || trim(arrived).empty())) return;
  const Result<> taken = inviter.take_reply(whole ? std::exchange(unread_, {}) : arrived, context.now);
  if (!taken) context.warn(capitalised(taken.error()) + '.');
}

}  // namespace wingmate::app
