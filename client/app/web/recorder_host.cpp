// A web worker records, with another copy of this program. client/page/recorder.js carries orders to it.
#include "client/app/replays/recorder_host.hpp"

#include <emscripten/em_macros.h>

#include <deque>

#include "shared/system/web/imports.hpp"

namespace wingmate::app {
namespace {

struct Begin {
  std::optional<content::Source> source;  ///< None if it is that of the last run.
  std::string date;
  std::optional<std::uint64_t> own_digest;
  sim::Scene opening;

  void serialize(auto& archive) { archive(source, date, own_digest, opening); }
};

struct Advance {
  sim::TickInput input;

  void serialize(auto& archive) { archive(input.seats, input.start); }
};

struct Finish {
  void serialize(auto& /*archive*/) {}
};

using Order = std::variant<Begin, PerSeat<std::string>, Advance, sim::Scene, Finish>;

/// The page's side. The worker outlives each `RecorderHost`.
struct Sender {
  std::optional<std::uint64_t> known_digest;
  std::deque<RecorderHost::Output> outputs;  ///< Of the runs whose end has not come back, oldest first.
} sender;

void send(const Order& order) {
  const Bytes bytes = encode(order);
  web_recorder_order(bytes.data(), bytes.size());
}

/// The worker's side.
struct Receiver {
  void operator()(Begin& begin) {
    if (begin.source) content = content::load_source(std::move(*begin.source)).value();
    recorder.emplace(content, replay::RecorderOptions{begin.date, begin.own_digest},
                     std::move(begin.opening));
  }
  void operator()(const PerSeat<std::string>& names) { recorder->set_names(names); }
  void operator()(const Advance& advance) { recorder->step(advance.input); }
  void operator()(sim::Scene& scene) { recorder->skip_to(std::move(scene)); }
  void operator()(Finish /*finish*/) { recorder->finish(); }

  content::SharedContent content;
  std::optional<replay::Recorder> recorder;
} receiver;

}  // namespace

struct RecorderHost::State {};

RecorderHost::RecorderHost() = default;
RecorderHost::~RecorderHost() = default;

void RecorderHost::begin(content::SharedContent content, replay::RecorderOptions options, sim::Scene opening,
                         Output output) {
  const bool known = std::exchange(sender.known_digest, content->digest) == content->digest;
  sender.outputs.push_back(std::move(output));
  send(Begin{known ? std::nullopt : std::optional(content->source), options.date, options.own_digest,
             std::move(opening)});
}

void RecorderHost::set_names(const PerSeat<std::string>& names) { send(names); }
void RecorderHost::step(const sim::TickInput& input) { send(Advance{input}); }
void RecorderHost::skip_to(const sim::Scene& scene) { send(scene); }
void RecorderHost::finish() { send(Finish{}); }
void RecorderHost::post(std::function<void()> job) { job(); }

extern "C" {

/// In the worker.
EMSCRIPTEN_KEEPALIVE void wingmate_record(std::size_t size) {
  Bytes bytes(size);
  web_recorder_take(bytes.data());
  Order order = decode<Order>(bytes).value();
  std::visit(receiver, order);
  const bool last = std::holds_alternative<Finish>(order);
  if (const Bytes made = receiver.recorder->take_bytes(); !made.empty() || last)
    web_recorder_made(made.data(), made.size(), receiver.recorder->full(), last);
}

/// In the page, with what the worker made.
EMSCRIPTEN_KEEPALIVE void wingmate_deliver_recording(std::size_t size, bool full, bool last) {
  Bytes bytes(size);
  web_recorder_take(bytes.data());
  sender.outputs.front()(bytes, full);
  if (last) sender.outputs.pop_front();
}
}

}  // namespace wingmate::app
