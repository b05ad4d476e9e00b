"""A screen is a template, and the actions that its buttons may call."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

from markupsafe import Markup

from trainer.errors import Refusal
from trainer.ui.effects import Effect
from trainer.ui.rendering import render

Method = TypeVar("Method", bound=Callable[..., Effect | None])
NOT_UNDERSTOOD = "That button is out of date. Try again."


def action(method: Method) -> Method:
    """Let the browser call this. A page can send anything, so the method checks who may."""
    method.is_action = True  # type: ignore[attr-defined]
    return method


class Screen:
    template = ""
    live = False  # True while others wait on this screen, which makes it look more often

    def context(self) -> dict[str, Any]:
        """The template's variables, beside `screen` itself."""
        return {}

    def parts(self) -> Sequence["Screen"]:
        """Screens shown inside this one. They get its actions, refreshes and ticks too."""
        return ()

    def topics(self) -> Iterable[str]:
        """The topics whose changes make this screen refresh."""
        return ()

    def refresh(self) -> None:
        """Read again whatever the screen keeps from the store."""

    def check_visitor(self) -> None:
        """Runs before every action: refuse if the visitor is no longer signed in."""

    def tick(self, present: bool) -> bool:
        """Time has passed; `present` says whether the browser is there. True repaints."""
        return False

    def clip_for(self, message: str) -> str:
        """The clip that reads a notice aloud, or "" if this screen's visitor is not read to."""
        return ""

    def render(self) -> Markup:
        return render(self.template, screen=self, **self.context())

    def with_parts(self) -> Iterator["Screen"]:
        yield self
        for part in self.parts():
            yield from part.with_parts()


def perform(screen: Screen, name: object, arguments: object) -> Effect | None:
    """Call the action that the browser named, with its arguments made to fit their types."""
    screen.check_visitor()
    if isinstance(name, str) and isinstance(arguments, dict):
        for part in screen.with_parts():
            method = getattr(type(part), name, None)
            if getattr(method, "is_action", False):
                effect: Effect | None = getattr(part, name)(**_fitted(method, arguments))
                return effect
    raise Refusal(NOT_UNDERSTOOD)


@cache
def _signature(method: Any) -> inspect.Signature:
    return inspect.signature(method, eval_str=True)


def _fitted(method: Any, arguments: dict[str, Any]) -> dict[str, Any]:
    signature = _signature(method)
    try:
        signature.bind(None, **arguments)
        kinds = {name: parameter.annotation for name, parameter in signature.parameters.items()}
        return {name: _fit(value, kinds.get(name, Any)) for name, value in arguments.items()}
    except (TypeError, ValueError, OverflowError):
        raise Refusal(NOT_UNDERSTOOD) from None


def _fit(value: Any, kind: Any) -> Any:
    if isinstance(value, str):
        value = value.encode(errors="replace").decode().replace("\0", "")  # no database takes these
    if get_origin(kind) is UnionType:
        return None if value in (None, "") else _fit(value, get_args(kind)[0])
    if get_origin(kind) is list:
        items = value if isinstance(value, list) else [value]  # a form with one box ticked
        return [_fit(item, get_args(kind)[0]) for item in items]
    if kind in (int, float) and not isinstance(value, bool):
        number = kind(value)  # a form sends its numbers as text
        if not abs(number) < 2**31 if kind is int else not abs(number) < 2**53:
            raise ValueError(value)
        return number
    if kind is Any or isinstance(value, get_origin(kind) or kind):
        return value
    raise TypeError(value)
