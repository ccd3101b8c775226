#include "client/app/screens/packs.hpp"

#include "client/app/profile/score_keeper.hpp"
#include "client/app/screens/practice.hpp"
#include "client/app/screens/scores.hpp"
#include "client/app/screens/title.hpp"
#include "shared/core/text.hpp"

namespace wingmate::app {
namespace {

namespace fs = std::filesystem;

struct ListedPack {
  fs::path path;
  std::string name;
  std::string hint;
};

std::string blurb_of(const content::Pack& pack) {
  const std::size_t stages = pack.stages.size();
  return fmt::format("{} stage{}{}{}. {}", stages, stages == 1 ? "" : "s", pack.author.empty() ? "" : " by ",
                     pack.author, pack.description);
}

/// A pack that cannot be opened is listed too, so that the player can find out why.
std::vector<ListedPack> list_packs(const fs::path& folder) {
  std::vector<ListedPack> packs;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
    const std::string file = printable(entry.path().filename().string(), content::kMostPackNameCharacters);
    if (file.starts_with('.') || file == "__MACOSX" || !content::is_pack(entry.path())) continue;
    const Result<content::Pack> pack = content::open_pack(entry.path());
    packs.push_back(pack ? ListedPack{entry.path(), pack->name, blurb_of(*pack)}
                         : ListedPack{entry.path(), file, "It cannot be opened. Choose it to see why."});
  }
  std::ranges::sort(packs, {},
                    [](const ListedPack& pack) { return std::pair(lowercase(pack.name), pack.path); });
  return packs;
}

Page pack_page(Context& context, const ListedPack& pack, const content::SharedContent& content) {
  Page page{.title = pack.name, .text = pack.hint, .rows = play_rows(context, content)};
  page.rows.push_back(host_row(context, content));
  page.rows.push_back({"Practice", "Any stage or boss attack of this pack that you have reached.",
                       [&context, content] { open_practice_of(context, content); }});
  page.rows.push_back({"Scores", "Your best runs of this pack.",
                       [&context, content] { open_scores_of(context, pack_table(*content)); }});
  return page;
}

void open_pack_page(Context& context, const ListedPack& pack) {
  const Result<content::SharedContent> content = content::load_files({pack.path});
  if (!content) log_line(content.error());
  open_page(context, [&context, pack, content] {
    return with_back(context, content ? pack_page(context, pack, *content)
                                      : Page{.title = "Cannot play " + pack.name, .text = content.error()});
  });
}

}  // namespace

void open_packs(Context& context) {
  if (!context.profile.packs) return context.warn(context.profile.packs.error());
  const fs::path folder = *context.profile.packs;
  std::error_code unwritable;
  fs::create_directories(folder, unwritable);
  open_page(context, [&context, folder, packs = list_packs(folder)]() mutable {
    Page page{.title = "Packs",
              .text = "Campaigns with their own art and music. To add one, put its zip or folder in\n" +
                      folder.string()};
    for (const ListedPack& pack : packs)
      page.rows.push_back({pack.name, pack.hint, [&context, pack] { open_pack_page(context, pack); }});
    if (packs.empty()) page.rows.push_back({.label = "None yet"});
    page.rows.push_back(heading_row(""));
    page.rows.push_back(
        {"Look again", "For packs that you have just added.", [&] { packs = list_packs(folder); }});
    page.rows.push_back({"Copy the folder's path", "", [&] { context.copy(folder.string(), "the path"); }});
    return with_back(context, std::move(page));
  });
}

}  // namespace wingmate::app
