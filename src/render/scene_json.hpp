// A scene as the player reads it: see Frame in web/types.d.ts.
#pragma once

#include <vector>

#include "core/scene.hpp"
#include "render/json_writer.hpp"

namespace bokgi::render {

/// Into an object that is already open. Empty fields are left out.
void write_scene_fields(JsonWriter& json, const Scene& scene);

void write_spots(JsonWriter& json, const std::vector<Spot>& spots);

}  // namespace bokgi::render
