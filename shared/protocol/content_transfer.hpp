// Getting a server's content to a client, sending only the texts that the client lacks.
#pragma once

#include <span>

#include "shared/content/load.hpp"
#include "shared/protocol/messages.hpp"

namespace wingmate::protocol {

[[nodiscard]] Manifest manifest_of(const content::Source& source);
[[nodiscard]] Texts pack_texts(const content::Source& source, const WantTexts& request);

/// A client's side of one transfer.
class ContentDownload {
 public:
  ContentDownload(Manifest manifest, std::span<const content::SharedContent> at_hand);

  [[nodiscard]] const WantTexts& request() const { return request_; }

  /// Fills in the missing texts, and loads the whole with the checks that files get.
  [[nodiscard]] Result<content::SharedContent> finish(const Texts& reply) &&;

 private:
  content::Source source_;
  WantTexts request_;
};

}  // namespace wingmate::protocol
