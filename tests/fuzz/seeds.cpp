// Writes real messages, scenes and stages for the fuzzers to start from: fuzz_seeds FOLDER.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "shared/core/archive.hpp"
#include "shared/protocol/codec.hpp"
#include "tests/fuzz/conversation.hpp"
#include "tests/fuzz/sample_boards.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/sample_art.hpp"
#include "tests/support/sortie.hpp"
#include "tests/support/virtual_network.hpp"

namespace wingmate::support {
namespace {

void write_seed(const std::filesystem::path& folder, const auto& bytes) {
  std::filesystem::create_directories(folder);
  std::ofstream(folder / std::to_string(checksum_of(bytes)), std::ios::binary)
      .write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
}

template <class Message>
auto recorder(Bytes& conversation) {
  return [&conversation](Message& message) {
    Bytes bytes;
    protocol::write_message(bytes, message);
    append_message(conversation, bytes);
    return true;
  };
}

void write_conversation(const std::filesystem::path& folder, client::SessionOptions options,
                        content::SharedContent served = proving_ground()) {
  VirtualNetwork network{std::move(served), {.read_boards = sample_board_answer}};
  network.add_player();
  network.run(options.contents.empty() ? 0.1 : 8);
  Bytes up;
  Bytes down;
  Machine& machine = network.add(std::move(options));
  machine.tamper_up = recorder<protocol::ClientMessage>(up);
  machine.tamper_down = recorder<protocol::ServerMessage>(down);
  network.run(0.5);
  machine.session().say("Hello");
  machine.session().configure({.drill = sim::Drill{}});
  machine.session().choose(sim::ShipKind::Lance, true);
  machine.session().start_now();
  machine.session().renew_code();
  machine.session().remove_partner();
  const auto reader = machine.session().read_boards();
  reader->show({.mode = sim::Mode::Gauntlet, .day = 1});
  reader->fetch(sample_board_row());
  network.run(0.3);
  write_seed(folder / "server", up);
  write_seed(folder / "session", down);
}

void write_pack_seeds(const std::filesystem::path& folder) {
  write_conversation(folder, {.always_ready = true}, sample_pack());
  write_seed(folder / "content", encode(sample_pack()->source));
  for (const char* file : {"pack.zip", "pack64.zip", "pack/fairy.png", "pack/tune.ogg"})
    write_seed(folder / "content", test_file(file));
  write_seed(folder / "content", zip_of({{"a/pack.toml", "name = 'A'\nstages = ['b/1.toml']"},
                                         {"a\\b\\1.toml", stage_with_sprite("../c")},
                                         {"./a/c@2x.png", plain_png(2, 2)}}));
}

/// The first byte says which part of a replay the rest is.
void write_replay_seeds(const std::filesystem::path& folder) {
  const auto write_part = [&](auto part, Bytes bytes) {
    bytes.insert(bytes.begin(), static_cast<std::uint8_t>(part));
    write_seed(folder, bytes);
  };
  const auto unpacked = [](ByteView bytes) {
    return protocol::decompress(bytes, replay::kMostUnpackedBytes).value();
  };
  for (const content::SharedContent& content : {proving_ground(), sample_pack()}) {
    write_part(
        'F', rewrite(record(content, kFuzzedReplayTicks).file, [&](replay::Chunk::Kind kind, Bytes& payload) {
          write_part(kind, kind == replay::Chunk::Kind::Head ? unpacked(payload) : payload);
          if (kind != replay::Chunk::Kind::Stretch) return;
          const replay::Stretch stretch = decode<replay::Stretch>(payload).value();
          write_part('P', unpacked(stretch.pictures));
          write_part('I', unpacked(stretch.inputs));
        }));
  }
}

void write_seeds(const std::filesystem::path& folder) {
  write_replay_seeds(folder / "replay");
  write_pack_seeds(folder);
  const content::SharedContent content = proving_ground();
  write_conversation(folder, {.always_ready = true});
  write_conversation(folder, {.contents = {content}});
  write_conversation(folder, {.intent = protocol::Intent::Watch, .contents = {content}});
  write_seed(folder / "content", encode(content->source));
  write_seed(folder / "content", content->source.texts[0]);
  for (const std::string& text : std::span(content->source.texts).subspan(1))
    write_seed(folder / "pattern", text);
  Sortie sortie{content, 2, {.endless = true}};
  for (int sample = 0; sample < 16; ++sample) {
    write_seed(folder / "scene", encode(sortie.scene));
    sortie.input.seats[0].buttons = sim::button::kFire;
    sortie.run(5 * kTicksPerSecond);
  }
}

}  // namespace
}  // namespace wingmate::support

int main(int argc, char** argv) try {
  wingmate::support::write_seeds(argc > 1 ? argv[1] : ".");
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
