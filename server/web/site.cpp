#include "server/web/site.hpp"

#include <xxhash.h>

#include <charconv>

#include "shared/core/files.hpp"
#include "shared/core/text.hpp"
#include "shared/system/folders.hpp"

namespace wingmate::web {
namespace {

constexpr std::size_t kMostSiteBytes = 256 << 20;

constexpr std::pair<std::string_view, const char*> kMediaTypes[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".mjs", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".wasm", "application/wasm"},
    {".json", "application/json"},
    {".webmanifest", "application/manifest+json"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".jpg", "image/jpeg"},
    {".ico", "image/x-icon"},
    {".ogg", "audio/ogg"},
    {".ttf", "font/ttf"},
    {".woff2", "font/woff2"},
};

const char* media_type(const std::string& path) {
  for (const auto& [extension, type] : kMediaTypes) {
    if (lowercase(path).ends_with(extension)) return type;
  }
  return "application/octet-stream";
}

/// Drops the query, and decodes %20 and its like.
std::string path_in(std::string_view target) {
  target = target.substr(0, target.find('?'));
  std::string path;
  for (std::size_t at = 0; at < target.size(); ++at) {
    const char* digits = target.data() + at + 1;
    std::uint8_t byte = 0;
    const bool is_escape = target[at] == '%' && at + 2 < target.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    path += is_escape ? static_cast<char>(byte) : target[at];
    if (is_escape) at += 2;
  }
  return path.ends_with('/') ? path + "index.html" : path;
}

/// "gzip;q=0" is a refusal.
bool accepts_gzip(std::string_view accept_encoding) {
  const std::string list = lowercase(accept_encoding);
  const std::size_t at = list.find("gzip");
  if (at == std::string::npos) return false;
  const std::string entry = list.substr(at, list.find(',', at) - at);
  return entry.find("q=") == std::string::npos || entry.find_first_of("123456789") != std::string::npos;
}

}  // namespace

Reply refusal(unsigned status, std::string_view why) {
  return {status, {{"Content-Type", media_type(".txt")}}, why};
}

std::filesystem::path installed_site() { return assets_folder().parent_path() / "wingmate-web"; }

Result<Site> Site::read(std::filesystem::path folder) {
  namespace fs = std::filesystem;
  if (folder.empty()) folder = installed_site();
  std::error_code error;
  if (!fs::is_regular_file(fs::symlink_status(folder / "index.html", error))) {
    return fail(
        "there is no index.html in {}. scripts/build-web makes the page, and --web-folder says where it is",
        folder.string());
  }
  Site site;
  std::size_t total = 0;
  for (fs::recursive_directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (path.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (fs::is_regular_file(entry->symlink_status(error))) {
      Result<std::string> bytes = read_file(path, kMostSiteBytes);
      if (!bytes) return fail("the page's file {} {}", path.string(), bytes.error());
      total += bytes->size();
      if (total > kMostSiteBytes)
        return fail("the page in {} is over {} MiB", folder.string(), kMostSiteBytes >> 20);
      std::string tag = fmt::format("\"{:016x}\"", XXH3_64bits(bytes->data(), bytes->size()));
      site.files_['/' + path.lexically_relative(folder).generic_string()] = {std::move(*bytes),
                                                                             std::move(tag)};
    }
  }
  if (error) return fail("cannot read the page in {}: {}", folder.string(), error.message());
  return site;
}

Reply Site::answer(const FileRequest& request) const {
  const std::string path = path_in(request.target);
  const auto plain = files_.find(path);
  if (plain == files_.end()) return refusal(404, "There is no such file.\n");
  const auto packed = accepts_gzip(request.accept_encoding) ? files_.find(path + ".gz") : files_.end();
  const File& file = (packed != files_.end() ? packed : plain)->second;

  // A browser may keep each file, but must ask whether it is still this server's.
  Reply reply{.headers = {{"Cache-Control", "no-cache"}, {"ETag", file.tag}, {"Vary", "Accept-Encoding"}}};
  if (request.if_none_match.find(file.tag) != std::string_view::npos) {
    reply.status = 304;
    return reply;
  }
  reply.headers.emplace_back("Content-Type", media_type(path));
  reply.headers.emplace_back("X-Content-Type-Options", "nosniff");
  if (packed != files_.end()) reply.headers.emplace_back("Content-Encoding", "gzip");
  reply.body = file.bytes;
  return reply;
}

}  // namespace wingmate::web
