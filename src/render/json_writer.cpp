#include "render/json_writer.hpp"

#include <array>
#include <charconv>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace bokgi::render {

void JsonWriter::separate() {
  if (std::exchange(after_value_, false)) text_ += ',';
}

JsonWriter& JsonWriter::key(std::string_view name) {
  separate();
  text_.append("\"").append(name).append("\":");
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  separate();
  text_ += bracket;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  text_ += bracket;
  after_value_ = true;
  return *this;
}

JsonWriter& JsonWriter::new_line() {
  separate();
  text_ += '\n';
  return *this;
}

JsonWriter& JsonWriter::literal(std::string_view json) {
  separate();
  text_ += json;
  after_value_ = true;
  return *this;
}

JsonWriter& JsonWriter::string(std::string_view bytes) {
  literal("");
  for (const char byte : nlohmann::json(printable(bytes)).dump()) {
    if (byte == '<') {
      text_ += "\\u003c";
    } else {
      text_ += byte;
    }
  }
  return *this;
}

JsonWriter& JsonWriter::both_languages(const Message& message) {
  return open('{').key("en").string(message.english).key("ko").string(message.korean).close('}');
}

JsonWriter& JsonWriter::integer(std::int64_t value) {
  constexpr std::int64_t kLargestExact = std::int64_t{1} << 53;
  std::array<char, 20> buffer{};
  const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr;
  const std::string_view decimal(buffer.data(), end - buffer.data());
  return -kLargestExact <= value && value <= kLargestExact ? literal(decimal) : string(decimal);
}

JsonWriter& JsonWriter::digits(std::string_view decimal) {
  std::int64_t value = 0;
  const char* end = decimal.data() + decimal.size();
  const std::from_chars_result read = std::from_chars(decimal.data(), end, value);
  return read.ec == std::errc() && read.ptr == end ? integer(value) : string(decimal);
}

JsonWriter& JsonWriter::numbers(const Numbers& list) {
  open('[');
  for (const std::int64_t value : list.values) integer(value);
  for (const std::string& decimal : list.digits) digits(decimal);
  return close(']');
}

std::string JsonWriter::take() {
  return std::exchange(text_, {});
}

}  // namespace bokgi::render
