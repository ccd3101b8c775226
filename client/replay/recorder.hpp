// Makes a replay file from the inputs of a run. It steps a scene of its own, so it can run on any thread.
#pragma once

#include "client/replay/input_track.hpp"
#include "client/replay/picture_writer.hpp"
#include "shared/content/load.hpp"

namespace wingmate::replay {

struct RecorderOptions {
  std::string date;  ///< As 2031-12-24.
  /// Of the campaign that comes with the game. A replay of that holds no art, and holds the stages only if it
  /// lasts a minute.
  std::optional<std::uint64_t> own_digest;
  protocol::Effort effort = protocol::Effort::Thorough;
};

class Recorder {
 public:
  /// For a whole run, `opening` is `sim::Scene{.tick = T}`, and the first input starts the run.
  Recorder(content::SharedContent content, RecorderOptions options, sim::Scene opening);

  /// An empty name leaves the seat's last one.
  void set_names(const PerSeat<std::string>& names);
  /// Only the first input may start a run.
  void step(const sim::TickInput& input);
  /// Goes on from a later scene of the same run, when the inputs that led there were missed.
  void skip_to(sim::Scene scene);
  void finish();

  /// What the file has grown by. It begins with the first frame, and grows every few seconds.
  [[nodiscard]] Bytes take_bytes() { return has_frames_ ? std::exchange(bytes_, {}) : Bytes{}; }
  /// Whether it has finished by itself, at the limits of a file.
  [[nodiscard]] bool full() const { return full_; }

 private:
  void append(Chunk::Kind kind, ByteView payload);
  void write_opening();
  void add_frame(const sim::TickInput& input);
  void add_marks();
  void close_stretch();
  void end_file();

  content::SharedContent content_;
  RecorderOptions options_;
  sim::Scene scene_;
  sim::Events events_;
  Frame frame_;

  Stretch stretch_;
  Tick stretch_ticks_ = 0;
  PictureWriter pictures_;
  InputStretch inputs_;

  Bytes bytes_;
  std::size_t file_size_ = 0;
  std::size_t stretches_ = 0;
  bool has_frames_ = false;
  bool finished_ = false;
  bool full_ = false;
};

}  // namespace wingmate::replay
