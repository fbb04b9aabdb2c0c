#pragma once

#include "kit/definition.hpp"

namespace bokgi::cube {

enum Face { kUp, kDown, kFront, kBack, kLeft, kRight, kFaces };

inline constexpr std::string_view kColours = "wyrogb";  ///< Of the solved faces.
inline constexpr std::string_view kTurnWords[] = {"U+", "U-", "D+", "D-", "F+", "F-",
                                                  "B+", "B-", "L+", "L-", "R+", "R-"};

constexpr int face_of(int turn) {
  return turn / 2;
}

struct Scramble {
  std::vector<int> turns;  ///< Each as its index in kTurnWords.
};

struct Input {
  std::vector<Scramble> scrambles;
};

inline void format(Format& f, Input& in) {
  f.records(in.scrambles, f.length("T", in.scrambles, {1, 100}), [&](Scramble& scramble) {
    f.words("turn", scramble.turns, f.length("n", scramble.turns, {1, 1000}), kTurnWords);
  });
}

/// Nine for each face, row by row.
using Stickers = std::array<int, 9 * kFaces>;

constexpr Stickers solved() {
  Stickers stickers = {};
  for (int at = 0; at < 9 * kFaces; ++at) stickers[at] = at / 9;
  return stickers;
}

/// Three stickers of one face that touch the face being turned.
struct Strip {
  Face face = kUp;
  std::array<int, 3> stickers = {};
};

using Ring = std::array<Strip, 4>;

/// Round each face, in the order in which a clockwise turn passes them on.
inline constexpr Ring kRings[] = {
    {{{kFront, {0, 1, 2}}, {kLeft, {0, 1, 2}}, {kBack, {0, 1, 2}}, {kRight, {0, 1, 2}}}},
    {{{kFront, {6, 7, 8}}, {kRight, {6, 7, 8}}, {kBack, {6, 7, 8}}, {kLeft, {6, 7, 8}}}},
    {{{kUp, {6, 7, 8}}, {kRight, {0, 3, 6}}, {kDown, {2, 1, 0}}, {kLeft, {8, 5, 2}}}},
    {{{kUp, {2, 1, 0}}, {kLeft, {0, 3, 6}}, {kDown, {6, 7, 8}}, {kRight, {8, 5, 2}}}},
    {{{kUp, {0, 3, 6}}, {kFront, {0, 3, 6}}, {kDown, {0, 3, 6}}, {kBack, {8, 5, 2}}}},
    {{{kUp, {8, 5, 2}}, {kBack, {0, 3, 6}}, {kDown, {8, 5, 2}}, {kFront, {8, 5, 2}}}}};

/// Four places. The sticker on each moves to the next, and the last to the first.
using Cycle = std::array<int, 4>;

struct Turn {
  void apply_to(Stickers& stickers) const {
    for (const auto [a, b, c, d] : cycles)
      stickers[a] =
          std::exchange(stickers[d], std::exchange(stickers[c], std::exchange(stickers[b], stickers[a])));
  }

  int word = 0;
  bool is_clockwise = true;
  std::array<Cycle, 5> cycles = {};  ///< Three of the ring, and two of the face.
};

struct Cube {
  Stickers stickers = solved();
  int scramble = 0;  ///< From 1.
  const Turn* turn = nullptr;
  std::array<int, 9> printed = {};
};

inline State state_of(const Cube& cube) {
  return {{{cube.stickers.begin(), cube.stickers.end()}},
          {{"printed", {{cube.printed.begin(), cube.printed.end()}}}},
          kFaces,
          9};
}

struct Rules {
  Rule<void(Cube&)> reset = [](Cube& cube) { cube.stickers = solved(); };
  Rule<bool(int)> is_clockwise = [](int word) { return kTurnWords[word][1] == '+'; };
  /// How a clockwise turn moves the corners and the edges of the face itself.
  std::array<Cycle, 2> spin = {{{0, 2, 8, 6}, {1, 5, 7, 3}}};
  Rule<Ring(int)> ring = [](int face) { return kRings[face]; };
  std::array<int, 3> printed_rows = {0, 1, 2};
};

inline Turn turn_of(const Rules& rules, int word) {
  Turn turn{word, rules.is_clockwise(word)};
  const Ring ring = rules.ring(face_of(word));
  for (int quarter = 0; quarter < 4; ++quarter) {
    const int place = turn.is_clockwise ? quarter : 3 - quarter;
    for (int at = 0; at < 3; ++at)
      turn.cycles[at][place] = 9 * ring[quarter].face + ring[quarter].stickers[at];
    for (int at = 0; at < 2; ++at) turn.cycles[3 + at][place] = 9 * face_of(word) + rules.spin[at][quarter];
  }
  return turn;
}

/// The three rows, with this between them.
inline std::string printed_text(const Cube& cube, char separator) {
  std::string text;
  for (int at = 0; at < 9; ++at) {
    if (at == 3 || at == 6) text += separator;
    text += kColours[cube.printed[at]];
  }
  return text;
}

inline Outcome play(const Rules& rules, const Input& in, Run<Cube>& run) {
  std::array<Turn, std::size(kTurnWords)> turns;
  for (int word = 0; word < std::ssize(turns); ++word) turns[word] = turn_of(rules, word);
  Outcome outcome;
  Cube cube;
  run.step("start", cube);
  for (const Scramble& scramble : in.scrambles) {
    run.next_round();
    rules.reset(cube);
    if (++cube.scramble > 1) run.step("reset", cube);
    for (std::size_t at = 0; at < scramble.turns.size(); ++at) {
      if (at > 0) run.next_round();
      cube.turn = &turns[scramble.turns[at]];
      cube.turn->apply_to(cube.stickers);
      run.step("turn", cube);
    }
    run.count(20 * std::ssize(scramble.turns));
    for (int at = 0; at < 9; ++at) cube.printed[at] = cube.stickers[3 * rules.printed_rows[at / 3] + at % 3];
    outcome.answer += (cube.scramble > 1 ? "\n" : "") + printed_text(cube, '\n');
    run.step("show", cube);
  }
  return outcome;
}

}  // namespace bokgi::cube
