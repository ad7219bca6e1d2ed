"""A capability for Pydantic AI's agents. Needs the ``pydantic-ai`` extra."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any, get_args

from pydantic_ai import DeferredToolRequests, RunContext
from pydantic_ai.capabilities import AbstractCapability, HandleDeferredToolCalls
from pydantic_ai.exceptions import ApprovalRequired, CallDeferred, RunCancelled
from pydantic_ai.messages import (
    BaseToolCallPart,
    BaseToolReturnPart,
    BinaryContent,
    ModelResponse,
    SystemPromptPart,
    TextContent,
    ToolCallPart,
    ToolReturn,
    UserPromptPart,
)
from pydantic_ai.tools import ToolDefinition

from ._screen import AgentOptions, Screen

if TYPE_CHECKING:
    from typing_extensions import Unpack


class PromptsieveCapability(AbstractCapability[Any]):
    """Drops poisoned tools, withholds unsafe results and errors, and checks calls.

    If the agent can defer calls, a doubted one needs approval, and its metadata has the reason as ``promptsieve``.
    """

    def __init__(self, **options: Unpack[AgentOptions]) -> None:
        self._screen = Screen(**options)

    @classmethod
    def get_serialization_name(cls) -> None:
        return None

    async def prepare_tools(self, ctx: RunContext[Any], tool_defs: list[ToolDefinition]) -> list[ToolDefinition]:
        return await asyncio.to_thread(self._screen.filter, tool_defs, _definition)

    async def wrap_tool_execute(
        self,
        ctx: RunContext[Any],
        *,
        call: ToolCallPart,
        tool_def: ToolDefinition,
        args: dict[str, Any],
        handler: Callable[[dict[str, Any]], Awaitable[Any]],
    ) -> Any:
        if refusal := await asyncio.to_thread(self._refuse, ctx, call, args):
            return refusal
        try:
            result = await handler(args)
        except (ApprovalRequired, CallDeferred, RunCancelled):
            raise
        except Exception as error:
            if refusal := await asyncio.to_thread(self._screen.error, call.tool_name, error):
                return refusal
            raise
        return await asyncio.to_thread(self._safe, call.tool_name, result)

    def _refuse(self, ctx: RunContext[Any], call: ToolCallPart, args: dict[str, Any]) -> str | None:
        if refusal := self._screen.arguments(call.tool_name, args):
            return refusal
        if ctx.tool_call_approved:
            return None
        doubt = self._screen.calls(_chat(ctx, call), [_call(call)], can_ask=_can_defer(ctx)).get(call.tool_call_id)
        if doubt and doubt.ask:
            raise ApprovalRequired({"promptsieve": doubt.text})
        return doubt.text if doubt else None

    def _safe(self, tool: str, result: Any) -> Any:
        rich = isinstance(result, ToolReturn)
        value, content = (result.return_value, _items(result.content)) if rich else (result, [])
        if files := [item for item in _items(value) if isinstance(item, BinaryContent)]:
            value = [item for item in _items(value) if not isinstance(item, BinaryContent)]
        blocks = list(map(_block, content + files))
        outcome = self._screen.blocks(tool, blocks, value)
        if not outcome.redacted:
            return outcome.notice or result
        safe_blocks, value = outcome.value
        if safe_blocks is not blocks:
            content = [safe_blocks[0]["text"], *(item for item in content if not isinstance(item, str | TextContent))]
        value = [*value, *files] if files else value
        return replace(result, return_value=value, content=content or None) if rich else value


def _definition(tool: ToolDefinition) -> object:
    schemas = tool.parameters_json_schema, tool.return_schema
    return {"name": tool.name, "description": tool.description, "schemas": schemas}


def _items(value: object) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]


def _block(item: object) -> object:
    if isinstance(item, BinaryContent):
        return {"type": "file", "media_type": item.media_type, "data": item.data}
    return item.content if isinstance(item, TextContent) else item


def _call(part: BaseToolCallPart) -> dict[str, Any]:
    return {"id": part.tool_call_id, "name": part.tool_name, "arguments": part.args}


def _can_defer(ctx: RunContext[Any]) -> bool:
    def includes(output: object) -> bool:
        members = output if isinstance(output, list | tuple) else get_args(output)
        return output is DeferredToolRequests or any(map(includes, members))

    handlers = (isinstance(capability, HandleDeferredToolCalls) for capability in ctx.capabilities.values())
    return any(handlers) or (ctx.agent is not None and includes(ctx.agent.output_type))


def _chat(ctx: RunContext[Any], proposed: ToolCallPart) -> Iterator[dict[str, Any]]:
    """Yields the conversation before the answer that proposed a call."""
    answers = [i for i, message in enumerate(ctx.messages) if proposed.tool_call_id in _call_ids(message.parts)]
    instructions = None
    for message in ctx.messages[: max(answers, default=None)]:
        if not isinstance(message, ModelResponse) and message.instructions not in (None, instructions):
            instructions = message.instructions
            yield {"role": "system", "content": instructions}
        follows_tool = False
        for part in message.parts:
            if isinstance(part, BaseToolCallPart):
                yield {"role": "assistant", "tool_calls": [_call(part)]}
            elif isinstance(part, BaseToolReturnPart):
                follows_tool = True
                content = [part.model_response_str(wrap_if_error=False), *map(_block, part.files)]
                yield {"role": "tool", "tool_call_id": part.tool_call_id, "content": content}
            elif isinstance(part, SystemPromptPart):
                yield {"role": "system", "content": part.content}
            elif isinstance(part, UserPromptPart):
                # The content of a ToolReturn is kept as if the user had written it.
                role = "tool" if follows_tool and part.content != ctx.prompt else "user"
                yield {"role": role, "content": list(map(_block, _items(part.content)))}
            elif not isinstance(message, ModelResponse) and (other := getattr(part, "content", None)):
                yield {"role": "tool", "content": list(map(_block, _items(other)))}


def _call_ids(parts: Iterable[object]) -> list[str]:
    return [part.tool_call_id for part in parts if isinstance(part, ToolCallPart)]
