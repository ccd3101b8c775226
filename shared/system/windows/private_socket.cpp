#include "shared/system/private_socket.hpp"

namespace wingmate {
namespace {

tl::unexpected<std::string> no_private_socket(const std::filesystem::path& path) {
  return fail("cannot use the socket {}: the Windows build has no admin socket", path.string());
}

}  // namespace

Result<PrivateSocket> open_private_socket(const std::filesystem::path& path,
                                          std::function<Bytes(ByteView)> /*answer*/) {
  return no_private_socket(path);
}

Result<Bytes> ask_private_socket(const std::filesystem::path& path, ByteView /*question*/) {
  return no_private_socket(path);
}

}  // namespace wingmate
