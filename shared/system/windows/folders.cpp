#include "shared/system/folders.hpp"

#include <shlobj.h>

#include <memory>

#include "shared/system/child.hpp"

namespace wingmate {
namespace {

Result<std::filesystem::path> profile_folder(const KNOWNFOLDERID& which) {
  wchar_t* name = nullptr;
  const HRESULT status = SHGetKnownFolderPath(which, KF_FLAG_DONT_VERIFY, nullptr, &name);
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner{name, CoTaskMemFree};
  if (FAILED(status)) return fail("there is no folder for your files: this account has no profile");
  return std::filesystem::path(name) / "Wingmate";
}

}  // namespace

Result<std::filesystem::path> config_folder() { return profile_folder(FOLDERID_RoamingAppData); }
Result<std::filesystem::path> data_folder() { return profile_folder(FOLDERID_LocalAppData); }

std::filesystem::path assets_folder() { return own_program().parent_path() / "assets"; }

}  // namespace wingmate
