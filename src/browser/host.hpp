// The whole border with JavaScript: JSON goes each way, and web/site/protocol.d.ts gives its shapes.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "bokgi/message.hpp"

namespace bokgi::browser {

using Json = nlohmann::json;

/// Each module defines it. A Failure reaches the page as `{"error": …}`.
Json answer(const Json& request);

/// Blocks until the worker has done it.
Json call_host(const Json& call);

inline Json phrase(const Message& message) {
  return {{"en", message.english}, {"ko", message.korean}};
}

}  // namespace bokgi::browser
