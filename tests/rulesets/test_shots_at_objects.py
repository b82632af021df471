"""An object has no head or limbs to shoot at."""

from support.games import three_in

ROOM = {"map": {"grid": "......\n" * 3}, "a": {"at": "A2"}, "b": {"at": "C3"}, "c": {"at": "F2"}}
TANK = {"objects": {"tank": {"at": "C1", "health": 90}}}


def test_a_natural_20_is_a_plain_hit_in_action_points():
    gun = {"weapons": {"gun": {"damage": "1d6"}}}
    stage = three_in("action-points", **ROOM | TANK | gun).play("a: attack tank dice=20,4")
    assert stage["tank"]["vitals"] == 90 - 4
    assert "headshot" not in " ".join(stage.log)


def test_no_shot_is_called_at_one_in_legends():
    stage = three_in("legends", **ROOM | TANK)
    stage.refuses("a: attack tank head", "An object has no head.")
    stage.refuses("a: attack tank leg", "An object has no leg.")
    assert "tank" not in str(stage.offer("a", "Head shot").targets)
