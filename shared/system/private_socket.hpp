// A socket in the file system, on which programs of the same account, and root's, ask one question each.
// Windows has none: there both functions say so.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "shared/core/bytes.hpp"
#include "shared/core/result.hpp"

namespace wingmate {

/// Answers until it is released, and then removes its file.
using PrivateSocket = std::shared_ptr<void>;

/// `answer` is called on the socket's own thread, for one question at a time. A socket that a dead process
/// left at `path` is replaced, and nothing else is.
[[nodiscard]] Result<PrivateSocket> open_private_socket(const std::filesystem::path& path,
                                                        std::function<Bytes(ByteView)> answer);

/// Blocks until the answer has come, for a minute at most.
[[nodiscard]] Result<Bytes> ask_private_socket(const std::filesystem::path& path, ByteView question);

}  // namespace wingmate
