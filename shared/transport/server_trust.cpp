#include "shared/transport/server_trust.hpp"

#include <algorithm>
#include <utility>

#include "shared/transport/known_servers.hpp"

namespace wingmate::transport {

using protocol::Closure;

std::optional<Closure> ServerTrust::objection(Identity shown) {
  shown_ = shown;
  file_is_outdated_ = false;
  std::optional<Closure> verdict;
  if (!expected_fingerprint_.empty()) {
    const Key whole = fingerprint(shown.key);
    const auto differs =
        std::mismatch(expected_fingerprint_.begin(), expected_fingerprint_.end(), whole.begin(), whole.end());
    if (differs.first != expected_fingerprint_.end()) verdict = Closure::Impostor;
  } else if (!shown.on_loopback && !known_servers_.empty() && !address_.host.empty()) {
    if (const auto known = recall_key(known_servers_, address_); !known) {
      warning_ = known.error();
    } else {
      const std::optional<Key>& key = *known;
      file_is_outdated_ = key ? *key != shown.key : shown.lasting;
      // Even for a throw-away key, or an impostor would simply claim to have one.
      if (key && *key != shown.key) verdict = Closure::KeyChanged;
    }
  }
  if (!accepted_ || verdict == Closure::Impostor) return verdict;
  if (accepted_->key == shown.key) return std::nullopt;
  return accepted_->lasting ? Closure::KeyChanged : Closure::ServerRestarted;
}

void ServerTrust::accept_shown() {
  accepted_ = shown_;
  if (!shown_ || !std::exchange(file_is_outdated_, false)) return;
  const auto key = shown_->lasting ? std::optional(shown_->key) : std::nullopt;
  if (const auto saved = remember_key(known_servers_, address_, key); !saved) warning_ = saved.error();
}

}  // namespace wingmate::transport
