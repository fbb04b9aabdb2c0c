#pragma once

#include "kit/definition.hpp"
#include "kit/sets.hpp"

namespace bokgi::cameras {

/// 1 to 5 are the types of camera.
enum Cell { kWatched = -1, kFloor = 0, kWall = 6 };

inline constexpr int kMostCameras = 8;

constexpr bool is_camera(int cell) {
  return cell > kFloor && cell < kWall;
}

struct Input {
  Grid map;
};

inline void format(Format& f, Input& in) {
  const Extent rows = f.size("N", in.map.rows, {1, 8});
  const Extent columns = f.size("M", in.map.columns, {1, 8});
  f.grid("cell", in.map, rows, columns, {kFloor, kWall});
  const auto cameras = std::count_if(in.map.cells.begin(), in.map.cells.end(), is_camera);
  f.promise(cameras <= kMostCameras, "cell", "camera-count", cameras);
}

/// A bit for each cell, row by row.
using Cells = Set;

/// Each has a letter for each direction that it watches.
using Facings = std::vector<std::string_view>;

constexpr Compass way_of(char letter) {
  return turned(Compass::north, static_cast<int>(std::string_view("URDL").find(letter)));
}

struct Facing {
  std::string_view ways;
  Cells view = 0;  ///< All that its rays cross.
};

struct Camera {
  Spot at;
  std::vector<Facing> facings = {};
};

struct Office {
  const Grid& map;
  Cells floor = 0;
  std::vector<Camera> cameras = {};  ///< In reading order.
};

/// A choice has two bits for each camera.
constexpr int facing_in(Pick choice, std::size_t camera) {
  return static_cast<int>(choice >> 2 * camera & 3U);
}

/// One choice, as far as it has been played.
struct Watch {
  const Office* office = nullptr;
  std::vector<std::int64_t> facings = {};
  Cells watched = 0;
  int score = 0;
  std::int64_t answer = 0;
};

inline State state_of(const Watch& watch) {
  Grid map = watch.office->map;
  for (int at = 0; at < map.size(); ++at) {
    if (has(watch.watched & watch.office->floor, at)) map.cells[at] = kWatched;
  }
  return grid_state(map, {{"facings", {watch.facings}}, {"score", {{watch.score}}}});
}

struct Rules {
  Rule<Facings(int)> facings = [](int type) {
    const Facings by_type[] = {
        {"U", "R", "D", "L"}, {"UD", "RL"}, {"UR", "RD", "DL", "LU"}, {"URD", "RDL", "DLU", "LUR"}, {"URDL"}};
    return by_type[type - 1];
  };
  Rule<bool(int)> stops_ray = [](int cell) { return cell == kWall; };
  /// Which of its facings a camera tries.
  Rule<Set(const Rules&, const Office&, const Camera&, Cells)> aim =
      [](const Rules& /*rules*/, const Office& /*office*/, const Camera& camera, Cells /*watched*/) {
        return all_of(static_cast<int>(camera.facings.size()));
      };
  Rule<Cells(const Office&, Spot, const Facing&, Cells)> watch = [](const Office& /*office*/, Spot /*camera*/,
                                                                    const Facing& facing, Cells watched) {
    return watched | facing.view;
  };
  Rule<int(const Office&, Cells)> count = [](const Office& office, Cells watched) {
    return std::popcount(office.floor & ~watched);
  };
  Rule<std::int64_t(const Office&, std::int64_t)> keep = [](const Office& /*office*/, std::int64_t smallest) {
    return smallest;
  };
};

/// The cells that rays in these directions cross, until they leave the map or `stops(spot)`.
template <class Stops>
Cells rays(const Grid& map, Spot from, std::string_view ways, const Stops& stops) {
  Cells crossed = 0;
  for (const char letter : ways) {
    const Compass way = way_of(letter);
    for (Spot spot = ahead(from, way); map.holds(spot) && !stops(spot); spot = ahead(spot, way))
      crossed |= Cells{1} << map.index(spot);
  }
  return crossed;
}

inline Office survey(const Rules& rules, const Grid& map) {
  Office office{map};
  const auto stops = [&](Spot spot) { return rules.stops_ray(map[spot]); };
  for (int at = 0; at < map.size(); ++at) {
    if (map.cells[at] == kFloor) office.floor |= Cells{1} << at;
    if (!is_camera(map.cells[at])) continue;
    Camera& camera = office.cameras.emplace_back(Camera{map.spot(at)});
    for (const std::string_view ways : rules.facings(map.cells[at]))
      camera.facings.push_back({ways, rays(map, camera.at, ways, stops)});
  }
  return office;
}

inline void search(const Rules& rules, const Office& office, std::size_t next, Pick choice, Cells watched,
                   Run<Watch>& run) {
  if (next == office.cameras.size()) {
    run.count(office.map.size());
    run.consider(choice, rules.count(office, watched));
    return;
  }
  const Camera& camera = office.cameras[next];
  for (Set left = rules.aim(rules, office, camera, watched); left != 0; left &= left - 1) {
    const Pick facing = std::countr_zero(left);
    search(rules, office, next + 1, choice | facing << 2 * next,
           rules.watch(office, camera.at, camera.facings[facing], watched), run);
  }
}

inline Outcome play(const Rules& rules, const Input& in, Run<Watch>& run) {
  const Office office = survey(rules, in.map);
  Watch watch{&office};
  run.step("start", watch);
  search(rules, office, 0, 0, 0, run);
  watch.answer = rules.keep(office, run.best()->score);

  run.next_round();
  for (const Camera& camera : office.cameras) {
    watch.facings.push_back(facing_in(run.shown(), watch.facings.size()));
    watch.watched = rules.watch(office, camera.at, camera.facings[watch.facings.back()], watch.watched);
    run.step("watch", watch);
  }
  watch.score = rules.count(office, watch.watched);
  run.step("count", watch);
  return answer(watch.answer);
}

}  // namespace bokgi::cameras
