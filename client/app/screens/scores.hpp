// The best runs, for each campaign, mode, difficulty and team size.
#pragma once

#include "client/app/context.hpp"

namespace wingmate::app {

void open_scores(Context& context);
/// Opens at the table of that name, as `pack_table` gives it.
void open_scores_of(Context& context, const std::string& pack);

}  // namespace wingmate::app
