// Turns the text of one stage, or of one pattern played alone, into content.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "shared/content/art.hpp"
#include "shared/content/content.hpp"
#include "shared/core/result.hpp"

namespace wingmate::content {

struct NamedText {
  std::string label;  ///< What messages call it.
  std::string text;
};

/// Finds a pattern by the name that a stage gives it. It is asked once for each name.
using PatternFinder = std::function<Result<NamedText>(const std::string& name)>;

/// Adds stages to one `Content`, compiling each distinct pattern once. It keeps the totals that stop small
/// files from asking for much memory or time, so a server and its clients refuse the same content.
class StageReader {
 public:
  /// `warnings`, if given, gains a "FILE:LINE: warning: cause" for whatever loads but is probably a slip.
  explicit StageReader(Content& content, std::vector<std::string>* warnings = nullptr);

  /// They come with the next stage to be added.
  [[nodiscard]] Result<> add_ships_file(const NamedText& file, const ArtFinder& find_art);
  [[nodiscard]] Result<> add_stage(const NamedText& file, const PatternFinder& find_pattern,
                                   const ArtFinder& find_art);
  [[nodiscard]] Result<> add_pattern_as_stage(const NamedText& file, std::string_view name);

 private:
  using SharedProgram = std::shared_ptr<const pattern::Program>;

  [[nodiscard]] Result<> count_bytes(const NamedText& file);
  [[nodiscard]] SharedProgram program_named(const TomlValue& name, const PatternFinder& find_pattern);
  [[nodiscard]] Result<SharedProgram> compiled(const NamedText& file);

  Content& content_;
  std::vector<std::string>* warnings_;
  std::map<std::string, SharedProgram> programs_by_text_;
  std::size_t entries_ = 0;
  std::size_t stage_bytes_ = 0;
  std::size_t pattern_bytes_ = 0;
  std::size_t pattern_weight_ = 0;
};

}  // namespace wingmate::content
