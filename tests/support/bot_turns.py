"""What a bot does with its turn in a staged fight."""

from omnitable.analysis.bots import suggestion
from omnitable.analysis.odds.commands import command_odds

_LAST = ("attack", "dual", "blind", "end")


def up_to_its_shot(stage, who="a"):
    """Its commands. All are played but the last, which attacks or ends the turn."""
    lines = []
    while True:
        command = suggestion(stage.fight, stage.fight.creatures[who])
        lines.append(str(command).removeprefix(f"{who}: "))
        if command.verb.name in _LAST:
            return lines
        stage.play(str(command))


def mean_damage(stage, *lines, to="b"):
    odds = command_odds(stage.fight, lines)
    assert odds.samples is None
    return float(sum(points * chance for points, chance in odds.targets[to].damage.items()))
