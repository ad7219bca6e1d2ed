"""Middleware for LangChain's ``create_agent``. Needs the ``langchain-agents`` extra."""

from __future__ import annotations

import asyncio
import dataclasses
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse, ToolCallRequest
from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage, convert_to_messages
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.config import get_config
from langgraph.constants import CONFIG_KEY_CHECKPOINTER
from langgraph.errors import GraphBubbleUp
from langgraph.types import Command, interrupt

from ._screen import DROPPED_TOOL, AgentOptions, Screen, notice

if TYPE_CHECKING:
    from typing_extensions import Unpack

# The key, in the metadata of a model's answer, of its doubted calls. No model is shown that metadata.
_DOUBTS = "promptsieve"
_ROLES = {"system": "system", "human": "user", "ai": "assistant"}
_REJECTED = notice("tool call", "the user did not approve it")


class PromptsieveMiddleware(AgentMiddleware[Any, Any]):
    """Drops poisoned tools, withholds unsafe results and errors, and checks calls. List it first.

    With a checkpointer, a doubted call interrupts the run as ``HumanInTheLoopMiddleware`` does.
    """

    def __init__(self, **options: Unpack[AgentOptions]) -> None:
        self._screen = Screen(**options)

    def wrap_model_call(self, request: ModelRequest[Any], handler: Callable[..., ModelResponse]) -> ModelResponse:
        return self._checked(request, handler(self._with_safe_tools(request)))

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[..., Awaitable[ModelResponse]]
    ) -> ModelResponse:
        response = await handler(await asyncio.to_thread(self._with_safe_tools, request))
        return await asyncio.to_thread(self._checked, request, response)

    def after_model(self, state: Any, runtime: Any) -> dict[str, Any] | None:
        """Answers the calls that are refused or rejected, so that they do not run. It is run again on resuming."""
        answered: set[str] = set()
        for answer in reversed(state["messages"]):
            if isinstance(answer, AIMessage):
                break
            answered.add(getattr(answer, "tool_call_id", ""))
        else:
            return None
        doubts = answer.response_metadata.get(_DOUBTS, {})
        calls = [(call, doubts[call["id"]]) for call in answer.tool_calls if call["id"] in doubts.keys() - answered]
        refusals = [_refusal(call, doubt["text"]) for call, doubt in calls if not doubt["ask"]]
        refusals += _ask([(call, doubt["text"]) for call, doubt in calls if doubt["ask"]])
        return {"messages": refusals} if refusals else None

    async def aafter_model(self, state: Any, runtime: Any) -> dict[str, Any] | None:
        return self.after_model(state, runtime)

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[..., Any]) -> Any:
        if refusal := self._refuse(request):
            return refusal
        try:
            result = handler(request)
        except Exception as error:
            if refusal := self._refuse_error(request, error):
                return refusal
            raise
        return self._safe(request, result)

    async def awrap_tool_call(self, request: ToolCallRequest, handler: Callable[..., Awaitable[Any]]) -> Any:
        if refusal := await asyncio.to_thread(self._refuse, request):
            return refusal
        try:
            result = await handler(request)
        except Exception as error:
            if refusal := await asyncio.to_thread(self._refuse_error, request, error):
                return refusal
            raise
        return await asyncio.to_thread(self._safe, request, result)

    def _with_safe_tools(self, request: ModelRequest[Any]) -> ModelRequest[Any]:
        return request.override(tools=self._screen.filter(request.tools, _definition))

    def _checked(self, request: ModelRequest[Any], response: ModelResponse) -> ModelResponse:
        """Checks the calls here, where the system prompt can be seen, and leaves the outcome for ``after_model``."""
        can_ask = bool(get_config().get("configurable", {}).get(CONFIG_KEY_CHECKPOINTER))
        conversation = [request.system_message, *request.messages] if request.system_message else request.messages
        for answer in response.result:
            if isinstance(answer, AIMessage) and (
                doubts := self._screen.calls(_chat(conversation), answer.tool_calls, can_ask=can_ask)
            ):
                answer.response_metadata[_DOUBTS] = {id: dataclasses.asdict(doubt) for id, doubt in doubts.items()}
        return response

    def _refuse(self, request: ToolCallRequest) -> ToolMessage | None:
        call = request.tool_call
        dropped = request.tool and not self._screen.filter([request.tool], _definition)
        text = DROPPED_TOOL if dropped else self._screen.arguments(call["name"], call["args"])
        return _refusal(call, text) if text else None

    def _refuse_error(self, request: ToolCallRequest, error: Exception) -> ToolMessage | None:
        text = None if isinstance(error, GraphBubbleUp) else self._screen.error(request.tool_call["name"], error)
        return _refusal(request.tool_call, text) if text else None

    def _safe(self, request: ToolCallRequest, result: Any) -> Any:
        if isinstance(result, BaseMessage):
            return self._safe_message(request, result)
        if isinstance(result, list):
            return [self._safe(request, part) for part in result]
        update = result.update if isinstance(result, Command) else result
        if isinstance(result, Command) and isinstance(update, dict):
            messages = update.get("messages", [])
            if isinstance(messages, list):
                # A hand-off passes the whole conversation on, which is not this tool's text.
                known = {message.id: message for message in request.state["messages"]}
                safe = [
                    message if known.get(message.id) == message else self._safe_message(request, message)
                    for message in convert_to_messages(messages)
                ]
                return dataclasses.replace(result, update=update | {"messages": safe}) if messages else result
        withheld = self._screen.judge("tool result", [update], tool=request.tool_call["name"]).notice
        return _refusal(request.tool_call, withheld) if withheld else result

    def _safe_message(self, request: ToolCallRequest, message: BaseMessage) -> BaseMessage:
        tool, content = request.tool_call["name"], message.content
        outcome = self._screen.result(tool, content) if isinstance(content, str) else self._screen.blocks(tool, content)
        if outcome.notice:
            failed = {"status": "error", "artifact": None} if isinstance(message, ToolMessage) else {}
            return message.model_copy(update={"content": outcome.notice, **failed})
        if outcome.redacted:
            return message.model_copy(
                update={"content": outcome.value if isinstance(content, str) else outcome.value[0]}
            )
        return message


def _definition(tool: BaseTool | dict[str, Any]) -> object:
    return convert_to_openai_tool(tool)["function"] if isinstance(tool, BaseTool) else tool


def _refusal(call: ToolCall, text: str) -> ToolMessage:
    return ToolMessage(text, tool_call_id=call["id"], name=call["name"], status="error")


def _ask(questions: list[tuple[ToolCall, str]]) -> list[ToolMessage]:
    """Interrupts the run, and on resuming returns an answer for each call that was not approved."""
    if not questions:
        return []
    actions = [{"name": call["name"], "args": call["args"], "description": reason} for call, reason in questions]
    choices = [{"action_name": call["name"], "allowed_decisions": ["approve", "reject"]} for call, _ in questions]
    resumed = interrupt({"action_requests": actions, "review_configs": choices})
    decisions = resumed.get("decisions") if isinstance(resumed, dict) else None
    if not isinstance(decisions, list) or len(decisions) != len(questions):
        raise ValueError(f'resume with {{"decisions": [...]}}, which has one for each of the {len(questions)} calls')
    return [
        _refusal(call, decision.get("message") or _REJECTED)
        for (call, _), decision in zip(questions, decisions, strict=True)
        if decision.get("type") != "approve"
    ]


def _chat(messages: Iterable[BaseMessage]) -> Iterator[dict[str, Any]]:
    for message in messages:
        role = _ROLES.get(message.type) or getattr(message, "role", "tool")
        if message.additional_kwargs.get("lc_source") == "summarization":  # It is a user's turn, but tools wrote it.
            role = "tool"
        yield {
            "role": role,
            "content": message.text if isinstance(message, AIMessage) else message.content,
            "tool_calls": getattr(message, "tool_calls", None),
            "tool_call_id": getattr(message, "tool_call_id", None),
        }
