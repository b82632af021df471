"""Playing at a prompt, with history, completion and help."""

from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from omnitable.cli.drawing import Screen
from omnitable.engine.commands.lines import GM, without_comment
from omnitable.engine.commands.walking import verbs_of
from omnitable.engine.errors import Refused
from omnitable.engine.text.names import hint
from omnitable.engine.text.printable import printable
from omnitable.table.play.campaign import Campaign
from omnitable.table.scenes.verbs import VERBS as SCENE_VERBS
from omnitable.table.views.campaign import campaign_view
from omnitable.table.views.completions import TABLE_VERBS, completions

_OWN_WORDS = {
    "look": "Draw the map and everyone’s bars.",
    "offers": "List what can be done now, with its cost and targets.",
    "scenes": "List the scenes, who is in each, and who sits out.",
    "help [COMMAND]": "List the commands, or explain one.",
    "roll DICE": "Roll any dice, such as 2d6+1.",
    "quit": "Leave. A fight in the terminal is not saved.",
}


class _LineCompleter(Completer):
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        line = _with_speaker(self._campaign, typed)
        found = [(each.line, each) for each in completions(self._campaign, typed)]
        if line != typed:
            added = len(line) - len(typed)
            found += [(each.line[added:], each) for each in completions(self._campaign, line)]
        for whole, each in found:
            yield Completion(whole, -len(typed), each.word, printable(each.help))


def play_at_prompt(campaign: Campaign) -> None:
    screen = Screen()
    session: PromptSession[str] = PromptSession(completer=_LineCompleter(campaign))
    screen.say(campaign.fight.scene.briefing)
    read = _catch_up(campaign, screen, 0)
    screen.say('Type "help" for the commands, or "offers" for what can be done now.', "dim")
    while True:
        try:
            text = without_comment(session.prompt(f"{_speaker(campaign) or ''}> "))
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        match text.lower().split():
            case []:
                pass
            case ["quit" | "exit"]:
                return
            case ["look" | "map"]:
                screen.fight(campaign_view(campaign), in_full=True)
            case ["offers"]:
                screen.offers(campaign_view(campaign))
            case ["scenes" | "bench"]:
                screen.scenes(campaign.state)
            case ["help" | "?", *words]:
                _help(campaign, screen, " ".join(words))
            case _:
                scene = campaign.fight.id
                try:
                    campaign.play(_with_speaker(campaign, text))
                except Refused as refusal:
                    screen.say(str(refusal), "red")
                else:
                    read = _catch_up(campaign, screen, read)
                    if campaign.fight.id != scene and campaign.fight.scene.briefing:
                        screen.say(campaign.fight.scene.briefing)


def _speaker(campaign: Campaign) -> str | None:
    """Whose line it must be, if only one creature can speak."""
    if campaign.pause:
        return campaign.pause.question.who
    active = campaign.rules.active(campaign.fight)
    return active[0].id if len(active) == 1 else None


def _with_speaker(campaign: Campaign, text: str) -> str:
    word, own = text.lower().partition(" ")[0], {verb.name for verb in campaign.rules.verbs}
    for_gm = {*TABLE_VERBS, *(verb.name for verb in SCENE_VERBS)} - own
    who = GM if word in for_gm else _speaker(campaign)
    if ":" in text or text.lower().startswith("roll ") or not who:
        return text
    return f"{who}: {text}"


def _catch_up(campaign: Campaign, screen: Screen, read: int) -> int:
    """Print the entries after the last one read, then the question or the fight."""
    view = campaign_view(campaign)
    if view.question:
        screen.say(view.question.text, "bold")
        screen.table((each.value, each.label) for each in view.question.answers)
        return read  # what the waiting command has done so far is printed when it is whole
    screen.log(entry for entry in view.log if entry.number > read)
    screen.fight(view)
    return view.log[-1].number


def _help(campaign: Campaign, screen: Screen, word: str) -> None:
    rules = campaign.rules
    verbs = [("", verb) for verb in verbs_of(rules)]
    verbs += [("gm: ", verb) for verb in (*rules.gm_verbs, *SCENE_VERBS)]
    if found := [(who + verb.usage, verb.help) for who, verb in verbs if verb.name == word]:
        screen.table(found)
    elif word:
        screen.say(f'There is no command "{word}".{hint(word, (v.name for _, v in verbs))}', "red")
    else:
        screen.say("A line is WHO: COMMAND. WHO can be left out when the prompt shows it.")
        screen.say("dice=15,3,4 after a command gives faces rolled by hand. Tab completes.")
        screen.table((who + verb.name, verb.help) for who, verb in verbs)
        screen.table((f"gm: {name}", text) for name, text in TABLE_VERBS.items())
        screen.table(_OWN_WORDS.items())
