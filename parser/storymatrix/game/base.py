"""What the game models share."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints

from storymatrix.game.limits import MAX_NAME_CHARACTERS, TooLargeError


class Frozen(BaseModel):
    """An immutable model. Unknown fields are ignored, so that files written by a later version load."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, hide_input_in_errors=True)


def _usable(name: str) -> str:
    if len(name) > MAX_NAME_CHARACTERS:
        raise TooLargeError(f"a name may have at most {MAX_NAME_CHARACTERS:,} characters")
    if not name.strip():
        raise ValueError("a name cannot be blank")
    return name


Name = Annotated[str, StringConstraints(min_length=1), AfterValidator(_usable)]


def require_distinct(names: Iterable[str], what: str) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"{what} must have different names, but {name!r} appears {count} times")
