// Gives a reader the art that it names, and gathers in a source whatever of that is not the game's own.
#pragma once

#include <map>
#include <tuple>

#include "shared/content/own_art.hpp"
#include "shared/content/packed_art.hpp"
#include "shared/content/shelf.hpp"

namespace wingmate::content {

class ArtGatherer {
 public:
  /// `warnings`, if given, gains a line for each file that seems meant to replace the game's art but cannot.
  explicit ArtGatherer(Source& source, std::vector<std::string>* warnings = nullptr)
      : source_(source), warnings_(warnings) {}

  /// The number under which the source lists the art of this shelf.
  [[nodiscard]] std::uint32_t number_of(const Shelf& shelf);
  /// Looks on the shelf, and then among the game's own. Both the shelf and this must outlive it.
  [[nodiscard]] ArtFinder finder(const Shelf& shelf);

 private:
  Result<std::string> gather(const Shelf& shelf, ArtKind kind, const std::string& name);
  Result<std::string> fall_back(const Shelf& shelf, ArtKind kind, const std::string& name,
                                const std::string& stem);
  Result<std::optional<SourceLayer>> gather_layer(const Shelf& shelf, ArtKind kind,
                                                  const std::string& file_name);

  Source& source_;
  std::vector<std::string>* warnings_;
  ArtBudget budget_;
  std::map<std::string, std::uint32_t> shelves_;
  std::map<std::tuple<std::uint32_t, ArtKind, std::string>, std::string> keys_;
  OwnArt own_;
};

/// Gives the same keys again, from what was gathered. `source` must have passed `check_art`, and outlive it.
[[nodiscard]] ArtFinder gathered_art_finder(const Source& source, std::uint32_t shelf);

}  // namespace wingmate::content
