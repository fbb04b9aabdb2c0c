#include "render/scene_json.hpp"

#include <array>

namespace bokgi::render {
namespace {

JsonWriter& write_spot(JsonWriter& json, Spot spot) {
  return json.open('[').integer(spot.row).integer(spot.column).close(']');
}

std::string_view name_of(Tone tone) {
  constexpr std::string_view kTones[] = {"ink", "accent", "good", "bad", "warm", "bright", "pale", "trail"};
  return kTones[static_cast<std::size_t>(tone)];
}

void write_board(JsonWriter& json, const Board& board) {
  static constexpr std::array<std::string_view, 5> kKinds = {"grid", "rooms", "stacks", "rings", "wheels"};
  json.key("board").open('{').key("kind").string(kKinds[static_cast<std::size_t>(board.kind)]);
  json.key("rows").integer(board.rows).key("columns").integer(board.columns);
  json.key("rowName").both_languages(board.row_name).key("columnName").both_languages(board.column_name);
  json.key("firstLabel").integer(board.first_label);
  write_spot(json.key("corner"), board.corner).close('}');
}

JsonWriter& write_symbol(JsonWriter& json, const Symbol& symbol) {
  static constexpr std::array<std::string_view, 6> kLooks = {"actor", "trail", "fixture",
                                                             "die",   "piece", "ground"};
  json.key("look").string(kLooks[static_cast<std::size_t>(symbol.look)]);
  return json.key("glyph")
      .string(symbol.glyph)
      .key("name")
      .both_languages(symbol.name)
      .key("outline")
      .string(symbol.outline);
}

void write_marker(JsonWriter& json, const Marker& marker) {
  write_spot(json.open('{').key("at"), marker.at).key("label").string(marker.label);
  json.key("tone").string(name_of(marker.tone));
  if (marker.heading) json.key("heading").integer(static_cast<int>(*marker.heading));
  if (marker.from) write_spot(json.key("from"), *marker.from);
  write_symbol(json, marker.symbol).close('}');
}

void write_tile(JsonWriter& json, const Tile& tile) {
  json.open('{').key("value").integer(tile.value).key("tone").string(name_of(tile.tone));
  write_symbol(json, tile.symbol).close('}');
}

template <class List, class Write>
void write_any(JsonWriter& json, std::string_view name, const List& list, const Write& write) {
  if (!list.empty()) json.key(name).array(list, write);
}

}  // namespace

void write_spots(JsonWriter& json, const std::vector<Spot>& spots) {
  json.array(spots, [&](Spot spot) { write_spot(json, spot); });
}

void write_scene_fields(JsonWriter& json, const Scene& scene) {
  const auto spot = [&](Spot place) { write_spot(json, place); };
  const auto integer = [&](auto value) { json.integer(static_cast<std::int64_t>(value)); };
  write_board(json, scene.board);
  json.key("values").numbers(scene.values).key("caption").both_languages(scene.caption);
  if (scene.before.size() > 0) json.key("before").numbers(scene.before);
  if (scene.shares.size() > 0) json.key("shares").numbers(scene.shares);
  if (scene.blank) json.key("blank").integer(*scene.blank);
  if (scene.quarter_turns != 0) json.key("quarterTurns").integer(scene.quarter_turns);
  if (!scene.mapping.empty()) json.key("mapping").both_languages(scene.mapping);
  if (!scene.lit.empty()) json.key("litMeaning").both_languages(scene.lit_meaning);
  write_any(json, "spots", scene.spots, spot);
  write_any(json, "origins", scene.origins, spot);
  write_any(json, "shifts", scene.shifts, integer);
  write_any(json, "lit", scene.lit, integer);
  write_any(json, "path", scene.path, spot);
  write_any(json, "chain", scene.chain, spot);
  write_any(json, "texts", scene.texts, [&](const std::string& text) { json.string(text); });
  if (scene.in_use) write_spot(json.key("inUse"), *scene.in_use);
  write_any(json, "lines", scene.lines, [&](const Line& line) {
    constexpr std::string_view kKinds[] = {"track", "stroke", "wall"};
    write_spot(json.open('{').key("from"), line.from);
    write_spot(json.key("to"), line.to).key("kind").string(kKinds[static_cast<int>(line.kind)]).close('}');
  });
  write_any(json, "tiles", scene.tiles, [&](const Tile& tile) { write_tile(json, tile); });
  if (const Inset& inset = scene.inset; !inset.spots.empty()) {
    json.key("inset").open('{').key("name").both_languages(inset.name).key("spots").array(inset.spots, spot);
    json.key("labels").array(inset.labels, [&](const std::string& label) { json.string(label); });
    write_any(json, "origins", inset.origins, spot);
    json.key("lit").array(inset.lit, integer).close('}');
  }
  if (!scene.arrow_meaning.english.empty()) json.key("arrowMeaning").both_languages(scene.arrow_meaning);
  write_any(json, "markers", scene.markers, [&](const Marker& marker) { write_marker(json, marker); });
  write_any(json, "arrows", scene.arrows, [&](const Arrow& arrow) {
    write_spot(json.open('{').key("at"), arrow.at).key("towards").integer(static_cast<int>(arrow.towards));
    json.key("count").digits(arrow.count).close('}');
  });
  write_any(json, "flows", scene.flows, [&](const Flow& flow) {
    write_spot(json.open('{').key("from"), flow.from);
    write_spot(json.key("to"), flow.to).key("amount").digits(flow.amount).close('}');
  });
  write_any(json, "choices", scene.choices, [&](const Choice& choice) {
    json.open('{').key("name").both_languages(choice.name).key("score").digits(choice.score);
    json.key("taken").boolean(choice.taken).key("path").array(choice.path, spot).close('}');
  });
  write_any(json, "facts", scene.facts, [&](const Fact& fact) {
    json.open('{').key("name").both_languages(fact.name).key("value").string(fact.value).close('}');
  });
}

}  // namespace bokgi::render
