#include "embedded/tetromino_document.hpp"
#include "problems/tetromino/rules.hpp"

namespace bokgi::tetromino {
namespace {

void draw(const Shot<Table>& shot, Scene& scene) {
  const Table& table = shot.now;
  const Grid& board = *table.board;
  const Section& words = shot.words;
  scene.board.corner = table.corner;
  if (table.form == nullptr) {
    std::int64_t ways = 0;
    for (const Form& form : kForms)
      ways += (board.rows - form.size.row + 1) * (board.columns - form.size.column + 1);
    scene.caption = words("start", board.rows, board.columns, with_commas(ways));
    if (std::ssize(scene.values.values) < board.size()) scene.tell(words("part"));
    return;
  }
  std::string cells;
  std::string terms;
  for (const Spot cell : covered(*table.form, table.at)) {
    scene.light({cell.row - table.corner.row, cell.column - table.corner.column});
    add_to_list(cells, name_of(cell));
    add_to_list(terms, board[cell], " + ");
  }
  scene.lit_meaning = words.text("covered");
  scene.caption =
      shot.step == "place" ? words("place", table.form->picture, cells) : words("sum", terms, table.score);
  if (shot.step != "sum") return;
  scene.note(words.text("score"), table.score);
  scene.note(words.text("answer"), table.answer);
}

// A walk from the middle of three cells to one end, back, and on to the other end.
Forms with_returning_walks(Forms forms) {
  for (const auto& [picture, middle] :
       {std::pair("xxx", 1), {"x/x/x", 1}, {"xx/x.", 0}, {"xx/.x", 1}, {"x./xx", 1}, {".x/xx", 2}}) {
    Form& walk = forms.emplace_back('?', picture);
    walk.cells.back() = walk.cells[middle];
  }
  return forms;
}

template <class Lacks>
auto without(Lacks lacks, std::string_view group = {}) {
  return around(
      [lacks](auto& forms_of) {
        Forms forms = forms_of();
        std::erase_if(forms, lacks);
        return forms;
      },
      group);
}

Mistakes<Input, Rules> mistakes() {
  static const std::vector<std::string> missing_ids = [] {
    std::vector<std::string> ids;
    for (const Form& form : kForms) ids.push_back(formatted("missing-form:{}", form.picture));
    return ids;
  }();
  Mistakes<Input, Rules> all = {
      {"no-t", &Rules::forms, without([](const Form& form) { return form.piece == 'T'; })},
      {"no-mirror", &Rules::forms, without([](const Form& form) { return form.is_mirrored; })},
      {"start-revisited", &Rules::forms, around([](auto& forms) { return with_returning_walks(forms()); })},
      // The missing arm sticks out of the box on the T's long side.
      {"t-needs-four", &Rules::places, around([](auto& places_of, Spot board, const Form& form) {
         Places places = places_of(board, form);
         if (form.picture == "xxx/.x.") places.first.row = 1;
         if (form.picture == "x./xx/x.") places.first.column = 1;
         if (form.picture == ".x./xxx") places.last.row = board.row - 3;
         if (form.picture == ".x/xx/.x") places.last.column = board.column - 3;
         return places;
       })},
      {"edge-skipped", &Rules::places,
       [](Spot board, const Form& form) {
         return Places{{0, 0}, {board.row - form.size.row - 1, board.column - form.size.column - 1}};
       }},
      {"square-board", &Rules::size,
       [](const Grid& board) {
         return Spot{std::min(board.rows, board.columns), std::min(board.rows, board.columns)};
       }},
  };
  for (std::size_t at = 0; at < missing_ids.size(); ++at) {
    const auto is_it = [at](const Form& form) { return form.picture == kForms[at].picture; };
    all.emplace_back(missing_ids[at], &Rules::forms, without(is_it, "missing-form"));
  }
  return all;
}

// The form's cells are above all others, so no other placement equals it.
Input planted(Spot size, const Form& form, Spot at, int ground, Random& random) {
  Grid board(size.row, size.column);
  for (int& value : board.cells) value = random.between(1, ground);
  for (const Spot cell : covered(form, at))
    board[cell] = ground + random.between(1, std::min(ground, kGreatestValue - ground));
  return {board};
}

Input one_winner(Random& random) {
  const Spot size{random.one_of({4, 4, 5, 6}), random.one_of({4, 4, 5, 7})};
  const Form& form = kForms[random.between(0, std::ssize(kForms) - 1)];
  const Spot at{random.edgy({0, size.row - form.size.row}), random.edgy({0, size.column - form.size.column})};
  return planted(size, form, at, random.one_of({1, 4, 40, 900}), random);
}

// Each form against all four edges, and then the largest boards. Equal values defeat pruning.
std::vector<Input> corners() {
  Random random(1);
  std::vector<Input> inputs;
  const auto plant_last = [&](Spot size, const Form& form, int ground) {
    inputs.push_back(
        planted(size, form, {size.row - form.size.row, size.column - form.size.column}, ground, random));
  };
  for (const Form& form : kForms) {
    inputs.push_back(planted({4, 4}, form, {0, 0}, 1, random));
    plant_last(inputs.size() % 4 == 1 ? Spot{4, 5} : Spot{5, 4}, form, 4);
  }
  plant_last({4, kLongestSide}, kForms[1], 900);
  plant_last({kLongestSide, 4}, kForms[0], 900);
  plant_last({kLongestSide, kLongestSide}, kForms[2], kGreatestValue - 1);
  inputs.push_back({Grid(4, 4, 1)});
  inputs.push_back({Grid(kLongestSide, kLongestSide, kGreatestValue)});
  return inputs;
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Table, Rules> defined(
      {.facts = {.slug = "tetromino",
                 .number = 14500,
                 .time = {2},
                 .memory_limit_megabytes = 512,
                 .seeks = Seeks::highest},
       .document = embedded::tetromino_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .generators =
           [] {
             return Generators<Input>{{"one-winner", Shape::Size::small, one_winner}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::tetromino
