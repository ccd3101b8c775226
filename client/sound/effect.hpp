// The sound effects: their files, and how often each may be heard.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wingmate::sound {

enum class Effect : std::uint8_t {
  Shot,
  EnemyFire,
  ShotLanded,
  ShotShielded,
  Crossfire,
  SmallExplosion,
  LargeExplosion,
  Graze,
  ShipHit,
  LifeLost,
  Bomb,
  PowerPickup,
  BombPickup,
  GemPickup,
  ExtraLife,
  ShipDown,
  Revive,
  BossWarning,
  AttackBegins,
  AttackBroken,
  AttackBonus,
  AttackTimedOut,
  CoreDown,
  BossDestroyed,
  StageClear,
  GameOver,
  Pause,
  Countdown,
  PartnerJoined,
  PartnerLeft,
  SignalHelp,
  SignalBombing,
  SignalThanks,
  Chat,
  Screenshot,
  MenuMove,
  MenuAccept,
  MenuBack,
};

inline constexpr std::size_t kEffectCount = static_cast<std::size_t>(Effect::MenuBack) + 1;

struct EffectSpec {
  Effect effect;
  std::string_view file;  ///< In sounds/effects/.
  int voices;             ///< Copies that may sound at once. One more replaces the oldest.
  int interval_ms;        ///< The shortest time between two starts.
};

/// How loud each effect is beside the others is set in its file.
inline constexpr std::array<EffectSpec, kEffectCount> kEffects{{
    {Effect::Shot, "shot.wav", 2, 65},
    {Effect::EnemyFire, "enemy-fire.wav", 2, 110},
    {Effect::ShotLanded, "shot-landed.wav", 2, 75},
    {Effect::ShotShielded, "shot-shielded.wav", 2, 100},
    {Effect::Crossfire, "crossfire.wav", 2, 140},
    {Effect::SmallExplosion, "small-explosion.wav", 4, 60},
    {Effect::LargeExplosion, "large-explosion.wav", 3, 180},
    {Effect::Graze, "graze.wav", 2, 55},
    {Effect::ShipHit, "ship-hit.wav", 1, 100},
    {Effect::LifeLost, "life-lost.wav", 2, 150},
    {Effect::Bomb, "bomb.wav", 2, 150},
    {Effect::PowerPickup, "power-pickup.wav", 2, 80},
    {Effect::BombPickup, "bomb-pickup.wav", 2, 150},
    {Effect::GemPickup, "gem-pickup.wav", 3, 55},
    {Effect::ExtraLife, "extra-life.wav", 1, 500},
    {Effect::ShipDown, "ship-down.wav", 1, 500},
    {Effect::Revive, "revive.wav", 1, 500},
    {Effect::BossWarning, "boss-warning.wav", 1, 2000},
    {Effect::AttackBegins, "attack-begins.wav", 1, 500},
    {Effect::AttackBroken, "attack-broken.wav", 1, 500},
    {Effect::AttackBonus, "attack-bonus.wav", 1, 500},
    {Effect::AttackTimedOut, "attack-timed-out.wav", 1, 500},
    {Effect::CoreDown, "core-down.wav", 2, 150},
    {Effect::BossDestroyed, "boss-destroyed.wav", 1, 2000},
    {Effect::StageClear, "stage-clear.wav", 1, 2000},
    {Effect::GameOver, "game-over.wav", 1, 2000},
    {Effect::Pause, "pause.wav", 1, 150},
    {Effect::Countdown, "countdown.wav", 1, 200},
    {Effect::PartnerJoined, "partner-joined.wav", 1, 500},
    {Effect::PartnerLeft, "partner-left.wav", 1, 500},
    {Effect::SignalHelp, "signal-help.wav", 1, 400},
    {Effect::SignalBombing, "signal-bombing.wav", 1, 400},
    {Effect::SignalThanks, "signal-thanks.wav", 1, 400},
    {Effect::Chat, "chat.wav", 1, 250},
    {Effect::Screenshot, "screenshot.wav", 1, 200},
    {Effect::MenuMove, "menu-move.wav", 2, 30},
    {Effect::MenuAccept, "menu-accept.wav", 2, 60},
    {Effect::MenuBack, "menu-back.wav", 2, 60},
}};

}  // namespace wingmate::sound
