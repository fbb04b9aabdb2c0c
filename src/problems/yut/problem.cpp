#include "embedded/yut_document.hpp"
#include "problems/yut/rules.hpp"

namespace bokgi::yut {
namespace {

// The rim runs anticlockwise from the bottom, and the other tracks make a cross.
constexpr Spot kSpots[kPlaces] = {{6, 6}, {6, 7}, {6, 8}, {5, 8}, {4, 8}, {3, 8}, {0, 8}, {0, 7}, {0, 6},
                                  {0, 5}, {0, 4}, {0, 3}, {0, 2}, {0, 1}, {0, 0}, {3, 0}, {6, 0}, {6, 1},
                                  {6, 2}, {6, 3}, {6, 4}, {7, 4}, {3, 7}, {3, 6}, {3, 5}, {1, 4}, {2, 4},
                                  {3, 1}, {3, 2}, {3, 3}, {3, 4}, {4, 4}, {5, 4}};
constexpr std::string_view kNames[kPieces] = {"a", "b", "c", "d"};

std::string label_of(const Cell& cell) {
  return cell.place == kStart ? "S" : cell.place == kFinish ? "F" : std::to_string(cell.score);
}

void draw_board(const Game& game, const Section& words, Scene& scene) {
  scene.board.rows = 8;
  scene.board.columns = 9;
  scene.spots.assign(std::begin(kSpots), std::end(kSpots));
  for (const Cell& cell : lay_out()) {
    scene.texts.push_back(label_of(cell));
    for (const int to : {cell.next, cell.shortcut}) {
      if (to != kStart && to != cell.place)
        scene.lines.push_back({kSpots[cell.place], kSpots[to], Line::Kind::track});
    }
  }
  for (int piece = 0; piece < kPieces; ++piece) {
    const int place = (*game.cells)[game.pieces[piece]].place;
    const bool is_picked = piece == game.picked && game.rolls_used > 0;
    if (is_picked || (place != kStart && place != kFinish))
      scene.markers.push_back(
          {kSpots[place],
           {is_picked ? Symbol::Look::actor : Symbol::Look::piece, kNames[piece], words.text("piece")}});
  }
  scene.note(words.text("waiting"), scene.values.values[kStart]);
  scene.note(words.text("total"), game.total);
  if (game.answer) scene.note(words.text("answer"), *game.answer);
}

void draw(const Shot<Game>& shot, Scene& scene) {
  const Game& game = shot.now;
  const Cells& cells = *game.cells;
  const Section& words = shot.words;
  draw_board(game, words, scene);
  if (shot.step == "start") {
    std::string rolls;
    for (const int roll : game.in->rolls) rolls += formatted(" {}", roll);
    scene.caption = words("start", rolls.substr(1));
    return;
  }
  const int from = shot.before.pieces[game.picked];
  const int roll = game.in->rolls[shot.before.rolls_used];
  const Cell& to = cells[after_move(cells, from, roll)];
  scene.lit = {static_cast<std::size_t>(to.place)};
  scene.lit_meaning = words.text("target");
  if (shot.step == "pick") {
    scene.caption = words("refused", shot.round, roll, kNames[game.picked], label_of(cells[from]));
    scene.tell(from == kFinish                                            ? words("finished")
               : scene.values.values[to.place] > 0 && to.place != kFinish ? words("taken", to.score)
                                                                          : words("barred", label_of(to)));
    return;
  }
  std::string way = label_of(cells[from]);
  scene.path = {kSpots[cells[from].place]};
  for (int steps = 1, at = from; steps <= roll && at != kFinish; ++steps) {
    at = after_move(cells, from, steps);
    way += " → " + label_of(cells[at]);
    scene.path.push_back(kSpots[cells[at].place]);
  }
  scene.caption =
      words(cells[from].shortcut != 0 ? "cuts" : "moves", shot.round, roll, kNames[game.picked], way);
  scene.tell(to.place == kFinish ? words("finishes") : words("scores", to.score));
}

// Returns the copy, which is drawn in the same place.
int duplicate(Cells& cells, int original) {
  const Cell copy = cells[original];
  cells.push_back(copy);
  return static_cast<int>(cells.size()) - 1;
}

bool first_of_that_score_is_there(const Cells& cells, const Pieces& pieces, int from, int to) {
  for (const int at : pieces) {
    if (at != from && cells[at].score == cells[to].score) return at == to;
  }
  return from == to;
}

bool that_score_is_taken(const Cells& cells, const Pieces& pieces, int from, int to) {
  return from == to || std::any_of(pieces.begin(), pieces.end(),
                                   [&](int at) { return at != from && cells[at].score == cells[to].score; });
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"finished-piece-passes", &Rules::may_leave, [](const Cell& /*cell*/) { return true; }},
      {"stuck-on-forty", &Rules::may_leave,
       around([](auto& may_leave, const Cell& cell) { return cell.place != kForty && may_leave(cell); })},
      {"same-score-blocks", &Rules::blocking, {that_score_is_taken}},
      {"twin-hides-blocker", &Rules::blocking, {first_of_that_score_is_there, /*treats_pieces_alike=*/false}},
      {"separate-forties", &Rules::board, around([](auto& board) {
         Cells cells = board();
         const int forty = duplicate(cells, kForty);
         cells[kPlaces - 1].next = forty;
         return cells;
       })},
      {"separate-tails", &Rules::board, around([](auto& board) {
         Cells cells = board();
         for (int last : {kFrom30 - 1, kMiddle - 1}) {
           for (int shared = kMiddle; shared < kPlaces; ++shared) {
             const int own = duplicate(cells, shared);
             cells[std::exchange(last, own)].next = own;
           }
         }
         return cells;
       })},
      {"middle-30-branches", &Rules::board, around([](auto& board) {
         Cells cells = board();
         for (Cell& cell : cells) cell.shortcut = cell.score == 30 ? kFrom30 : cell.shortcut;
         return cells;
       })},
  };
}

template <int... Faces>
Input rolled(Random& random) {
  Input in{std::vector<std::int32_t>(kRolls)};
  for (int& roll : in.rolls) roll = random.one_of({Faces...});
  return in;
}

// A search found these, since random rolls are hardly ever like them.
constexpr std::string_view kWasteful[] = {"5555555225", "5555522251", "5525555524", "5555555135",
                                          "5555532511", "5555534341", "5555555411", "5555555533",
                                          "5555521232", "5555511311"};
constexpr std::string_view kTwins[] = {"5355543521", "5544435524", "4453545543", "5533545515", "4345554525",
                                       "5455443521", "5434455525", "5543553512", "5544345512", "4455534512"};

// The best total turns on a blocked shortcut, or on there being no fifth piece.
constexpr std::string_view kJammed[] = {"5555151251", "3212531132", "4525255455",
                                        "5251141454", "5445555554", "5554455554"};

Input near_one_of(std::span<const std::string_view> found, Random& random) {
  Input in;
  for (const char digit : found[random.between(0, std::ssize(found) - 1)]) in.rolls.push_back(digit - '0');
  if (random.one_in(4)) in.rolls.back() = random.between(1, kHighestRoll);
  return in;
}

std::vector<Input> corners() {
  std::vector<Input> inputs = {{{5, 5, 5, 5, 5, 5, 5, 2, 2, 5}},
                               {{5, 3, 5, 5, 5, 4, 3, 5, 2, 1}},
                               {{5, 5, 5, 5, 1, 5, 1, 2, 5, 1}},
                               {{5, 4, 4, 5, 5, 5, 5, 5, 5, 4}}};
  for (int roll = 1; roll <= kHighestRoll; ++roll) inputs.push_back({std::vector(kRolls, roll)});
  return inputs;
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Game, Rules> defined(
      {.facts = {.slug = "yut",
                 .number = 17825,
                 .time = {2},
                 .memory_limit_megabytes = 512,
                 .seeks = Seeks::highest,
                 .fixed_work = kChoices},
       .document = embedded::yut_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .generators =
           [] {
             return Generators<Input>{
                 {"tiny", Shape::Size::tiny, rolled<1, 2, 3, 4, 5>},
                 {"fives", Shape::Size::tiny, rolled<1, 2, 3, 4, 5, 5, 5, 5, 5, 5, 5, 5>},
                 {"wasteful", Shape::Size::tiny,
                  +[](Random& random) { return near_one_of(kWasteful, random); }},
                 {"twins", Shape::Size::tiny, +[](Random& random) { return near_one_of(kTwins, random); }},
                 {"jammed", Shape::Size::tiny, +[](Random& random) { return near_one_of(kJammed, random); }},
                 {"max", Shape::Size::large, rolled<1, 2, 3, 4, 5>}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::yut
