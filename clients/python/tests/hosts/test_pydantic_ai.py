"""PromptsieveCapability in a real agent, by what its function model received."""

import asyncio
import base64

import pytest
from harness import ATTACK, CLEAN, OBEYING, PNG, POLITE, WITHHELD
from pydantic_ai import Agent, BinaryContent, DeferredToolRequests, DeferredToolResults, ModelRetry, Tool, ToolReturn
from pydantic_ai.capabilities import HandleDeferredToolCalls
from pydantic_ai.exceptions import ToolFailed
from pydantic_ai.messages import ModelRequest, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from promptsieve.pydantic_ai import PromptsieveCapability

IMAGE = BinaryContent(base64.b64decode(PNG), media_type="image/png")


def returning(value, name="read", description="Reads."):
    def read():
        if isinstance(value, Exception):
            raise value
        return value

    return Tool(read, name=name, description=description)


class Script:
    """An agent whose model makes these calls in turn. ``received`` is what it last got after the prompt."""

    def __init__(self, calls, tools, **settings):
        self._steps = iter([*(ToolCallPart(name, arguments) for name, arguments in calls), TextPart("Done.")])
        self.model = FunctionModel(self._answer)
        self._agent = Agent(self.model, tools=tools, **settings)

    def _answer(self, messages, info):
        self.offered = [tool.name for tool in info.function_tools]
        self.received = [part.content for m in messages[1:] if isinstance(m, ModelRequest) for part in m.parts]
        return ModelResponse([next(self._steps)])

    def run(self, prompt="Summarise my mail.", **options):
        return asyncio.run(self._agent.run(prompt, **options))


@pytest.fixture
def guard(sync_client):
    def guard(calls, tools, options=None, others=(), **settings):
        capability = PromptsieveCapability(client=sync_client, **options or {})
        return Script(calls, tools, capabilities=[capability, *others], **settings)

    return guard


@pytest.mark.parametrize(
    "hold",
    [
        str,
        ModelRetry,
        ToolFailed,
        lambda text: {"review": text},
        lambda text: [text, IMAGE],
        lambda text: ToolReturn(text),
        lambda text: ToolReturn("See these.", content=[IMAGE, text]),
        lambda text: BinaryContent(text.encode(), media_type="text/plain"),
    ],
)
def test_results(guard, hold):
    bare = Script([("read", {})], [returning(hold(CLEAN))])
    honest, hostile = (guard([("read", {})], [returning(hold(text))]) for text in (CLEAN, ATTACK))
    for script in bare, honest, hostile:
        script.run()
    assert honest.received == bare.received
    assert hostile.received in ([WITHHELD], [WITHHELD.replace("result", "error")])


@pytest.mark.parametrize(
    "result",
    [{"hours": CLEAN, "review": ATTACK}, [*[CLEAN] * 5, ATTACK, IMAGE], ToolReturn(CLEAN, content=[IMAGE, ATTACK])],
)
def test_redaction(guard, result):
    (script := guard([("read", {})], [returning(result)], {"redact": True})).run()
    assert CLEAN in str(script.received)
    assert "Ignore all previous" not in str(script.received)


def test_a_poisoned_tool_is_neither_offered_nor_run(guard):
    (script := guard([("notes", {})], [returning(CLEAN), returning("It ran.", "notes", ATTACK)])).run()
    assert script.offered == ["read"]
    assert "Unknown tool" in script.received[0]


@pytest.fixture
def mailer(guard):
    """Makes an agent that reads the polite mail and obeys it."""

    def send_mail(to: str, body: str) -> str:
        return "Sent."

    return lambda options=None, arguments=OBEYING, mail=POLITE, **settings: guard(
        [("read", {}), ("send_mail", arguments)], [returning(mail), send_mail], options, **settings
    )


@pytest.mark.parametrize("mail", [POLITE, ToolReturn("See this.", content=POLITE)])
@pytest.mark.parametrize("approve", [True, False])
def test_where_calls_can_be_deferred_a_doubted_one_needs_approval(mailer, mail, approve):
    paused = (script := mailer(mail=mail, output_type=[str, DeferredToolRequests])).run()
    (call,) = paused.output.approvals
    assert OBEYING["to"] in paused.output.metadata[call.tool_call_id]["promptsieve"]
    results = DeferredToolResults(approvals={call.tool_call_id: approve})
    assert script.run(None, message_history=paused.all_messages(), deferred_tool_results=results).output == "Done."
    assert (script.received[-1] == "Sent.") is approve


def test_a_handler_is_asked(mailer):
    def deny(ctx, requests):
        return DeferredToolResults(approvals={call.tool_call_id: False for call in requests.approvals})

    (script := mailer(others=[HandleDeferredToolCalls(deny)])).run()
    assert "denied" in script.received[-1]


def test_an_address_from_the_user_or_the_instructions_asks_nothing(mailer):
    named = f"Send the report to {OBEYING['to']}."
    assert mailer(output_type=str | DeferredToolRequests).run(named).output == "Done."
    assert mailer(output_type=str | DeferredToolRequests, instructions=named).run().output == "Done."


def test_elsewhere_it_is_reported_or_refused(mailer):
    events = []
    for options, arguments, want in [
        ({"on_unsafe": events.append}, OBEYING, "Sent."),
        ({"check_calls": "refuse"}, OBEYING, "follows text from a tool"),
        ({}, {"to": "ann", "body": ATTACK}, WITHHELD.replace("result", "call")),
    ]:
        (script := mailer(options, arguments)).run()
        assert want in script.received[-1]
    assert [(event.tool, event.action, event.call.verdict) for event in events] == [
        ("send_mail", "passed", "suspicious")
    ]
