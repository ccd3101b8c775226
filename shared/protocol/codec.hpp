// Messages to bytes and back. What decodes is within its limits, and its text is safe to show.
#pragma once

#include "shared/core/result.hpp"
#include "shared/protocol/messages.hpp"

namespace wingmate::protocol {

/// These replace the contents of `out`, keeping its memory.
void write_message(Bytes& out, const ClientMessage& message);
void write_message(Bytes& out, const ServerMessage& message);

[[nodiscard]] Result<ClientMessage> read_client_message(ByteView bytes);
[[nodiscard]] Result<ServerMessage> read_server_message(ByteView bytes);

}  // namespace wingmate::protocol
