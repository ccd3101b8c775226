// Makes the replay of a run by flying its inputs again.
#pragma once

#include <stop_token>

#include "server/session/run_log.hpp"

namespace wingmate::server {

/// The bytes of a file that holds its stages too. It gives up once a stop is requested.
[[nodiscard]] Result<Bytes> make_replay_file(const JudgedRun& run, const std::stop_token& stop);

/// Waits while a thread of the lowest priority does that. Such a thread may starve, so it holds no lock.
[[nodiscard]] Result<Bytes> make_replay_file_in_spare_time(const JudgedRun& run, const std::stop_token& stop);

}  // namespace wingmate::server
