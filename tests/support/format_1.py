"""What is compared between a campaign of format 1 as it was and as it opens now."""

from random import Random


class SameFaces(Random):
    """A d20 is always 12, a d8 5, a d6 4 and a d4 3, in whatever order they are rolled."""

    def random(self):
        return 0.57


def state_of(view):
    """A view's state as flat facts, such as `"guard hp": 21`."""
    facts = {key: view[key] for key in ("round", "active", "order", "waiting_for")}
    facts["asked"] = view["question"] and view["question"]["who"]
    facts["map"] = "\n".join(view["map"]["rows"])
    facts["zones"] = sorted(" ".join(sorted(each["squares"])) for each in view["map"]["zones"])
    facts["creatures"] = sorted(view["combatants"])
    for id, creature in view["combatants"].items():
        facts |= {f"{id} {key}": value for key, value in creature["values"].items()}
        facts |= {f"{id} {key}": creature[key] for key in ("name", "team", "at", "hidden")}
        facts[f"{id} statuses"] = sorted(creature["statuses"])
    return facts


def changes(before, after):
    return {key: value for key, value in after.items() if before.get(key) != value}


def log_of(view):
    """Each entry's sentence, and its working."""
    return [
        [each["text"], each["undone"], [_step(step) for step in each["working"]]]
        for each in view["log"]
    ]


def _step(step):
    terms = [f"{term['source']} {term['amount']}" for term in step["terms"]]
    faces = [str(die["face"]) for die in step["dice"]]
    return " | ".join([step["label"], step["notation"], *faces, *terms, str(step["total"])])


def papers_of(get):
    """What one key reads outside the fight. `get` gives one of the campaign's routes."""

    def only(route, name, *keys):
        return [[each[key] for key in keys] for each in get(route).json()[name]]

    return {
        "chat": only("/chat", "messages", "text"),
        "calls": only("/calls", "calls", "label", "about"),
        "party": only("/party", "members", "id", "level", "credits", "belongings"),
    }
