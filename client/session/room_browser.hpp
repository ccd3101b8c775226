// Asks a server once which of its rooms are open to all. Like a session, it does no I/O.
#pragma once

#include <optional>

#include "shared/protocol/messages.hpp"

namespace wingmate::client {

class RoomBrowser final : public protocol::ClientListener {
 public:
  /// Opens the link, and closes it once it has its answer.
  explicit RoomBrowser(protocol::ClientLink& link) : link_(link) { link_.open(); }

  void on_open() override;
  void on_message(ByteView message) override;
  void on_close(protocol::Closure why) override { refusal_ = why; }

  /// Until the server has answered there is neither of these.
  [[nodiscard]] const std::optional<protocol::RoomList>& list() const { return list_; }
  [[nodiscard]] std::optional<protocol::Closure> refusal() const { return refusal_; }

 private:
  protocol::ClientLink& link_;
  std::optional<protocol::RoomList> list_;
  std::optional<protocol::Closure> refusal_;
};

}  // namespace wingmate::client
