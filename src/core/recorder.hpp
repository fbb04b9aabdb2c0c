// The rule loop's side of observing.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/replay.hpp"
#include "core/scene.hpp"

namespace bokgi {

/// Holds a problem's snapshot of the latest step. The loop updates it only `if (recorder)`, and then
/// calls show(). The problem supplies `state_of(snapshot)` and `draw(snapshot)`.
template <class Snapshot>
class Recorder {
 public:
  explicit Recorder(const Observer& observer) : observer_(observer), wanted_(static_cast<bool>(observer)) {}
  explicit operator bool() const { return wanted_; }

  void show(std::int64_t round, std::string_view step) {
    snapshot.round = round;
    snapshot.step = step;
    wanted_ = observer_(View(snapshot));
  }

  Snapshot snapshot;

 private:
  class View final : public Moment {
   public:
    explicit View(const Snapshot& shown) : Moment(shown.round, shown.step), shown_(shown) {}
    State state() const override { return state_of(shown_); }
    Scene scene() const override { return draw(shown_); }

   private:
    const Snapshot& shown_;
  };

  const Observer& observer_;
  bool wanted_;
};

}  // namespace bokgi
