// The bullets of a barrage. Most only fly; those with a script are kept apart until it ends.
#pragma once

#include "shared/pattern/plain_bullets.hpp"
#include "shared/pattern/scripted_bullets.hpp"

namespace wingmate::pattern {

struct Bullets {
  PlainBullets plain;
  ScriptedBullets scripted;

  [[nodiscard]] std::size_t size() const { return plain.size() + scripted.size(); }

  friend bool operator==(const Bullets&, const Bullets&) = default;
  void serialize(auto& archive) { archive(plain, scripted); }
};

}  // namespace wingmate::pattern
