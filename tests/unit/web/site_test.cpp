#include "server/web/site.hpp"

#include <gmock/gmock.h>

#include "shared/protocol/web_page.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate::web {
namespace {

std::string header(const Reply& reply, std::string_view name) {
  for (const auto& [key, value] : reply.headers) {
    if (key == name) return value;
  }
  return {};
}

struct SiteFiles : testing::Test {
  SiteFiles() { folder.write("site/index.html", "the page"); }
  [[nodiscard]] Site read() const { return Site::read(folder / "site").value(); }

  ScratchFolder folder;
};

TEST_F(SiteFiles, TheRootIsThePageWhateverTheQuery) {
  const Site site = read();
  EXPECT_EQ(site.answer({"/?autopilot&seconds=5"}).body, "the page");
  EXPECT_EQ(header(site.answer({"/"}), "Content-Type"), "text/html; charset=utf-8");
}

TEST_F(SiteFiles, NamesMayBeEscaped) {
  folder.write("site/music/é 1.OGG", "tune");
  EXPECT_EQ(header(read().answer({"/music/%C3%a9%201.OGG"}), "Content-Type"), "audio/ogg");
}

TEST_F(SiteFiles, NothingElseCanBeFetched) {
  const std::filesystem::path secret = folder.write("server.key", "secret");
  folder.write("site/.git/config", "secret");
  folder.write("site/.hidden", "secret");
  folder.write("site/music/tune.ogg", "tune");
  std::filesystem::create_symlink(secret, folder / "site/link");
  std::filesystem::create_directory_symlink(secret.parent_path(), folder / "site/up");
  const Site site = read();
  for (const char* target :
       {"/../server.key", "/%2e%2e/server.key", "/..%2fserver.key", "/..\\server.key", "/link",
        "/up/server.key", "/.git/config", "/.hidden", "/music/", "/index.html%00", "/%", "/%4", ""})
    EXPECT_EQ(site.answer({target}).status, 404) << target;
  EXPECT_EQ(site.answer({secret.string()}).status, 404);
}

TEST_F(SiteFiles, APackedFileGoesOnlyToWhoeverAcceptsIt) {
  folder.write("site/game.wasm", "plain");
  folder.write("site/game.wasm.gz", "packed");
  const Site site = read();
  for (const char* accepted : {"gzip", "br, GZIP;q=0.5, zstd;q=0"}) {
    const Reply reply = site.answer({"/game.wasm", accepted});
    EXPECT_EQ(reply.body, "packed");
    EXPECT_EQ(header(reply, "Content-Encoding"), "gzip");
    EXPECT_EQ(header(reply, "Content-Type"), "application/wasm");
  }
  for (const char* accepted : {"", "br", "gzip;q=0.0, br;q=1"}) {
    EXPECT_EQ(site.answer({"/game.wasm", accepted}).body, "plain");
    EXPECT_EQ(header(site.answer({"/game.wasm", accepted}), "Content-Encoding"), "");
  }
}

TEST_F(SiteFiles, PageAndServerChangeTogether) {
  const Site old_server = read();
  const Reply first = old_server.answer({"/"});
  const std::string tag = header(first, "ETag");
  EXPECT_EQ(header(first, "Cache-Control"), "no-cache");
  EXPECT_EQ(old_server.answer({"/", "", tag}).status, 304);

  folder.write("site/index.html", "new page");
  EXPECT_EQ(old_server.answer({"/"}).body, "the page");
  EXPECT_EQ(read().answer({"/", "", tag}).body, "new page");
}

TEST_F(SiteFiles, AFolderWithoutAPageIsRefused) {
  EXPECT_THAT(Site::read(folder / "").error(), testing::HasSubstr("no index.html"));
}

TEST(RoomLink, ItLeadsToTheWebPortOrThePublicUrl) {
  EXPECT_EQ(protocol::room_link({8080}, "example.org", "ABCD"), "http://example.org:8080/#ABCD");
  EXPECT_EQ(protocol::room_link({8080}, "2001:db8::1", "ABCD"), "http://[2001:db8::1]:8080/#ABCD");
  EXPECT_EQ(protocol::room_link({8080, "https://example.org/w/"}, "a", "ABCD"),
            "https://example.org/w/#ABCD");
  EXPECT_EQ(protocol::room_link({}, "example.org", "ABCD"), "");
}

TEST(RoomLink, AServerCannotPutOtherTextOnTheClipboard) {
  for (const char* url : {"file:///etc/passwd", "http://a\nb", "http://a;b", "http://a/#X", "http://"})
    EXPECT_EQ(protocol::room_link({80, url}, "host", "ABCD"), "http://host:80/#ABCD") << url;
}

}  // namespace
}  // namespace wingmate::web
