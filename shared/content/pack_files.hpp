// The list of the files in a folder or a zip. A name that a pack gives is only ever looked up in such a list,
// and so cannot reach the file system.
#pragma once

#include <map>
#include <memory>

#include "shared/content/shelf.hpp"

namespace wingmate::content {

/// A file with a longer name is left out.
inline constexpr std::size_t kMostEntryNameBytes = 512;

/// The one spelling of a name, such as "/art/fairy.png". Empty if it leads out of the pack.
[[nodiscard]] std::string place_of(const std::string& name);
/// That of "/art/fairy.png" is "/art/".
[[nodiscard]] std::string folder_of(const std::string& place);

/// By `place_of` each one's name.
using PackFiles = std::map<std::string, StoredFile>;

/// A link in a pack could lead to any of the user's files.
enum class Links : std::uint8_t { LeftOut, Followed };

/// An error from either follows the pack's name: "cannot be read: ...".
[[nodiscard]] Result<PackFiles> list_folder(const std::filesystem::path& folder, Links links,
                                            FileList* touched);
[[nodiscard]] Result<PackFiles> list_zip(const std::filesystem::path& path, std::string bytes);

/// It looks in `folder`, and then in `top`.
[[nodiscard]] Shelf shelf_among(const std::shared_ptr<const PackFiles>& files,
                                const std::filesystem::path& pack, const std::string& folder,
                                const std::string& top);

/// Finds only what lies in `folder` or below it, so a stranger's names are safe with it.
[[nodiscard]] Shelf listed_shelf(const std::filesystem::path& folder, FileList* touched);

}  // namespace wingmate::content
