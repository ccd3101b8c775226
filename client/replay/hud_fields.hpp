// What a replay stores of the words and figures round the field, on the terms of field_fields.hpp.
#pragma once

#include "client/replay/field_fields.hpp"

namespace wingmate::replay {

void describe(auto& field, picture::Tally& tally) {
  field("kills", tally.kills, kCount);
  field("grazes", tally.grazes, kCount);
  field("revives", tally.revives, kCount);
  field("bombs", tally.bombs, kCount);
  field("lives_lost", tally.lives_lost, kCount);
}

void describe(auto& field, picture::Player& player) {
  field("ship", player.ship);
  field("ship_name", player.ship_name);
  field("seated", player.seated);
  field("away", player.away);
  field("down", player.down);
  field("lives", player.lives, kStock);
  field("bombs", player.bombs, kStock);
  field("most_in_stock", player.most_in_stock, kDivisor);
  field("power", player.power, kSmallCount);
  field("power_per_level", player.power_per_level, kDivisor);
  field("most_power", player.most_power, kDivisor);
  field("tally", player.tally);
}

void describe(auto& field, picture::Team& team) {
  field("score", team.score, kPoints);
  field("next_life", team.next_life, kPoints);
  field("chain", team.chain, kTicks);
  field("multiplier", team.multiplier, kTicks);
  field("chain_time", team.chain_time);
  field("best_chain", team.best_chain, kTicks);
  field("stage_bonus", team.stage_bonus, kCount);
  field("gauge", team.gauge, kShare);
  field("overdrive", team.overdrive);
  field("doubled", team.doubled);
  field("answer", team.answer);
  field("caller", team.caller, kSeat);
}

void describe(auto& field, picture::BossBar::Attack& attack) {
  field("name", attack.name);
  field("time", attack.time);
  field("outlast", attack.outlast);
  field("bonus", attack.bonus, kCount);
}

void describe(auto& field, picture::BossBar& bar) {
  field("name", bar.name);
  field("later_attacks", bar.later_attacks, kSmallCount);
  field("health", bar.health, kShare);
  field("in_crossfire", bar.in_crossfire);
  field("attack", bar.attack);
}

void describe(auto& field, picture::Hud& hud) {
  field("players", hud.players);
  field("team", hud.team);
  field("stage", hud.stage);
  field("difficulty", hud.difficulty);
  field("elapsed", hud.elapsed, kTicks);
  field("progress", hud.progress, kShare);
  field("boss", hud.boss);
}

void describe(auto& field, picture::Banners::StageTitle& title) {
  field("number", title.number, kCount);
  field("subtitle", title.subtitle);
  field("shown", title.shown);
}

void describe(auto& field, picture::Banners::Line& line) {
  field("speaker", line.speaker);
  field("words", line.words);
  field("shown", line.shown);
}

void describe(auto& field, picture::Banners::Warning& warning) {
  field("boss", warning.boss);
  field("shown", warning.shown);
}

void describe(auto& field, picture::Banners::Ending& ending) {
  field("age", ending.age, kTicks);
  field("grade", ending.grade, kLetter);
  field("continues", ending.continues, kCount);
}

void describe(auto& field, picture::Banners& banners) {
  field("playing", banners.playing);
  field("stage_title", banners.stage_title);
  field("warning", banners.warning);
  field("line", banners.line);
  field("results", banners.results);
  field("game_over", banners.game_over);
  field("ending", banners.ending);
}

void describe(auto& field, picture::Card& card) {
  field("name", card.name);
  field("about", card.about);
}

void describe(auto& field, picture::Hand& hand) {
  field("cards", hand.cards);
  field("cursor", hand.cursor, Measure{0, 2});
  field("picked", hand.picked);
}

void describe(auto& field, picture::Draft& draft) {
  field("hands", draft.hands);
  field("time", draft.time);
}

void describe(auto& field, picture::Gauntlet& gauntlet) {
  field("fight", gauntlet.fight, kDivisor);
  field("fights", gauntlet.fights, kDivisor);
  field("seed", gauntlet.seed, kCount);
  field("draft", gauntlet.draft);
}

void describe(auto& field, picture::Tune& tune) {
  field("name", tune.name);
  field("resumes", tune.resumes);
}

void describe(auto& field, Buttons& buttons) {
  field("up", buttons.up);
  field("down", buttons.down);
  field("left", buttons.left);
  field("right", buttons.right);
  field("fire", buttons.fire);
  field("focus", buttons.focus);
  field("bomb", buttons.bomb);
  field("overdrive", buttons.overdrive);
}

}  // namespace wingmate::replay
