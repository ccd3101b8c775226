#include "server/web/text_port.hpp"

#include "server/web/http_listener.hpp"

namespace wingmate::web {

Result<TextPort> open_text_port(const SocketAddress& at,
                                std::function<TextReply(std::string_view path)> answer) {
  const auto reply_to = [answer = std::move(answer)](const FileRequest& request) {
    TextReply reply = answer(request.target.substr(0, request.target.find('?')));
    const auto text = std::make_shared<const std::string>(std::move(reply.text));
    return Reply{reply.status, {{"Content-Type", reply.media_type}}, *text, text};
  };
  const auto listener = std::make_shared<HttpListener>(
      HttpContext{reply_to, {}, Visitors({.most = 256, .most_per_address = 32})});
  return listener->start(at).map([&](const SocketAddress& taken) { return TextPort{taken, listener}; });
}

}  // namespace wingmate::web
