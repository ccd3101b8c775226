// The page's files, and the reply to a request for one.
//
// All are read at the start, so no request reaches the disk, and an upgrade cannot put a new page in front
// of an old server.
#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "shared/core/result.hpp"

namespace wingmate::web {

struct FileRequest {
  std::string_view target;
  std::string_view accept_encoding;
  std::string_view if_none_match;
};

struct Reply {
  /// For a body that is too large to hold for each visitor, and so comes in parts.
  struct Rest {
    std::size_t whole_bytes = 0;
    /// Takes how much has been sent. Any status but 200 ends the connection.
    std::function<std::future<Reply>(std::size_t)> fetch;
  };

  unsigned status = 200;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string_view body;  ///< It lasts as long as the site, or else as `owner`.
  std::shared_ptr<const void> owner;
  Rest rest;
};

/// Takes a request's target, and has another thread make the reply. For a target that it does not serve, the
/// future is not `valid()`.
using DynamicReply = std::function<std::future<Reply>(std::string_view)>;

[[nodiscard]] Reply refusal(unsigned status, std::string_view why);

/// Where the packages put the page.
[[nodiscard]] std::filesystem::path installed_site();

class Site {
 public:
  /// An empty `folder` stands for the installed page. Leaves out symbolic links, and names that start with a
  /// dot.
  [[nodiscard]] static Result<Site> read(std::filesystem::path folder);

  [[nodiscard]] Reply answer(const FileRequest& request) const;

 private:
  struct File {
    std::string bytes;
    std::string tag;
  };

  std::map<std::string, File> files_;  ///< By path, from "/".
};

}  // namespace wingmate::web
