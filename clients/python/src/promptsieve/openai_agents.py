"""Guards an agent of the OpenAI Agents SDK. Needs the ``openai-agents`` extra."""

from __future__ import annotations

import asyncio
import copy
import inspect
import weakref
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from agents import (
    Agent,
    AgentHooks,
    CustomTool,
    FunctionTool,
    ItemHelpers,
    LocalShellTool,
    ModelResponse,
    RunContextWrapper,
    ShellTool,
    Tool,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrail,
    ToolInputGuardrailData,
    ToolOutputGuardrail,
    ToolOutputGuardrailData,
)
from agents.lifecycle import AgentHooksBase

from . import _blocks
from ._screen import AgentOptions, Doubt, Screen
from ._serialize import as_json
from .tool import guarded

if TYPE_CHECKING:
    from typing_extensions import Unpack

A = TypeVar("A", bound=Agent[Any])


def guard_agent(agent: A, **options: Unpack[AgentOptions]) -> A:
    """Guards an agent in place, with its clones and the agents that it hands off to, and returns it.

    Poisoned tools are dropped, those of MCP servers included, and unsafe results are withheld. A doubted call
    interrupts the run for approval, as one with ``needs_approval`` does.
    """
    if not isinstance(agent, Agent):
        raise TypeError(f"guard_agent takes an Agent, not {type(agent).__name__}")
    _guard(agent, Screen(**options))
    return agent


def approval_reason(context: RunContextWrapper[Any], call_id: str | None) -> str | None:
    """Returns why a call is asked about, given a result's ``context_wrapper``. Show it to a person, never a model."""
    doubt = _run(context).doubts.get(call_id or "")
    return doubt.text if doubt and doubt.ask else None


def _guard(agent: Agent[Any], screen: Screen) -> None:
    # A class of its own, because a clone keeps only the class and the fields.
    bases = (type(agent),) if isinstance(agent, _Guarded) else (_Guarded, type(agent))
    agent.__class__ = type(type(agent).__name__, bases, {"_screen": screen, "_shells": {}})
    for handoff in agent.handoffs:
        target = getattr(handoff, "_agent_ref", None)  # If it names none, on_handoff guards the one that it reaches.
        _guard_next(target() if target else handoff, screen)


def _guard_next(agent: object, screen: Screen) -> None:
    """Guards the target of a hand-off, unless it has options of its own."""
    if isinstance(agent, Agent) and not isinstance(agent, _Guarded):
        _guard(agent, screen)


@dataclass
class _Run:
    """What is known of one run, which may pass through several agents."""

    items: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The conversation, by each item's JSON. Where a provider keeps it, a turn's input has only what is new."""
    tools: list[weakref.ref[FunctionTool]] = field(default_factory=list)
    """This turn's copies. They are held weakly, as they may hold the run's context."""
    doubts: dict[str, Doubt | None] = field(default_factory=dict)
    """For each call that was checked."""

    def add(self, items: Iterable[Any]) -> None:
        self.items |= {as_json(item, lenient=True): item for item in items}

    def refusal(self, call_id: str) -> str | None:
        doubt = self.doubts.get(call_id)
        return doubt.text if doubt and not doubt.ask else None


_runs: weakref.WeakKeyDictionary[RunContextWrapper[Any], _Run] = weakref.WeakKeyDictionary()


def _run(context: RunContextWrapper[Any]) -> _Run:
    return _runs.setdefault(context, _Run())


class _Guarded(Agent[Any]):
    """What a guarded agent does differently."""

    _screen: Screen
    _shells: dict[int, tuple[Tool, Tool]]
    """Each shell tool and its copy, by the first's id. A resumed run must find the very tool that it left."""

    @property
    def hooks(self) -> AgentHooks[Any]:
        return _Hooks(self._screen, vars(self)["hooks"])

    @hooks.setter
    def hooks(self, hooks: AgentHooks[Any] | None) -> None:
        vars(self)["hooks"] = hooks._own if isinstance(hooks, _Hooks) else hooks

    async def get_all_tools(self, run_context: RunContextWrapper[Any]) -> list[Tool]:
        offered = await super().get_all_tools(run_context)
        run = _run(run_context)
        tools = [self._copy(tool, run) for tool in await asyncio.to_thread(self._screen.filter, offered, _definition)]
        run.tools = [weakref.ref(tool) for tool in tools if isinstance(tool, FunctionTool)]
        return tools

    def _copy(self, tool: Tool, run: _Run) -> Tool:
        screen = self._screen
        if isinstance(tool, FunctionTool):
            return _guard_function(screen, copy.copy(tool), run)
        if isinstance(tool, CustomTool):
            custom, invoke = copy.copy(tool), guarded(screen, tool.on_invoke_tool, tool.name, lambda _, text: text)
            custom.on_invoke_tool = lambda context, text: run.refusal(context.tool_call_id) or invoke(context, text)
            custom.needs_approval = _approval(screen, tool.needs_approval)
            return custom
        if isinstance(tool, ShellTool | LocalShellTool) and tool.executor:
            if id(tool) not in self._shells:
                self._shells[id(tool)] = tool, _guard_shell(screen, copy.copy(tool))
            return self._shells[id(tool)][1]
        return tool


def _guard_function(screen: Screen, tool: FunctionTool, run: _Run) -> FunctionTool:
    async def before(data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
        call = data.context
        refusal = run.refusal(call.tool_call_id)
        return _decision(refusal or await asyncio.to_thread(screen.arguments, call.tool_name, call.tool_arguments))

    async def after(data: ToolOutputGuardrailData) -> ToolGuardrailFunctionOutput:
        return _decision(await asyncio.to_thread(_replacement, screen, data))

    # Last, so that the tool's own guardrails see what they did before.
    tool.tool_input_guardrails = [*(tool.tool_input_guardrails or ()), ToolInputGuardrail(before, "promptsieve")]
    tool.tool_output_guardrails = [*(tool.tool_output_guardrails or ()), ToolOutputGuardrail(after, "promptsieve")]
    return tool


def _guard_shell(screen: Screen, tool: Any) -> Any:
    execute = guarded(screen, tool.executor, tool.name, lambda request: vars(request.data.action))
    if isinstance(tool, ShellTool):
        tool.needs_approval = _approval(screen, tool.needs_approval)
    tool.executor = lambda request: _run(request.ctx_wrapper).refusal(request.data.call_id) or execute(request)
    return tool


def _decision(replacement: str | None) -> ToolGuardrailFunctionOutput:
    if replacement is None:
        return ToolGuardrailFunctionOutput.allow()
    return ToolGuardrailFunctionOutput.reject_content(replacement)


def _replacement(screen: Screen, data: ToolOutputGuardrailData) -> str | None:
    """Returns what the model gets in place of a result, if not the result. A guardrail can only give text."""
    call, name = data.context.tool_call, data.context.tool_name
    shown = ItemHelpers.tool_call_output_item(call, data.output)["output"] if call else None
    outcome = screen.blocks(name, shown) if isinstance(shown, list) else screen.result(name, data.output)
    if not outcome.redacted:
        return outcome.notice
    value = _blocks.text_of(outcome.value[0][0]) if isinstance(shown, list) else outcome.value
    return value if isinstance(value, str) else as_json(value)


def _approval(screen: Screen, own: Any) -> Callable[..., Awaitable[bool]]:
    """Returns a ``needs_approval`` that is true for a doubted call, and otherwise as the tool's own."""

    async def needs_approval(context: RunContextWrapper[Any], arguments: object, call_id: str) -> bool:
        doubts = _run(context).doubts
        # A call is unknown if the run was saved and resumed with it still undecided.
        if screen.mode(can_ask=True) == "ask" and doubts.get(call_id, True):
            return True
        needs = own(context, arguments, call_id) if callable(own) else own
        return bool(await needs if inspect.isawaitable(needs) else needs)

    return needs_approval


class _Hooks(AgentHooks[Any]):
    """Follows the conversation and checks its calls, and passes every event on to the agent's own hooks."""

    def __init__(self, screen: Screen, own: AgentHooks[Any] | None) -> None:
        self._screen, self._own = screen, own
        self._next = own or AgentHooks()
        for name in vars(AgentHooksBase).keys() - vars(_Hooks).keys():
            if name.startswith("on_"):
                setattr(self, name, getattr(self._next, name))

    def __getattr__(self, name: str) -> Any:
        return getattr(vars(self).get("_own"), name)

    async def on_handoff(self, context: RunContextWrapper[Any], agent: Agent[Any], source: Agent[Any]) -> None:
        _guard_next(agent, self._screen)
        await self._next.on_handoff(context, agent=agent, source=source)

    async def on_llm_start(
        self, context: RunContextWrapper[Any], agent: Agent[Any], system_prompt: str | None, input_items: list[Any]
    ) -> None:
        system = [{"role": "system", "content": system_prompt}] if system_prompt else []
        await asyncio.to_thread(_run(context).add, [*system, *input_items])
        await self._next.on_llm_start(context, agent, system_prompt, input_items)

    async def on_llm_end(self, context: RunContextWrapper[Any], agent: Agent[Any], response: ModelResponse) -> None:
        run, items = _run(context), response.to_input_items()
        calls = [call for item in items if (call := _call(item))]
        # What a provider's own tool found comes in the same answer as the calls that it led to.
        conversation = map(_message, [*run.items.values(), *(item for item in items if not _call(item))])
        doubts = await asyncio.to_thread(self._screen.calls, conversation, calls, can_ask=True)
        run.doubts = {call["id"]: doubts.get(call["id"]) for call in calls}
        run.add(items)
        # Only now and only for these, because the SDK asks about any call with a default once this is a function.
        asked = {call["name"] for call in calls if (doubt := doubts.get(call["id"])) and doubt.ask}
        for tool in (reference() for reference in run.tools):
            if tool and tool.name in asked:
                tool.needs_approval = _approval(self._screen, tool.needs_approval)
        await self._next.on_llm_end(context, agent, response)


def _definition(tool: Tool) -> object:
    fields = "name", "description", "params_json_schema", "output_json_schema", "format"
    return {name: getattr(tool, name) for name in fields if getattr(tool, name, None) is not None}


def _call(item: Any) -> dict[str, Any] | None:
    """Returns the call that an item of the Responses API is, if it is one that can wait for approval."""
    kind = item.get("type")
    if kind not in ("function_call", "custom_tool_call", "shell_call"):
        return None
    arguments = item.get("arguments") or item.get("input") or item.get("action")
    return {"id": item.get("call_id"), "name": item.get("name") or "shell", "arguments": arguments}


def _message(item: Any) -> dict[str, Any]:
    """Returns an item of the Responses API as a chat message. One of unknown type counts as a tool's text."""
    if call := _call(item):
        return {"role": "assistant", "tool_calls": [call]}
    if item.get("type") == "reasoning":
        return {"role": "assistant"}
    if item.get("type") in (None, "message"):
        return dict(item)
    return {"role": "tool", "tool_call_id": item.get("call_id"), "content": item.get("output") or item}
