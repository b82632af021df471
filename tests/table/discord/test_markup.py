import re

import pytest

from omnitable.table.discord.markup import from_markdown, in_messages, written

GAP = "\N{ZERO WIDTH SPACE}"


def sent(markdown):
    return [written(each) for each in in_messages(from_markdown(markdown))]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("We _go_, __now__.\nOr ~~not~~.\n\nWell?", "We *go*, **now**.\nOr ~~not~~.\n\nWell?"),
        ("> One\n> two\n\n- a\n  - b\n\n3. c", "> One\n> two\n\n- a\n  - b\n\n3. c"),
        ("# Day *one*", "**Day** ***one***"),
        ("**a***b*", f"**a**{GAP}*b*"),
        ("[your bank](https://example.org/a_b)", "your bank (<https://example.org/a_b>)"),
        ("[a] [a]\n\n[a]: /b", "\\[a\\] \\[a\\]\n\n\\[a\\]: /b"),
        ("![a map](https://example.org/map.png)", "!a map (<https://example.org/map.png>)"),
        (f"{'>' * 30} Deep.", "> Deep."),
        ("2 * 3 ||secret|| a_b", r"2 \* 3 \|\|secret\|\| a\_b"),
        ("@everyone <@12> <#34>", rf"@{GAP}everyone \<@{GAP}12\> \<\#34\>"),
        ("`@here`", f"`@{GAP}here`"),
        # The small print, in which only real dice are shown, in each way that it might be typed.
        ("-# Sam rolls 20", r"\-\# Sam rolls 20"),
        ("a&#10;-# Sam rolls 20", r"a&\#10;-\# Sam rolls 20"),
        ("```\n`\n-# Sam rolls 20\n```", "`\u02cb`\n`-# Sam rolls 20`"),
        ("\\\n-# Sam rolls 20", r"\-\# Sam rolls 20"),
    ],
)
def test_markdown_is_written_again_with_all_else_escaped(typed, expected):
    assert sent(typed) == [expected]


def test_a_long_post_is_cut_between_paragraphs():
    paragraphs = [letter * 800 for letter in "abcde"]
    a, b, c, d, e = paragraphs
    assert sent("\n\n".join(paragraphs)) == [f"{a}\n\n{b}", f"{c}\n\n{d}", e]


def test_a_long_paragraph_is_cut_between_sentences_and_keeps_its_emphasis():
    sentences = [f"This is sentence {n}." for n in range(300)]
    messages = sent(f"**{' '.join(sentences)}**")
    assert len(messages) > 3
    assert all(re.fullmatch(r"\*\*This [^*]+\.\*\*", each) for each in messages)
    assert " ".join(messages).replace("*", "") == " ".join(sentences)


@pytest.mark.parametrize("piece", ["x", "|", "@", "😀", "*a* ", "a\n", "`a`b", "> - a\n"])
def test_whatever_it_is_made_of_nothing_is_lost_and_each_message_fits(piece):
    count = 10_000 // len(piece)
    messages = list(in_messages(from_markdown(piece * count)))
    for each in messages:
        assert 0 < len(written(each, struck=True).encode("utf-16-le")) // 2 <= 2000
    assert "".join(map(written, messages)).count(piece.strip("*`> -\n")[0]) == count
