#include "core/input_errors.hpp"

#include "core/problem.hpp"
#include "core/unicode.hpp"

namespace bokgi {
namespace {

constexpr std::size_t kShownColumns = 24;

[[noreturn]] void refuse(Error::Kind kind, std::int64_t line, std::string_view field, const Message& what) {
  throw InputError(
      {kind, std::string(field), line, line == 0 ? what : say({"line {}: {}", "{}번째 줄: {}"}, line, what)});
}

Field field_of(const Wanted& wanted) {
  if (wanted.problem == nullptr) return {wanted.name, {"the number of cases", "케이스 수"}};
  const std::vector<Field>& fields = wanted.problem->info().fields;
  return *std::find_if(fields.begin(), fields.end(),
                       [&](const Field& field) { return field.name == wanted.name; });
}

Message name_of(const Wanted& wanted) {
  const Field field = field_of(wanted);
  return wanted.position == 0
             ? say({"{} ({})", "{}({})"}, field.name, field.meaning)
             : say({"{0} ({1}; {2} of {3})", "{0}({1}, {3}개 중 {2}번째)"}, field.name, field.meaning,
                   with_commas(wanted.position), with_commas(wanted.list_size));
}

Message describe(const Wanted& wanted, std::int32_t letters = 0) {
  const Field field = field_of(wanted);
  if (letters > 0) {
    return say({"expected {0} as {1} characters with no spaces, each one of {2}",
                "{0} 자리에는 {2} 중의 문자 {1}개가 공백 없이 와야 합니다"},
               name_of(wanted), letters, field.limit(Limits::contest));
  }
  if (!field.choices.empty())
    return say({"expected {}, one of {}", "{} 자리에는 {} 중 하나가 와야 합니다"}, name_of(wanted),
               field.limit(Limits::contest));
  return say(
      {"expected {}, a whole number from {} to {}", "{} 자리에는 {} 이상 {} 이하의 정수가 와야 합니다"},
      name_of(wanted), with_commas(wanted.range.least), with_commas(wanted.range.most));
}

}  // namespace

std::string with_commas(std::int64_t number) {
  std::string text = std::to_string(number);
  const std::size_t sign = number < 0 ? 1 : 0;
  for (std::size_t end = text.size(); end > sign + 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::string Field::limit(Limits limits) const {
  const Range range = limits == Limits::contest ? contest : accepted;
  if (choices.empty()) return formatted("{}..{}", with_commas(range.least), with_commas(range.most));
  std::string list;
  for (const std::string& choice : choices) list.append(list.empty() ? "" : ", ").append(choice);
  return list;
}

void refuse_out_of_range(std::int64_t line, const Wanted& wanted, std::string_view found) {
  refuse(Error::Kind::out_of_limits, line, wanted.name,
         say({"{}, but found {}", "{}. 입력된 값: {}"}, describe(wanted), excerpt(found, kShownColumns)));
}

void refuse_off_stride(std::int64_t line, const Wanted& wanted, std::int32_t stride, std::int64_t found) {
  if (!field_of(wanted).choices.empty()) refuse_out_of_range(line, wanted, std::to_string(found));
  const Message kind = wanted.range.least % stride == 0
                           ? say({"a multiple of {}", "{}의 배수여야"}, stride)
                           : say({"one of {}, {}, {}, …", "{}, {}, {}, … 중 하나여야"}, wanted.range.least,
                                 wanted.range.least + stride, wanted.range.least + 2 * std::int64_t{stride});
  refuse(Error::Kind::out_of_limits, line, wanted.name,
         say({"expected {} to be {}, but found {}", "{} 값은 {} 합니다. 입력된 값: {}"}, name_of(wanted),
             kind, found));
}

void refuse_word(std::int64_t line, const Wanted& wanted, std::int32_t letters, std::string_view found) {
  refuse(Error::Kind::malformed, line, wanted.name,
         say({"{}, but found \"{}\"", "{}. 입력된 내용: \"{}\""}, describe(wanted, letters),
             excerpt(found, kShownColumns)));
}

void refuse_missing(std::int64_t line, const Wanted& wanted, bool input_is_empty, std::int32_t letters) {
  const Text pattern = input_is_empty ? Text{"the input is empty; {}", "입력이 비어 있습니다. {}"}
                                      : Text{"the input ends too soon; {}", "입력이 중간에 끝났습니다. {}"};
  refuse(Error::Kind::malformed, line, wanted.name, say(pattern, describe(wanted, letters)));
}

void refuse_extra(std::int64_t line, std::string_view found) {
  refuse(Error::Kind::malformed, line, "",
         say({"expected the end of the input, but found \"{}\"; check the counts on the first line",
              "입력이 끝나야 하는데 내용이 더 있습니다: \"{}\". 첫 줄의 개수를 확인하세요"},
             excerpt(found, kShownColumns)));
}

void refuse_not_text(std::int64_t line) {
  refuse(
      Error::Kind::malformed, line, "",
      Text{"the input is not UTF-8 text (UTF-16, another encoding or a binary file); save it as UTF-8",
           "입력이 UTF-8 텍스트가 아닙니다(UTF-16 등 다른 인코딩이거나 바이너리 파일). UTF-8로 저장하세요"});
}

void refuse_list_size(const Wanted& wanted, std::int64_t found) {
  const Field field = field_of(wanted);
  refuse(Error::Kind::malformed, 0, field.name,
         say({"expected {2} of {0} ({1}), but found {3}", "{0}({1}) 값이 {2}개 필요한데 {3}개 있습니다"},
             field.name, field.meaning, with_commas(wanted.list_size), with_commas(found)));
}

void refuse_condition(std::int64_t line, std::string_view name, const Message& condition) {
  refuse(Error::Kind::out_of_limits, line, name, condition);
}

}  // namespace bokgi
