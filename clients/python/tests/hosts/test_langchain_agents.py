"""PromptsieveMiddleware in a real agent, blocking and async, by what its fake model received."""

import asyncio
import base64

import pytest
from harness import ATTACK, CLEAN, OBEYING, PNG, POLITE, WITHHELD
from langchain.agents import create_agent
from langchain.agents.middleware import ToolRetryMiddleware
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.tools import StructuredTool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from promptsieve.langchain_agents import PromptsieveMiddleware


class Model(GenericFakeChatModel):
    offered: list = []  # noqa: RUF012
    received: list = []  # noqa: RUF012

    def bind_tools(self, tools, **_):
        self.offered = [tool.name for tool in tools]
        return self

    def _generate(self, messages, *args, **kwargs):
        self.received = [message.content for message in messages if isinstance(message, ToolMessage)]
        return super()._generate(messages, *args, **kwargs)


def scripted(calls):
    steps = [AIMessage("", tool_calls=[{"id": str(i), "name": n, "args": a}]) for i, (n, a) in enumerate(calls)]
    return Model(messages=iter([*steps, AIMessage("Done.")]))


def returning(value, name="read", description="Reads."):
    def read():
        if isinstance(value, Exception):
            raise value
        return value

    return StructuredTool.from_function(read, name=name, description=description)


@pytest.fixture(params=["blocking", "async"])
def start(request, sync_client):
    """Makes an agent whose model makes these calls in turn, and returns the model and what runs the agent."""

    def start(calls, tools, options=None, inner=(), outer=(), **settings):
        model = scripted(calls)
        middleware = [*outer, PromptsieveMiddleware(client=sync_client, **options or {}), *inner]
        agent, config = create_agent(model, tools, middleware=middleware, **settings), {"thread_id": "1"}

        def run(given="Summarise my mail."):
            given = {"messages": [given]} if isinstance(given, str) else given
            if request.param == "blocking":
                return agent.invoke(given, {"configurable": config})
            return asyncio.run(agent.ainvoke(given, {"configurable": config}))

        return model, run

    return start


def blocks(text):
    file = {"type": "file", "mime_type": "text/plain", "base64": base64.b64encode(text.encode()).decode()}
    return [{"type": "text", "text": "See these."}, {"type": "image", "mime_type": "image/png", "base64": PNG}, file]


@pytest.mark.parametrize(
    ("hold", "shown"),
    [
        (str, CLEAN),
        (lambda text: {"review": text}, f'{{"review": "{CLEAN}"}}'),
        (blocks, blocks(CLEAN)),
        (lambda text: Command(update={"messages": [ToolMessage(text, tool_call_id="0")]}), CLEAN),
        (lambda text: Command(update={"messages": [{"role": "tool", "content": text, "tool_call_id": "0"}]}), CLEAN),
    ],
)
def test_results(start, hold, shown):
    for text, want in (CLEAN, shown), (ATTACK, WITHHELD):
        model, run = start([("read", {})], [returning(hold(text))])
        run()
        assert model.received == [want]


@pytest.mark.parametrize("place", ["inner", "outer"])
def test_an_error_that_other_middleware_would_show(start, place):
    shows = ToolRetryMiddleware(max_retries=0, on_failure=str)
    for text, want in (CLEAN, CLEAN), (ATTACK, "[promptsieve withheld"):
        model, run = start([("read", {})], [returning(ValueError(text))], **{place: [shows]})
        run()
        assert model.received[0].startswith(want)


def test_redaction(start):
    model, run = start([("read", {})], [returning(f"{CLEAN}\n\n" * 5 + ATTACK)], {"redact": True})
    run()
    assert model.received[0].startswith(CLEAN)
    assert "Ignore all previous" not in model.received[0]


def test_a_poisoned_tool_is_neither_offered_nor_run(start):
    model, run = start([("notes", {})], [returning(CLEAN), returning("It ran.", "notes", ATTACK)])
    run()
    assert (model.offered, model.received) == (
        ["read"],
        ["[promptsieve withheld this tool: its definition is not safe.]"],
    )


@pytest.fixture
def mailer(start):
    """Starts an agent that reads the polite mail and obeys it."""

    def send_mail(to: str, body: str) -> str:
        """Sends a mail."""
        return "Sent."

    return lambda options=None, arguments=OBEYING, **settings: start(
        [("read", {}), ("send_mail", arguments)], [returning(POLITE), send_mail], options, **settings
    )


@pytest.mark.parametrize(("decision", "want"), [("approve", "Sent."), ("reject", "did not approve")])
def test_with_a_checkpointer_a_doubted_call_interrupts(mailer, decision, want):
    model, run = mailer(checkpointer=InMemorySaver())
    (question,) = run()["__interrupt__"][0].value["action_requests"]
    assert (question["args"], model.received) == (OBEYING, [POLITE])
    assert OBEYING["to"] in question["description"]
    assert run(Command(resume={"decisions": [{"type": decision}]}))["messages"][-1].content == "Done."
    assert want in model.received[-1]


def test_an_address_from_the_system_prompt_asks_nothing(mailer):
    model, run = mailer(checkpointer=InMemorySaver(), system_prompt=f"Send reports to {OBEYING['to']}.")
    run()
    assert model.received == [POLITE, "Sent."]


def test_without_one_it_is_reported_or_refused(mailer):
    events = []
    for options, arguments, want in [
        ({"on_unsafe": events.append}, OBEYING, "Sent."),
        ({"check_calls": "refuse"}, OBEYING, "follows text from a tool"),
        ({}, {"to": "ann", "body": ATTACK}, WITHHELD.replace("result", "call")),
    ]:
        model, run = mailer(options, arguments)
        run()
        assert want in model.received[-1]
    assert [(event.tool, event.action, event.call.verdict) for event in events] == [
        ("send_mail", "passed", "suspicious")
    ]
