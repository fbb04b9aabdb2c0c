// What every problem's scenes owe to the views.
#include "core/scene.hpp"

#include <map>

#include "render/support.hpp"

namespace bokgi::render {
namespace {

using Places = std::map<std::pair<int, int>, std::string>;

std::pair<int, int> key_of(Spot spot) {
  return {spot.row, spot.column};
}

Places places_of(const Scene& scene) {
  Places places;
  for (std::size_t cell = 0; cell < scene.size(); ++cell) {
    const Spot spot = scene.spot(cell);
    EXPECT_TRUE(spot.row >= 0 && spot.row < scene.board.rows && spot.column >= 0 &&
                spot.column < scene.board.columns);
    places[key_of(spot)] = scene.values.text(cell);
  }
  EXPECT_EQ(places.size(), scene.size()) << "two cells share a place";
  return places;
}

void expect_flows_to_add_up(const Scene& scene) {
  std::map<std::pair<int, int>, std::int64_t> gain;
  for (const Flow& flow : scene.flows) {
    gain[key_of(flow.from)] -= std::stoll(flow.amount);
    gain[key_of(flow.to)] += std::stoll(flow.amount);
  }
  // A fixture holds nothing: what flows into it is gone.
  for (const Marker& marker : scene.markers) {
    if (marker.symbol.look == Symbol::Look::fixture) gain.erase(key_of(marker.at));
  }
  for (std::size_t cell = 0; cell < scene.size(); ++cell) {
    EXPECT_EQ(scene.values.values[cell] - scene.before.values[cell], gain[key_of(scene.spot(cell))]);
  }
}

class Scenes : public EveryProblem {};
BOKGI_FOR_EVERY_PROBLEM(Scenes);

TEST_P(Scenes, ShowTheStateAndFollowFromEachOther) {
  for (const CasePtr& input : random_inputs(3)) {
    SCOPED_TRACE(input->text());
    Places earlier;
    input->replay(0, [&](const Moment& moment) {
      SCOPED_TRACE(formatted("round {} {}", moment.round, moment.step));
      const Scene scene = moment.scene();
      EXPECT_EQ(scene.values, moment.state().numbers);
      EXPECT_FALSE(scene.caption.english.empty() || scene.caption.korean.empty());
      const Numbers& before = scene.before.size() > 0 ? scene.before : scene.values;
      for (std::size_t cell = 0; cell < scene.size() && moment.round > 0; ++cell) {
        EXPECT_EQ(before.text(cell), earlier[key_of(scene.origin(cell))]) << "cell " << cell;
      }
      if (!scene.flows.empty()) expect_flows_to_add_up(scene);
      earlier = places_of(scene);
      return moment.round < 5 && !HasFailure();
    });
  }
}

}  // namespace
}  // namespace bokgi::render
