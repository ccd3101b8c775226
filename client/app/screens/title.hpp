// The main menu.
#pragma once

#include "client/app/context.hpp"
#include "client/app/widgets/page.hpp"

namespace wingmate::app {

void open_title(Context& context);

/// The ways to play `pack` on this computer alone, and to host it. Null stands for the campaign.
[[nodiscard]] std::vector<Row> play_rows(Context& context, const content::SharedContent& pack);
[[nodiscard]] Row host_row(Context& context, const content::SharedContent& pack);

}  // namespace wingmate::app
