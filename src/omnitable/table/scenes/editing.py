"""The GM changes what a scene is called and how it looks and sounds, or removes it."""

from dataclasses import replace

from omnitable.engine.errors import Refused
from omnitable.engine.text.names import as_id, listed
from omnitable.table.scenes.adding import without_scenes
from omnitable.table.scenes.play import CampaignPlay
from omnitable.table.scenes.state import NO_SCENE, members


def change_scene(play: CampaignPlay, id: str, changes: dict[str, str]) -> None:
    """Its `name`, `briefing` or `backdrop`. Its id stays, since lines and links name it."""
    fight = play.fight if id == play.fight.id else play.state.scene(id).copy()
    was, scene = fight.scene.name, fight.scene
    fight.scene = replace(
        scene,
        name=changes.get("name", scene.name),
        briefing=changes.get("briefing", scene.briefing),
        backdrop=changes.get("backdrop", scene.backdrop),
    )
    if fight.scene.name != was and not fight.known.entered:
        fight.scene = replace(fight.scene, alias=as_id(fight.scene.name) or "scene")
    play.state.put(fight)
    if fight.scene.name != was:
        play.note("The GM renames {was} to {name}.", was=was, name=fight.scene.name, for_gm=True)
    else:
        play.note("The GM changes {name}.", name=was, for_gm=True)


def change_sound(play: CampaignPlay, id: str, sound: str, name: str) -> None:
    fight = play.fight if id == play.fight.id else play.state.scene(id).copy()
    fight.scene = replace(fight.scene, sound=sound, sound_name=name)
    play.state.put(fight)
    words = "The GM sets the sound of {name}." if sound else "The GM removes the sound of {name}."
    play.note(words, name=fight.scene.name, for_gm=True)


def remove_scene(play: CampaignPlay, id: str) -> None:
    state = play.state
    fight = state.scene(id)
    if there := [each.name for each in members(fight)]:
        are = "are" if there[1:] else "is"
        raise Refused(f"{listed(there)} {are} in {fight.scene.name}. Send them elsewhere first.")
    if state.followed == id:
        state.followed = next((each.id for each in state.peopled()), NO_SCENE)
        if state.followed not in state.scenes:
            state.put(without_scenes(fight.rules).fight)
    if play.fight.id == id:
        play.turn_to(state.followed)
    del state.scenes[id]
    play.note("The GM removes {name} from the campaign.", name=fight.scene.name, for_gm=True)
