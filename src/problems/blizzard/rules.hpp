#pragma once

#include "kit/definition.hpp"

namespace bokgi::blizzard {

inline constexpr int kEmpty = 0;
inline constexpr Compass kHeadings[] = {Compass::north, Compass::south, Compass::west, Compass::east};

struct Spell {
  Compass heading() const { return kHeadings[direction - 1]; }
  /// Where in the chain its cell at this distance is.
  int target(int away) const {
    constexpr int kOffsets[] = {3, -1, -3, 1};
    return 4 * away * away + kOffsets[direction - 1] * away - 1;
  }

  int direction = 0;
  int reach = 0;
};

struct Input {
  Grid board;
  std::vector<Spell> spells;
};

/// The marbles from slot 1 outwards. It has gaps only until it is packed.
using Chain = std::vector<int>;

inline Chain chain_of(const Grid& board) {
  const std::vector<Spot> way = spiral(board.rows);
  Chain chain;
  for (std::size_t slot = 1; slot < way.size() && board[way[slot]] != kEmpty; ++slot)
    chain.push_back(board[way[slot]]);
  return chain;
}

inline Grid board_of(const Chain& chain, int size) {
  const std::vector<Spot> way = spiral(size);
  Grid board(size, size);
  for (std::size_t at = 0; at < chain.size() && at + 1 < way.size(); ++at) board[way[at + 1]] = chain[at];
  return board;
}

struct Stretch {
  int first = 0;
  int end = 0;
};

using Stretches = std::vector<Stretch>;

inline void find_long_runs(const Chain& chain, Stretches& runs) {
  const auto size = static_cast<int>(chain.size());
  runs.clear();
  for (int first = 0; first + 3 < size; ++first) {
    const int colour = chain[first];
    // One test that seldom passes is much quicker than three that often do.
    if (((chain[first + 1] ^ colour) | (chain[first + 2] ^ colour) | (chain[first + 3] ^ colour)) != 0)
      continue;
    int end = first + 4;
    while (end < size && chain[end] == colour) ++end;
    runs.push_back({first, end});
    first = end - 1;
  }
}

inline void format(Format& f, Input& in) {
  const Extent size = f.size("N", in.board.rows, Bounds(3, 49).every(2));
  const Extent rounds = f.rounds("M", in.spells, {1, 100});
  f.grid("cell", in.board, size, size, {kEmpty, 3});
  if (f.checks()) {
    const Chain chain = chain_of(in.board);
    Stretches long_runs;
    find_long_runs(chain, long_runs);
    f.promise(board_of(chain, size.count) == in.board, "cell", "not-packed");
    f.promise(long_runs.empty(), "cell", "long-run");
  }
  f.records(in.spells, rounds, [&](Spell& spell) {
    f.number("d", spell.direction, {1, 4});
    f.number("s", spell.reach, {1, size.count / 2});
  });
}

struct Game {
  int slots() const { return size * size - 1; }

  int size = 0;
  Chain chain;
  int score = 0;
  // What the latest steps worked from.
  Spell spell = {};
  Stretches burst = {};
  int grown = 0;
};

inline int marbles_in(const Chain& chain) {
  return static_cast<int>(std::ssize(chain) - std::count(chain.begin(), chain.end(), kEmpty));
}

inline State state_of(const Game& game) {
  return grid_state(board_of(game.chain, game.size),
                    {{"marbles", {{marbles_in(game.chain)}}}, {"score", {{game.score}}}});
}

struct Rules {
  Rule<void(Game&)> shoot = [](Game& game) {
    for (int away = 1; away <= game.spell.reach && game.spell.target(away) < std::ssize(game.chain); ++away)
      game.chain[game.spell.target(away)] = kEmpty;
  };
  Rule<void(const Chain&, Stretches&)> find_bursts = find_long_runs;
  int most_waves = INT32_MAX;
  /// Each run as its length and its colour.
  Rule<void(const Chain&, Chain&)> describe = [](const Chain& chain, Chain& pairs) {
    pairs.resize(2 * chain.size());
    std::size_t done = 0;
    int length = 0;
    // Every marble rewrites its run's pair, which spares a branch that could not be predicted.
    for (std::size_t at = 0; at < chain.size(); ++at) {
      pairs[done] = ++length;
      pairs[done + 1] = chain[at];
      const int ends_run = at + 1 == chain.size() || chain[at + 1] != chain[at] ? 1 : 0;
      done += 2 * ends_run;
      length *= 1 - ends_run;
    }
    pairs.resize(done);
  };
  Rule<int(const Game&)> room = [](const Game& game) { return game.slots(); };
};

inline void pack(Game& game, Run<Game>& run) {
  const bool slides = run.is_observed() && !std::is_partitioned(game.chain.begin(), game.chain.end(),
                                                                [](int marble) { return marble != kEmpty; });
  std::erase(game.chain, kEmpty);
  run.count(game.slots());
  if (slides) run.step("pack", game);
}

/// Returns whether anything did.
inline bool burst(const Rules& rules, Game& game, Run<Game>& run) {
  rules.find_bursts(game.chain, game.burst);
  run.count(game.slots());
  if (game.burst.empty()) return false;
  for (const auto [first, end] : game.burst) {
    game.score += game.chain[first] * (end - first);
    std::fill(game.chain.begin() + first, game.chain.begin() + end, kEmpty);
  }
  run.step("burst", game);
  return true;
}

inline Outcome play(const Rules& rules, const Input& in, Run<Game>& run) {
  Game game{in.board.rows, chain_of(in.board)};
  Chain pairs;
  run.step("start", game);
  for (const Spell spell : in.spells) {
    run.next_round();
    game.spell = spell;
    rules.shoot(game);
    run.step("shoot", game);
    pack(game, run);
    for (int wave = 0; wave < rules.most_waves && burst(rules, game, run); ++wave) pack(game, run);
    rules.describe(game.chain, pairs);
    game.grown = static_cast<int>(pairs.size());
    game.chain.assign(pairs.begin(), pairs.begin() + std::min(game.grown, rules.room(game)));
    run.count(game.slots());
    run.step("regrow", game);
  }
  return answer(game.score);
}

}  // namespace bokgi::blizzard
