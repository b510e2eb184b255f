#!/usr/bin/env python3
"""Plays `rookbook uci` against another engine, one game at a time, and prints the score.

Needs python-chess, which is also the referee. For example:

    cargo build --release
    benches/match.py target/release/rookbook --against stockfish --elo 2000
    benches/match.py target/release/rookbook --level 2 --against-level 1 --games 20
"""

import argparse
import collections
import math
import sys

import chess
import chess.engine

Engine = chess.engine.SimpleEngine

# Each is played twice running, once with either colour.
OPENINGS = [
    "e4 e5 Nf3 Nc6 Bb5", "e4 e5 Nf3 Nc6 Bc4", "e4 e5 Nf3 Nc6 d4", "e4 e5 Nf3 Nf6", "e4 e5 Nc3",
    "e4 c5 Nf3 d6", "e4 c5 Nf3 Nc6", "e4 c5 c3", "e4 e6 d4 d5", "e4 c6 d4 d5",
    "e4 d5 exd5 Qxd5", "e4 d6 d4 Nf6", "e4 Nf6 e5 Nd5", "d4 d5 c4 e6", "d4 d5 c4 c6",
    "d4 d5 c4 dxc4", "d4 d5 Bf4", "d4 Nf6 c4 e6 Nc3 Bb4", "d4 Nf6 c4 g6", "d4 Nf6 c4 c5",
    "d4 f5", "c4 e5", "c4 c5", "Nf3 d5 g3", "b3 e5",
]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rookbook", help="the rookbook program")
    parser.add_argument("--level", type=int, default=5, help="its level (default 5)")
    other = parser.add_mutually_exclusive_group(required=True)
    other.add_argument("--against", nargs="+", metavar="WORD", help="the command that starts the other engine")
    other.add_argument("--against-level", type=int, metavar="N", help="play rookbook at another level")
    parser.add_argument("--elo", type=int, help="limit the other engine to this UCI_Elo")
    parser.add_argument("--games", type=int, default=100, help="how many (default 100)")
    parser.add_argument("--movetime", type=int, default=100, metavar="MS", help="for each move (default 100)")
    return parser.parse_args()


def play(
    engines: dict[chess.Color, Engine], opening: str, limit: chess.engine.Limit, number: int
) -> tuple[chess.Color | None, str, int]:
    """Returns the winner (None for a draw), the reason, and the number of moves."""
    board = chess.Board()
    for san in opening.split():
        board.push_san(san)
    while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
        try:
            move = engines[board.turn].play(board, limit, game=number).move
        except chess.engine.EngineTerminatedError:
            raise
        except chess.engine.EngineError as error:
            print(error, file=sys.stderr)
            move = None
        if move is None or move not in board.legal_moves:
            return not board.turn, "illegal move", board.fullmove_number
        board.push(move)
    outcome = board.outcome(claim_draw=True)
    return outcome.winner, outcome.termination.name.lower().replace("_", " "), board.fullmove_number


def match(ours: Engine, theirs: Engine, games: int, limit: chess.engine.Limit) -> None:
    results, illegal = collections.Counter(), collections.Counter()
    for number in range(games):
        side, opening = number % 2 == 0, OPENINGS[number // 2 % len(OPENINGS)]
        winner, reason, moves = play({side: ours, not side: theirs}, opening, limit, number)
        result = "drew" if winner is None else "won" if winner == side else "lost"
        results[result] += 1
        illegal[result] += reason == "illegal move"
        print(f"{number + 1:3} {result} as {chess.COLOR_NAMES[side]}, {reason}, move {moves} ({opening})", flush=True)
    score = (results["won"] + results["drew"] / 2) / games
    spread = math.sqrt(((results["won"] + results["drew"] / 4) / games - score**2) / games)
    print(f"won {results['won']}, drew {results['drew']}, lost {results['lost']}: {score:.1%} ± {1.96 * spread:.1%}")
    print(f"illegal moves: {illegal['lost']} by rookbook, {illegal['won']} by the other engine")


def main() -> None:
    args = arguments()
    rookbook = [args.rookbook, "uci"]
    start = Engine.popen_uci
    with start(rookbook) as ours, start(args.against or rookbook) as theirs:
        ours.configure({"Level": args.level})
        if args.against_level:
            theirs.configure({"Level": args.against_level})
        if args.elo:
            theirs.configure({"UCI_LimitStrength": True, "UCI_Elo": args.elo})
        print(f"{ours.id['name']} against {theirs.id['name']}, {args.movetime} ms a move", flush=True)
        match(ours, theirs, args.games, chess.engine.Limit(time=args.movetime / 1000))


if __name__ == "__main__":
    main()
