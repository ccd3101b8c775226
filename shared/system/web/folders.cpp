// These folders are in memory. The page keeps copies of the user's files in the browser's storage.
#include "shared/system/folders.hpp"

namespace wingmate {

Result<std::filesystem::path> config_folder() { return "/wingmate"; }
Result<std::filesystem::path> data_folder() { return "/wingmate"; }
std::filesystem::path assets_folder() { return "/assets"; }

}  // namespace wingmate
