"""What the game models share."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, ValidationError

from storymatrix.game.limits import MAX_NAME_CHARACTERS, TooLargeError

# pydantic's own messages speak of Python's types, which a JSON or YAML file does not have.
_IN_PLAIN_WORDS = {
    "tuple_type": "a list is needed",
    "model_type": "an object with named fields is needed",
    "too_long": "at most {max_length} items are allowed, not {actual_length}",
}


class Frozen(BaseModel):
    """An immutable model. Unknown fields are ignored, so that files written by a later version load."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, hide_input_in_errors=True, defer_build=True)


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


class Malformed(ValueError):
    """Its arguments are the reason, and then the path to the field at fault."""

    def __str__(self) -> str:
        reason, *place = map(str, self.args)
        return f"{'.'.join(place)}: {reason}" if place else reason


_Model = TypeVar("_Model", bound=BaseModel)


def validated(model: type[_Model], data: object) -> _Model:
    """Raises the `plain_error` of a fault."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise plain_error(error) from None


def plain_error(error: ValidationError) -> ValueError:
    """The first fault of a failed validation in one line, as a `TooLargeError` if it is a limit."""
    fault = error.errors(include_url=False, include_input=False)[0]
    context, wording = fault.get("ctx", {}), _IN_PLAIN_WORDS.get(fault["type"])
    cause = context.get("error")
    place = (part for part in fault["loc"] if part not in ("decision", "leaf"))
    found = Malformed(wording.format_map(context) if wording else str(cause or fault["msg"]), *place)
    return TooLargeError(str(found)) if isinstance(cause, TooLargeError) else found
