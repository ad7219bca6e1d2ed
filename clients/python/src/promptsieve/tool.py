"""Guards any function that an agent calls."""

from __future__ import annotations

import asyncio
import functools
import inspect
from collections.abc import Awaitable, Callable, Coroutine
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, overload

from ._requests import Kind, Options
from ._screen import CallGuardOptions, Screen
from .errors import WithheldError

if TYPE_CHECKING:
    from typing_extensions import Unpack

P = ParamSpec("P")
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


class ToolOptions(CallGuardOptions, total=False):
    """The keyword arguments of ``guard_tool``."""

    name: str
    """For ``on_unsafe``. The default is the function's name."""
    kind: Kind
    """The role of what the tool returns. The default is ``tool_output``."""
    input: Callable[..., object]
    """Is given the tool's arguments, and picks what to scan. The default is all that are data."""


@overload
def guard_tool(
    tool: Callable[P, Awaitable[T]], /, **options: Unpack[ToolOptions]
) -> Callable[P, Coroutine[Any, Any, T | str]]: ...
@overload
def guard_tool(tool: Callable[P, T], /, **options: Unpack[ToolOptions]) -> Callable[P, T | str]: ...
@overload
def guard_tool(**options: Unpack[ToolOptions]) -> Callable[[F], F]: ...
def guard_tool(tool: Callable[..., Any] | None = None, /, **options: Any) -> Callable[..., Any]:
    """Wraps a function, blocking or async, so that its arguments, result and errors are scanned.

    With unsafe arguments the tool does not run. For those, and in place of an unsafe result, the wrapper
    returns a notice for the model. An unsafe error becomes a ``WithheldError``. It is also a decorator.
    """
    if tool is None:
        return functools.partial(guard_tool, **options)
    if not callable(tool):
        raise TypeError(f"guard_tool takes a function, not {type(tool).__name__}: put it below a host's own decorator")
    if inspect.isgeneratorfunction(tool) or inspect.isasyncgenfunction(tool):
        raise TypeError("a generator cannot be guarded, as an attack may span its pieces: collect them, and return all")
    Options(kind=options.get("kind", "tool_output")).item("")  # Refuses a misspelt kind now.
    name = options.get("name") or getattr(tool, "__name__", type(tool).__name__)
    return guarded(Screen(ToolOptions, **options), tool, name, options.get("input"), options.get("kind"))


def guarded(
    screen: Screen, tool: Callable[..., Any], name: str, pick: Callable[..., object] | None, kind: Kind | None = None
) -> Callable[..., Any]:
    """``guard_tool`` for the adapters, which have a screen already."""
    is_method = next(iter(getattr(getattr(tool, "__code__", None), "co_varnames", ())), "") in ("self", "cls")
    skipped = int(is_method and not inspect.ismethod(tool))

    def refusal(args: tuple[Any, ...], kwargs: dict[str, Any]) -> str | None:
        return screen.arguments(name, pick(*args, **kwargs) if pick else [args[skipped:], kwargs])

    def shown(value: object) -> object:
        outcome = screen.result(name, value, kind)
        return outcome.notice or outcome.value

    async def finish(start: Callable[[], Awaitable[object]]) -> object:
        try:
            value = await start()
        except Exception as error:
            if not (notice := await asyncio.to_thread(screen.error, name, error)):
                raise
        else:
            return await asyncio.to_thread(shown, value)
        raise WithheldError(notice)  # Here, so that the original is not its context.

    @functools.wraps(tool)
    async def awaiting(*args: Any, **kwargs: Any) -> object:
        return await asyncio.to_thread(refusal, args, kwargs) or await finish(lambda: tool(*args, **kwargs))

    @functools.wraps(tool)
    def blocking(*args: Any, **kwargs: Any) -> object:
        if notice := refusal(args, kwargs):
            return notice
        try:
            value = tool(*args, **kwargs)
        except Exception as error:
            if not (notice := screen.error(name, error)):
                raise
        else:
            return finish(lambda: value) if inspect.isawaitable(value) else shown(value)
        raise WithheldError(notice)

    return awaiting if any(map(inspect.iscoroutinefunction, (tool, type(tool).__call__))) else blocking
