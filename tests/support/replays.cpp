#include "tests/support/replays.hpp"

#include "client/session/autopilot.hpp"

namespace wingmate::support {

using replay::Chunk;

Flown record(const content::SharedContent& content, Tick ticks, const sim::Rules& rules,
             const std::function<void(Tick, sim::TickInput&)>& meddle) {
  Flown flown;
  sim::Scene scene;
  replay::Recorder recorder(content, {.date = "2031-12-24", .effort = protocol::Effort::Quick}, scene);
  recorder.set_names({"Ann", "Bo"});
  PerSeat<client::Autopilot> pilots{client::Autopilot{1}, client::Autopilot{2}};
  for (sim::TickInput input{.start = rules}; scene.tick < ticks; input.start.reset()) {
    for (const Seat seat : kSeats) {
      input.seats[seat] = {
          pilots[seat].fly(scene, *content, seat), sim::Presence::Flying,
          static_cast<sim::ShipKind>((rules.seed + 2 * seat) % content::kOwnShipKeys.size())};
    }
    if (meddle) meddle(scene.tick, input);
    sim::Events events;
    sim::step(scene, *content, input, events);
    recorder.step(input);
    if (!replay::has_frame(scene)) continue;
    flown.scenes.push_back(scene);
    flown.events.push_back(std::move(events));
  }
  recorder.finish();
  flown.file = recorder.take_bytes();
  return flown;
}

Bytes rewrite(ByteView file, const std::function<void(Chunk::Kind, Bytes&)>& change) {
  Bytes rewritten = replay::begin_file();
  for (ByteView rest = replay::chunks_of(file).value(); !rest.empty();) {
    const Chunk chunk = replay::take_chunk(rest).value();
    Bytes payload(chunk.payload.begin(), chunk.payload.end());
    change(chunk.kind, payload);
    replay::append_chunk(rewritten, {chunk.kind, payload});
  }
  return rewritten;
}

Bytes with_head(ByteView file, const std::function<void(replay::Head&)>& change) {
  return rewrite(file, [&](Chunk::Kind kind, Bytes& payload) {
    if (kind != Chunk::Kind::Head) return;
    replay::Head head = replay::unpack<replay::Head>(payload).value();
    change(head);
    payload = protocol::compress(encode(head));
  });
}

Bytes with_stretch(ByteView file, std::size_t index, const std::function<void(replay::Stretch&)>& change) {
  std::size_t met = 0;
  return rewrite(file, [&](Chunk::Kind kind, Bytes& payload) {
    if (kind != Chunk::Kind::Stretch || met++ != index) return;
    replay::Stretch stretch = decode<replay::Stretch>(payload).value();
    change(stretch);
    payload = encode(stretch);
  });
}

}  // namespace wingmate::support
