#include "core/scene.hpp"

#include <utility>

namespace bokgi {

void Scene::tell(const Message& sentence) {
  if (!caption.empty() && !sentence.empty()) caption += Text{" ", " "};
  caption += sentence;
}

void Scene::note(Text name, std::int64_t value) {
  facts.push_back({name, std::to_string(value)});
}

Spot Scene::spot(std::size_t cell) const {
  if (!spots.empty()) return spots[cell];
  return {static_cast<int>(cell) / board.columns, static_cast<int>(cell) % board.columns};
}

Spot Scene::origin(std::size_t cell) const {
  if (!origins.empty()) return origins[cell];
  Spot place = spot(cell);
  if (!shifts.empty()) {
    place.column = (place.column - shifts[place.row] % board.columns + board.columns) % board.columns;
  }
  return place;
}

bool Scene::changed(std::size_t cell) const {
  if (before.size() == 0) return false;
  if (values.digits.empty() && before.digits.empty()) return values.values[cell] != before.values[cell];
  return values.text(cell) != before.text(cell);
}

bool Scene::is_blank(std::size_t cell) const {
  if (!blank) return false;
  return values.digits.empty() ? values.values[cell] == *blank
                               : values.digits[cell] == std::to_string(*blank);
}

Scene grid_scene(int rows, int columns, Numbers values) {
  Scene scene;
  scene.board.rows = rows;
  scene.board.columns = columns;
  scene.values = std::move(values);
  return scene;
}

}  // namespace bokgi
