"""Random legal play, from offers alone. It drives the conformance suite and the benchmark."""

from random import Random

from omnitable.engine.commands.command import Command
from omnitable.engine.commands.offers import Offer
from omnitable.engine.state.fight import AnyCreature, AnyFight

# Even random players shoot more than they fidget; without that, few fights would end.
_WEIGHTS = {"start": 0.5, "attack": 6.0, "power": 3.0, "move": 2.0, "other": 0.5, "end": 0.5}
_TRIES = 6


def random_command(fight: AnyFight, rng: Random) -> Command:
    me = rng.choice(fight.rules.active(fight))
    offers = list(fight.rules.offers(fight, me))
    offers.sort(key=lambda offer: rng.expovariate(_WEIGHTS[offer.group]))
    for offer in offers:
        if not offer.pointless and (command := legal_use(fight, me, offer, rng)):
            return command
    raise AssertionError(f"{me.id} has no open offer, not even to end its turn")


def legal_use(fight: AnyFight, me: AnyCreature | None, offer: Offer, rng: Random) -> Command | None:
    targets: list[object] = list(offer.targets.find()) if offer.targets else [None]
    targets = [each for each in targets if not getattr(each, "aside", None)]
    for target in rng.sample(targets, min(len(targets), _TRIES)):
        command = offer.command(me, target)
        if command.refusal(fight):
            continue
        numbers = {
            ask.name: rng.randint(ask.least, ask.most)
            for ask in offer.asks
            if ask.least is not None and ask.most is not None and ask.least < ask.most
        }
        varied = Command(me, offer.verb, {**command.arguments, **numbers})
        return varied if numbers and not varied.refusal(fight) else command
    return None
