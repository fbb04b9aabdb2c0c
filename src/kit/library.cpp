#include "kit/library.hpp"

#include "bokgi/problems.hpp"
#include "core/registry.hpp"

namespace bokgi {
namespace {

Result<CasePtr> read_text(std::string_view problem, std::string_view input, Limits limits) {
  try {
    return parse(find_problem(problem), input, limits);
  } catch (const InputError& refusal) {
    return refusal.error();
  } catch (const Failure& unknown) {
    return Error{.kind = Error::Kind::unknown_problem, .message = unknown.message()};
  }
}

}  // namespace

std::string observed_answer(const Case& input, const StepObserver& observer) {
  if (!observer) return input.solve();
  const auto tell = [&](const Moment& moment) {
    observer({moment.round, moment.step, moment.state().numbers});
    return true;
  };
  return input.replay(0, tell).answer;
}

std::vector<std::string_view> problems() {
  std::vector<std::string_view> slugs;
  for (const Registered& entry : registry()) slugs.push_back(entry.slug);
  return slugs;
}

Result<std::string> solve(std::string_view problem, std::string_view input, const StepObserver& observer) {
  const Result<CasePtr> read = read_text(problem, input, Limits::accepted);
  if (!read) return read.error();
  return observed_answer(*read.value(), observer);
}

std::optional<Error> validate(std::string_view problem, std::string_view input) {
  const Result<CasePtr> read = read_text(problem, input, Limits::contest);
  return read ? std::nullopt : std::optional(read.error());
}

}  // namespace bokgi
