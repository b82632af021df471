"""No message of pydantic's own reaches people."""

from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field, create_model

from omnitable.engine.errors import Unusable
from omnitable.files.documents import validated


class Strict(BaseModel, extra="forbid"):
    pass


@pytest.mark.parametrize(
    ("kind", "value", "message"),
    [
        (Annotated[str, Field(min_length=1)], "", "x: It cannot be empty."),
        (Annotated[str, Field(max_length=2)], "abc", "x: It may have 2 characters at most."),
        (Annotated[list[int], Field(max_length=2)], [1] * 3, "x: It may have 2 entries at most."),
        (Annotated[list[int], Field(min_length=2)], [1], "x: It needs 2 entries or more."),
        (tuple[int, int], [1, 2, 3], "x: It may have 2 entries at most."),
        (Annotated[int, Field(le=1000)], 1001, 'x: It must be 1,000 or less, but is "1001".'),
        (Annotated[float, Field(gt=0.5)], 0, 'x: It must be more than 0.5, but is "0".'),
        (
            Annotated[str, Field(pattern="^a")],
            "b",
            'x: "b" is not of the form that is needed here.',
        ),
        (Literal[1, 2], 3, 'x: "3" is not one of the choices. Choose from 1 or 2.'),
        (int | Literal["all"], {}, "x: A table is not a whole number."),
        (str, None, "x: An empty value is not text."),
        (Strict, {"y": 1}, "x.y: This is not a key here."),
        (None, 1, 'x: "1" cannot be used here.'),
    ],
)
def test_a_problem_is_in_plain_words(kind, value, message):
    with pytest.raises(Unusable) as caught:
        validated(create_model("Table", x=(kind, ...)), {"x": value})
    assert str(caught.value) == message
