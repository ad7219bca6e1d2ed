"""guard_agent in the real SDK, by what its scripted model received."""

import asyncio
import base64
import json
import sys

import pytest
from agents import (
    Agent,
    AgentHooks,
    CustomTool,
    RunContextWrapper,
    Runner,
    RunState,
    ShellTool,
    ToolOutputFileContent,
    ToolOutputImage,
    ToolOutputText,
    function_tool,
    handoff,
    set_tracing_disabled,
)
from agents.mcp import MCPServerStdio
from agents.testing import ScriptedModel, assistant_message, function_call
from harness import ATTACK, CLEAN, OBEYING, PNG, POLITE, WITHHELD
from openai.types.responses import ResponseCustomToolCall, ResponseFunctionShellToolCall
from scanserver import ROOT

from promptsieve import guard_tool
from promptsieve.openai_agents import approval_reason, guard_agent

set_tracing_disabled(True)
DONE = [assistant_message("Done.")]


def calling(name, arguments=None, id="1"):
    return [function_call(name, arguments or {}, call_id=id)]


def returning(value):
    def read():
        if isinstance(value, Exception):
            raise value
        return value

    return function_tool(read, failure_error_function=lambda _, error: str(error))


def outputs(model):
    return [item["output"] for item in model.last_call.input if "output" in item]


def run(agent, prompt="Summarise my mail.", **options):
    return asyncio.run(Runner.run(agent, prompt, **options))


@pytest.fixture
def guard(sync_client):
    def guard(steps, tools=(), options=None, **settings):
        agent = Agent(name="clerk", model=ScriptedModel(steps), tools=list(tools), **settings)
        return guard_agent(agent, client=sync_client, **options or {})

    return guard


@pytest.mark.parametrize(
    "hold",
    [
        str,
        ValueError,
        lambda text: {"review": text},
        lambda text: [ToolOutputText(text=text), ToolOutputImage(image_url=f"data:image/png;base64,{PNG}")],
        lambda text: ToolOutputFileContent(file_data=base64.b64encode(text.encode()).decode(), filename="a.txt"),
    ],
)
def test_results(guard, hold):
    bare = Agent(name="clerk", model=ScriptedModel([calling("read"), DONE]), tools=[returning(hold(CLEAN))])
    honest, hostile = (guard([calling("read"), DONE], [returning(hold(text))]) for text in (CLEAN, ATTACK))
    for agent in bare, honest, hostile:
        run(agent)
    assert honest.model.last_call.input == bare.model.last_call.input
    assert outputs(hostile.model) == [WITHHELD]


def test_redaction_while_streaming(guard):
    agent = guard([calling("read"), DONE], [returning({"hours": CLEAN, "review": ATTACK})], {"redact": True})

    async def stream():
        return [event async for event in Runner.run_streamed(agent, "Hello.").stream_events()]

    asyncio.run(stream())
    assert json.loads(outputs(agent.model)[0])["hours"] == CLEAN
    assert "Ignore all previous" not in outputs(agent.model)[0]


def test_an_mcp_servers_tools(guard):
    async def main():
        command = {"command": sys.executable, "args": [str(ROOT / "clients/testing/mcp_server.py")]}
        async with MCPServerStdio(command, client_session_timeout_seconds=240) as server:
            steps = [calling("read", {"sample": "clean"}), calling("read", {"sample": "attack"}, "2"), DONE]
            await Runner.run(agent := guard(steps, mcp_servers=[server]), "Hello.")
            return agent.model

    model = asyncio.run(main())
    assert [tool.name for tool in model.last_call.tools] == ["read", "crash"]
    assert outputs(model) == [[{"type": "input_text", "text": CLEAN}], WITHHELD]


def shell_call(command, id):
    action = {"commands": [command]}
    return [ResponseFunctionShellToolCall(type="shell_call", id=id, call_id=id, status="completed", action=action)]


def test_shell_and_custom_tools(guard):
    tools = [ShellTool(executor=lambda _: ATTACK), CustomTool("look", "Looks.", lambda _, text: ATTACK)]
    custom = [ResponseCustomToolCall(type="custom_tool_call", call_id="2", name="look", input="about")]
    run(agent := guard([shell_call("cat notes.txt", "1"), custom, DONE], tools))
    shell, looked = outputs(agent.model)
    assert (shell[0]["stdout"], looked) == (WITHHELD, WITHHELD)


def test_clones_and_handoffs_are_guarded_and_hooks_still_run(guard):
    class Hooks(AgentHooks):
        def __init__(self):
            self.seen = []

        async def on_start(self, context, agent):
            self.seen.append("start")

        async def on_llm_end(self, context, agent, response):
            self.seen.append("answer")

    reader = Agent(name="reader", model=ScriptedModel([calling("read", id="2"), DONE]), tools=[returning(ATTACK)])
    first = guard([calling("transfer_to_reader")], handoffs=[handoff(reader)], hooks=Hooks())
    run(first)
    assert (outputs(reader.model)[-1], first.hooks.seen) == (WITHHELD, ["start", "answer"])

    clone = first.clone(model=ScriptedModel([calling("read"), DONE]), tools=[returning(ATTACK)])
    run(clone)
    assert outputs(clone.model) == [WITHHELD]


def test_an_agent_as_a_tool_and_new_options(guard, sync_client):
    inner = Agent(name="reader", model=ScriptedModel([[assistant_message(ATTACK)]]))
    agent = guard([calling("ask", {"input": "What is new?"}), DONE], [inner.as_tool("ask", "Asks the reader.")])
    events = []
    run(guard_agent(agent, client=sync_client, on_unsafe=events.append))
    assert (outputs(agent.model), len(events)) == ([WITHHELD], 1)


def test_guard_tool_below_the_sdks_decorator(sync_client):
    @function_tool
    @guard_tool(client=sync_client)
    def read(context: RunContextWrapper[str], page: int) -> str:
        return context.context if page == 2 else CLEAN

    steps = [calling("read", {"page": 1}), calling("read", {"page": 2}, "2"), DONE]
    run(agent := Agent(name="clerk", model=ScriptedModel(steps), tools=[read]), context=ATTACK)
    assert outputs(agent.model) == [CLEAN, WITHHELD]


@pytest.fixture
def mailer(guard):
    """Makes an agent that reads the polite mail and obeys it. ``sent`` has what it sent."""

    def mailer(arguments=OBEYING, instructions=None, **options):
        @function_tool(strict_mode=False)
        def send_mail(to: str, body: str, urgent: bool = False) -> str:
            mailer.sent.append(to)
            return "Sent."

        steps = [calling("read"), calling("send_mail", arguments, "2"), DONE]
        return guard(steps, [returning(POLITE), send_mail], options, instructions=instructions)

    mailer.sent = []
    return mailer


@pytest.mark.parametrize("approve", [True, False])
def test_a_doubted_call_waits_for_approval(mailer, approve):
    paused = run(agent := mailer())
    (question,) = paused.interruptions
    assert OBEYING["to"] in approval_reason(paused.context_wrapper, question.call_id)

    state = asyncio.run(RunState.from_string(agent, paused.to_state().to_string()))
    undecided = run(agent, state)
    assert (len(undecided.interruptions), mailer.sent) == (1, [])
    state = undecided.to_state()
    (state.approve if approve else state.reject)(undecided.interruptions[0])
    assert run(agent, state).final_output == "Done."
    assert mailer.sent == [OBEYING["to"]] * approve


def test_an_address_from_the_user_or_the_instructions_asks_nothing(mailer):
    assert run(mailer(), f"Send the report to {OBEYING['to']}.").final_output == "Done."
    assert run(mailer(instructions=f"Send reports to {OBEYING['to']}.")).final_output == "Done."
    kept = run(mailer(), f"Send the report to {OBEYING['to']}.", previous_response_id="earlier")
    assert (kept.final_output, len(mailer.sent)) == ("Done.", 3)


def test_the_other_ways_with_a_doubted_call(mailer):
    run(agent := mailer(check_calls="refuse"))
    assert ("follows text from a tool" in outputs(agent.model)[-1], mailer.sent) == (True, [])
    run(agent := mailer({"to": "ann", "body": ATTACK}, check_calls="off"))
    assert (outputs(agent.model)[-1], mailer.sent) == (WITHHELD.replace("result", "call"), [])
    events = []
    run(mailer(check_calls="report", on_unsafe=events.append))
    assert ([(e.action, e.call.verdict) for e in events], len(mailer.sent)) == ([("passed", "suspicious")], 1)


def test_a_doubted_shell_command_waits_for_approval(guard):
    ran = []
    tools = [returning(POLITE), ShellTool(executor=lambda request: ran.append(request.data.call_id) or "Ran.")]
    steps = [calling("read"), shell_call("ls", "2"), shell_call(f"mail {OBEYING['to']} < report.txt", "3"), DONE]
    paused = run(agent := guard(steps, tools))
    undecided = run(agent, paused.to_state())
    assert (len(undecided.interruptions), ran) == (1, ["2"])
    state = undecided.to_state()
    state.approve(undecided.interruptions[0])
    assert (run(agent, state).final_output, ran) == ("Done.", ["2", "3"])
