#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace bokgi {

/// A list of exact integers. They are in `values`, unless one is past 64 bits: then all are in `digits`.
struct Numbers {
  std::vector<std::int64_t> values;
  std::vector<std::string> digits;

  std::size_t size() const { return values.size() + digits.size(); }
  std::string text(std::size_t at) const { return digits.empty() ? std::to_string(values[at]) : digits[at]; }
  bool operator==(const Numbers&) const = default;
};

/// The state after one step. The first is round 0, "start".
struct Step {
  std::int64_t round = 0;
  std::string_view name;
  Numbers state;  ///< In the order that `bokgi rules` gives.
};

using StepObserver = std::function<void(const Step&)>;

}  // namespace bokgi
