#include "browser/host.hpp"

#include <cstdlib>
#include <memory>

#include "core/text.hpp"

/// The caller frees the result.
extern "C" char* bokgi_host(const char* call);

namespace bokgi::browser {
namespace {

// An excerpt may end within a character.
std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

Json call_host(const Json& call) {
  const std::unique_ptr<char, decltype(&std::free)> reply(bokgi_host(text_of(call).c_str()), std::free);
  return Json::parse(reply.get());
}

/// The result lasts until the next call.
extern "C" __attribute__((visibility("default"))) const char* bokgi_ask(const char* request) {
  static std::string reply;
  try {
    reply = text_of(answer(Json::parse(request)));
  } catch (const Failure& failure) {
    reply = text_of({{"error", phrase(failure.message())}});
  }
  return reply.c_str();
}

}  // namespace bokgi::browser
