from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

from omnitable.rulesets import GAMES

OF_THE_GAMES = ("rules", "odds", "bots", "simulator", "memory", "verdict", "balance", "peers")
OF_THE_TABLE = ("table", "maps", "fog", "walks", "campaign", "year", "story", "scale", "startup")

if __name__ == "__main__":
    parser = ArgumentParser("python -m benchmarks")
    parser.add_argument("name", choices=(*OF_THE_GAMES, *OF_THE_TABLE, "neighbours"))
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--fights", type=int, help="in place of the benchmark's own number")
    parser.add_argument("--map", type=Path, help="a Universal VTT file, for table, maps and fog")
    parser.add_argument("--rows", nargs="+", default=(), help="of neighbours, in place of all")
    asked = parser.parse_args()
    if asked.map and asked.name not in ("table", "maps", "fog"):
        parser.error("only table, maps and fog take --map")
    benchmark = import_module(f"benchmarks.{asked.name}")
    print(benchmark.__doc__)
    if asked.name == "neighbours":
        benchmark.run(asked.rows)
    else:
        benchmark.run(asked.games, asked.fights or benchmark.FIGHTS, *filter(None, [asked.map]))
