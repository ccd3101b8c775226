#include "client/app/video/ffmpeg.hpp"

#include <future>
#include <iterator>
#include <sstream>

#include "shared/core/text.hpp"

namespace wingmate::app {
namespace {

std::vector<std::string> words_for(const FfmpegTask& task) {
  std::vector<std::string> words;
  const auto add = [&words](const std::string& options) {
    std::istringstream stream(options);
    words.insert(words.end(), std::istream_iterator<std::string>(stream), {});
  };
  // Without the prefix, a name that begins with '-' would be an option, and one with a ':' a protocol.
  const auto add_file = [&words](const std::filesystem::path& file) {
    words.push_back("file:" + file.string());
  };
  // Without -xerror, it would call a file done whose end the disk had refused.
  add("ffmpeg -nostdin -loglevel error -xerror " + task.input_options + " -i pipe:0");
  if (!task.second_input.empty()) {
    add("-i");
    add_file(task.second_input);
  }
  add(task.output_options);
  add_file(task.output);
  return words;
}

/// Its first line is the cause. The rest is read too, or ffmpeg would block on a full pipe.
std::string first_complaint(Child& ffmpeg) {
  constexpr std::size_t kMostBytes = 4096;
  constexpr std::size_t kMostCharacters = 300;
  std::string said;
  for (std::string part; !(part = ffmpeg.read()).empty();) {
    if (said.size() < kMostBytes) said += part;
  }
  // A line may begin with where in ffmpeg it comes from, as "[mp4 @ 0x55d0c8] ".
  while (said.starts_with('[') && said.find("] ") < said.find('\n')) said.erase(0, said.find("] ") + 2);
  return printable(said.substr(0, said.find('\n')), kMostCharacters);
}

}  // namespace

Result<> run_ffmpeg(const FfmpegTask& task, const std::function<Result<>(Child&)>& feed) {
  Result<Child> ffmpeg = Child::start(words_for(task));
  if (!ffmpeg) return fail("{}. Videos need ffmpeg, installed and on the PATH", ffmpeg.error());
  std::future<std::string> complaint = std::async(std::launch::async, first_complaint, std::ref(*ffmpeg));
  Result<> fed = [&]() -> Result<> {
    // An exception would deadlock: `complaint` waits for ffmpeg to end, and ffmpeg for more input.
    try {
      return feed(*ffmpeg);
    } catch (const std::exception& error) {
      return fail("{}", error.what());
    }
  }();
  if (!fed) ffmpeg->kill();
  const Result<> ended = ffmpeg->wait();
  const std::string said = complaint.get();
  if (!fed || ended) return fed;
  return fail("ffmpeg failed: {}", said.empty() ? ended.error() : said);
}

}  // namespace wingmate::app
