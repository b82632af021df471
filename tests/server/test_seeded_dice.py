"""The browser tests rely on a seed to roll the same dice in every run."""

from support.saves import played, started, table_in


def rolls(gm):
    played(gm, url := started(gm), "roll 20d20")
    gm.post(f"{url}/chat", json={"text": "/roll 20d20"}).raise_for_status()
    return gm.get(url).json()["log"][-1], gm.get(f"{url}/chat").json()["messages"][0]["roll"]


def test_with_a_seed_a_campaign_rolls_the_same_whatever_others_have_rolled(tmp_path, monkeypatch):
    monkeypatch.setenv("OMNITABLE_DICE_SEED", "7")
    with table_in(tmp_path) as gm:
        assert rolls(gm) == rolls(gm)


def test_without_one_it_does_not(tmp_path, monkeypatch):
    monkeypatch.delenv("OMNITABLE_DICE_SEED", raising=False)
    with table_in(tmp_path) as gm:
        assert all(one != other for one, other in zip(rolls(gm), rolls(gm), strict=True))
