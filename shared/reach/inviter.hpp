// The host's side of a game over the internet: makes the invite, and punches through to those who reply.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "shared/reach/knock.hpp"
#include "shared/reach/survey.hpp"
#include "shared/transport/server_endpoint.hpp"

namespace wingmate::reach {

/// How the latest reply has fared.
enum class Progress : std::uint8_t { NoReply, Knocking, Through, NoWay };

/// Only one thread may use it at a time, apart from the server's.
class Inviter {
 public:
  static constexpr Duration kKnockingTime = std::chrono::seconds(5);

  /// Opens the server's socket, and changes `network` so that the server shares it. Sends nothing.
  [[nodiscard]] static Result<std::unique_ptr<Inviter>> share(transport::ListenOptions& network);

  /// The first that routers or STUN servers hear of this game.
  void open(const Helpers& helpers, Time now);
  [[nodiscard]] bool is_open() const { return survey_.has_value(); }
  void update(Time now);

  /// Nothing until the addresses are known. It changes if they do.
  [[nodiscard]] std::optional<Invite> invite(const std::string& code) const;
  [[nodiscard]] std::string findings() const { return survey_ ? survey_->findings() : ""; }

  /// Finds the replies to this game's invite in what was pasted, and starts knocking.
  [[nodiscard]] Result<> take_reply(std::string_view text, Time now);
  [[nodiscard]] Progress progress() const { return progress_; }
  /// The progress in words, with the cause if there is no way. Empty before any reply.
  [[nodiscard]] std::string news() const;

 private:
  /// What the server's thread has received for us.
  struct Inbox {
    std::mutex mutex;
    std::vector<Datagram> datagrams;
  };

  Inviter(transport::SharedSocket socket, const KeyPrint& key)
      : socket_(std::move(socket)), key_(key), knocker_(game_of(key)) {}

  [[nodiscard]] Contact contact() const;

  transport::SharedSocket socket_;
  KeyPrint key_;
  std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
  std::optional<Survey> survey_;
  Knocker knocker_;
  Progress progress_ = Progress::NoReply;
  Contact guest_;
  Time replied_at_;
};

}  // namespace wingmate::reach
