#include "client/session/session.hpp"

#include <algorithm>

#include "shared/core/text.hpp"
#include "shared/protocol/codec.hpp"
#include "shared/protocol/room_code.hpp"

namespace wingmate::client {
namespace {

using protocol::Closure;

/// Sixty snapshots in a row are never merely lost: the link is out, or this side's address has changed.
constexpr std::chrono::seconds kSilenceBeforeReconnect{2};
constexpr std::chrono::seconds kWelcomeDeadline{15};
constexpr std::size_t kChatLinesKept = 50;

/// Whether trying again may help. A server's limits count, since the broken connection counts against them.
bool is_temporary(Closure why) {
  return why == Closure::Lost || why == Closure::NoAnswer || why == Closure::UnknownHost ||
         why == Closure::NoSocket || why == Closure::TooManyConnections || why == Closure::TooManyAttempts ||
         why == Closure::ServerFull || why == Closure::Restarting;
}

/// For a game that the server said it would take up again.
std::optional<std::string> restart_advice(Closure why) {
  if (why == Closure::OtherVersion)
    return "The server came back as another version, so that game is over. Install the same Wingmate "
           "version.";
  if (why == Closure::SeatGone) return "The server came back without your game, so it is over. Join again.";
  if (why == Closure::Lost) return "The server stopped, and has not come back. Join again when it has.";
  return std::nullopt;
}

/// Where a person in the room is behind a closure, a sentence that names them.
std::optional<std::string> personal_advice(Closure why, const protocol::RoomView& room) {
  if (room.resumes) return restart_advice(why);
  if (const std::optional<protocol::PlayerView>& owner = room.players[room.owner]) {
    if (why == Closure::Removed) return owner->name + " removed you from the room.";
    if (why == Closure::NoSpectators) return owner->name + " has closed the room to spectators.";
  }
  if (room.host.empty()) return std::nullopt;
  if (why == Closure::ServerStopping || why == Closure::RoomClosed)
    return room.host + " has stopped hosting, so the game is over.";
  if (why == Closure::ServerRestarted) return room.host + " has started a new game. Join again.";
  if (why == Closure::Lost)
    return room.host + "'s game has stopped answering. It has ended, or a network is down.";
  return std::nullopt;
}

Tick in_whole_seconds(Duration time) {
  constexpr std::chrono::seconds kLongest = std::chrono::hours(24);
  const auto seconds = std::clamp(std::chrono::ceil<std::chrono::seconds>(time), {}, kLongest);
  return static_cast<Tick>(seconds.count()) * kTicksPerSecond;
}

}  // namespace

Session::Session(protocol::ClientLink& link, SessionOptions options)
    : link_(link), options_(std::move(options)), flight_(options_.light) {
  options_.name = printable(options_.name, protocol::kMostNameCharacters);
  options_.code = protocol::canonical_code(options_.code);
  link_.open();
}

void Session::send(const protocol::ClientMessage& message) {
  const bool in_order = link_state_ == Link::Welcomed || std::holds_alternative<protocol::Hello>(message);
  if (closure_ || !in_order) return;
  protocol::write_message(packet_, message);
  link_.send(protocol::channel_of(message), packet_);
}

void Session::on_open() {
  protocol::Hello hello{options_.intent, options_.name, options_.code, options_.ship};
  hello.ticket = may_have_old_seat() ? options_.old_ticket() : ticket();
  if (!welcome_) hello.listed_room = options_.listed_room;
  if (content_) hello.known_contents.push_back(content_->digest);
  for (const content::SharedContent& content : options_.contents) {
    if (hello.known_contents.size() < protocol::kMostKnownContents)
      hello.known_contents.push_back(content->digest);
  }
  link_state_ = Link::Greeting;
  waiting_since_.reset();
  send(hello);
}

void Session::on_message(ByteView message) {
  if (closure_) return;
  Result<protocol::ServerMessage> read = protocol::read_server_message(message);
  if (!read) return refuse("a message", read.error());
  inbox_.push_back(std::move(*read));
}

void Session::on_close(Closure why) {
  if (closure_) return;
  if (why == Closure::Restarting && room_) room_->resumes = true;
  if (welcome_ && is_temporary(why)) {
    link_state_ = Link::Opening;
    link_closed_ = true;
  } else if (why == Closure::SeatGone && may_have_old_seat()) {
    old_seat_gone_ = true;
    link_state_ = Link::Opening;
    link_.open();
  } else {
    closure_ = why;
  }
}

void Session::refuse(std::string_view what, const std::string& cause) {
  fault_ = fmt::format("The server sent {} that cannot be used: {}.", what, cause);
  link_.close(Closure::BadMessage);
  closure_ = Closure::BadMessage;
}

void Session::leave() {
  if (closure_) return;
  link_.close(Closure::Left);
  closure_ = Closure::Left;
}

void Session::handle(protocol::Welcome& welcome) {
  if (link_state_ != Link::Greeting) return;
  link_state_ = Link::Welcomed;
  if (welcome_) ++reconnects_;
  options_.code = welcome.code;
  scene_is_coming_ = true;
  scene_download_ = {};
  pieces_since_receipt_ = 0;
  if (welcome_ && welcome_->content_digest != welcome.content_digest) download_.reset();
  if (const auto reader = board_reader_.lock()) reader->ask_again();
  flight_.begin(welcome.seat);
  if (content_) options_.contents.insert(options_.contents.begin(), std::exchange(content_, nullptr));
  const auto at_hand =
      std::find_if(options_.contents.begin(), options_.contents.end(),
                   [&](const auto& content) { return content->digest == welcome.content_digest; });
  if (at_hand != options_.contents.end()) {
    content_ = *at_hand;
    options_.contents.erase(at_hand);
  } else if (!welcome.manifest) {
    return refuse("a welcome", "it does not list the stages");
  } else if (!options_.light) {
    if (!download_) download_.emplace(std::move(*welcome.manifest), options_.contents, options_.art_store);
    for (const protocol::ClientMessage& request : download_->requests()) send(request);
  }
  welcome_ = std::move(welcome);
}

void Session::handle(protocol::Texts& texts) {
  if (!download_) return;
  if (const Result<> taken = download_->take(texts); !taken) return refuse("stages", taken.error());
  finish_download();
}

void Session::handle(protocol::ArtPiece& piece) {
  if (!download_) return;
  if (const Result<> taken = download_->take(piece); !taken) return refuse("art", taken.error());
  if (const std::optional<protocol::GotArt> receipt = download_->take_receipt()) send(*receipt);
  finish_download();
}

void Session::finish_download() {
  if (!download_ || !download_->is_whole() || !welcome_) return;
  // A scene that has waited for art may be minutes old, and a new one is quicker than catching up.
  if (download_->progress().total > 0 && scene_download_.whole()) {
    scene_download_ = {};
    scene_is_coming_ = false;
  }
  Result<content::SharedContent> content = std::move(*download_).finish();
  download_.reset();
  if (!content) return refuse("stages", content.error());
  if ((*content)->digest != welcome_->content_digest)
    return refuse("stages", "they differ from those it listed");
  content_ = std::move(*content);
}

void Session::handle(protocol::FullSnapshot& snapshot) {
  if (!snapshot.last && ++pieces_since_receipt_ % protocol::kPiecesPerReceipt == 0)
    send(protocol::GotPieces{});
  if (!scene_is_coming_ || options_.light) return;
  if (const Result<> taken = scene_download_.take(snapshot); !taken) refuse("a scene", taken.error());
}

void Session::handle(protocol::Snapshot& snapshot) {
  if (link_state_ == Link::Welcomed) flight_.take_snapshot(snapshot, now_);
}

void Session::handle(protocol::RoomView& room) {
  for (const Seat seat : kSeats) {
    if (const std::optional<protocol::PlayerView>& player = room.players[seat])
      last_names_[seat] = player->name;
  }
  options_.code = room.code;
  room_ = std::move(room);
  room_heard_at_ = now_;
  asked_to_start_ = false;
  look_away(looking_away_);
}

void Session::handle(protocol::Said& said) {
  chat_.push_back({said.seat, said.seat ? last_names_[*said.seat] : "", std::move(said.text)});
  ++lines_heard_;
  if (chat_.size() > kChatLinesKept) chat_.pop_front();
}

void Session::handle(protocol::RoomList& /*list*/) { refuse("a list of rooms", "none was asked for"); }

void Session::handle(protocol::Board& board) {
  if (const auto reader = board_reader_.lock()) reader->take(std::move(board));
}

void Session::handle(protocol::ReplayPiece& piece) {
  if (const auto reader = board_reader_.lock()) reader->take(piece);
}

std::shared_ptr<BoardReader> Session::read_boards() {
  auto reader = std::make_shared<BoardReader>();
  board_reader_ = reader;
  return reader;
}

void Session::ask_of_boards() {
  const auto reader = board_reader_.lock();
  if (!reader || link_state_ != Link::Welcomed) return;
  for (const protocol::ClientMessage& question : reader->take_questions()) send(question);
}

void Session::read_inbox() {
  if (!inbox_.empty()) last_heard_ = now_;
  for (protocol::ServerMessage& message : inbox_) {
    if (!closure_) std::visit([&](auto& kind) { handle(kind); }, message);
  }
  inbox_.clear();
}

/// Takes a scene that has arrived whole, and asks for one if the flight needs it.
void Session::keep_scene() {
  if (scene_download_.whole() && content_) {
    Result<sim::Scene> scene = std::exchange(scene_download_, {}).finish(*content_);
    if (!scene) return refuse("a scene", scene.error());
    flight_.take_scene(content_, std::move(*scene));
    scene_is_coming_ = false;
  }
  if (!flight_.needs_scene() || scene_is_coming_) return;
  scene_is_coming_ = true;
  const std::uint64_t desyncs = flight_.report().desyncs;
  send(protocol::WantScene{std::exchange(desyncs_reported_, desyncs) != desyncs});
}

void Session::reconnect() {
  constexpr std::chrono::milliseconds kLeastBetweenAttempts{500};
  if (now_ - last_heard_ > protocol::kSeatKeptFor) {
    closure_ = Closure::Lost;
  } else if (now_ - last_attempt_ >= kLeastBetweenAttempts) {
    last_attempt_ = now_;
    link_state_ = Link::Opening;
    link_closed_ = false;
    link_.open();
  }
}

void Session::watch_link() {
  if (link_closed_ || (link_state_ == Link::Welcomed && now_ - last_heard_ > kSilenceBeforeReconnect))
    return reconnect();
  if (link_state_ != Link::Greeting) return;
  if (!waiting_since_) waiting_since_ = now_;
  // Snapshots that overtake the welcome show that it is on its way.
  const bool silent = now_ - std::max(*waiting_since_, last_heard_) > kSilenceBeforeReconnect * 2;
  const bool overdue = now_ - *waiting_since_ >= kWelcomeDeadline;
  if (welcome_ && (silent || overdue)) return reconnect();
  if (!overdue) return;
  link_.close(Closure::Left);
  closure_ = Closure::NoAnswer;
}

void Session::update(Time now, const Pilot& pilot) {
  now_ = now;
  read_inbox();
  if (!closure_) watch_link();
  if (!closure_ && link_state_ == Link::Welcomed) keep_scene();
  if (closure_) return;
  if (const std::optional<protocol::Inputs> inputs = flight_.advance(now, pilot)) send(*inputs);
  if (options_.always_ready) ready_by_itself();
  ask_of_boards();
}

void Session::ready_by_itself() {
  const std::optional<Seat> own = seat();
  if (asked_to_start_ || !own || !room_ || (!room_->in_lobby && !sits_out())) return;
  if (options_.set_up_room && own == room_->owner && link_state_ == Link::Welcomed)
    configure(std::exchange(options_.set_up_room, nullptr)(room_->settings));
  if (const auto& player = room_->players[*own]; player && !player->ready) choose(options_.ship, true);
  asked_to_start_ = link_state_ == Link::Welcomed;
}

void Session::look_away(bool away) {
  looking_away_ = away;
  flight_.look_away(away || sits_out());
}

void Session::choose(sim::ShipKind ship, bool ready) {
  options_.ship = ship;
  send(protocol::Choose{ship, ready});
}

void Session::start_now() { send(protocol::StartNow{}); }
void Session::renew_code() { send(protocol::RenewCode{}); }
void Session::configure(const protocol::RoomSettings& settings) { send(protocol::Configure{settings}); }
void Session::remove_partner() { send(protocol::RemovePartner{}); }
void Session::say(std::string_view text) {
  send(protocol::Say{printable(text, protocol::kMostChatCharacters)});
}

Standing Session::standing() const {
  if (closure_) return Standing::Ended;
  if (link_state_ != Link::Welcomed) return welcome_ ? Standing::Reconnecting : Standing::Connecting;
  return flight_.needs_scene() || !room_ ? Standing::Loading : Standing::Joined;
}

std::optional<protocol::DownloadProgress> Session::download_progress() const {
  return download_ && download_->progress().total > 0 ? std::optional(download_->progress()) : std::nullopt;
}

std::string Session::problem() const {
  if (!fault_.empty() || !closure_) return fault_;
  const std::optional<std::string> personal = room_ ? personal_advice(*closure_, *room_) : std::nullopt;
  return personal.value_or(std::string(protocol::advice(*closure_)));
}

std::optional<protocol::Ticket> Session::ticket() const {
  return welcome_ && welcome_->seat ? std::optional(welcome_->ticket) : std::nullopt;
}

bool Session::sits_out() const {
  const std::optional<Seat> own = seat();
  return own && room_ && room_->players[*own].value_or(protocol::PlayerView{}).sits_out;
}

std::optional<Tick> Session::time_left(std::optional<std::uint32_t> seconds) const {
  if (!seconds) return std::nullopt;
  return in_whole_seconds(std::chrono::seconds(*seconds) - (now_ - room_heard_at_));
}

std::optional<Tick> Session::seat_kept_for(Seat seat) const {
  return room_ ? time_left(room_->players[seat].value_or(protocol::PlayerView{}).kept_for_seconds)
               : std::nullopt;
}

std::optional<Tick> Session::reconnecting_for() const {
  if (standing() != Standing::Reconnecting) return std::nullopt;
  return in_whole_seconds(protocol::kSeatKeptFor - (now_ - last_heard_));
}

Report Session::report() const {
  Report report = flight_.report();
  report.joined = welcome_ ? 1 : 0;
  report.connected = !closure_ && link_state_ == Link::Welcomed ? 1 : 0;
  report.reconnects = reconnects_;
  return report;
}

}  // namespace wingmate::client
