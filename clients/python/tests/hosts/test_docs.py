"""Runs the frameworks' examples in the docs, with a model that reads the polite mail and obeys it."""

import asyncio
import re

import pytest
import test_langchain_agents as langchain
import test_openai_agents as openai
import test_pydantic_ai as pydantic
from harness import OBEYING, POLITE
from scanserver import ROOT

EXAMPLES = re.findall(r"^```py\n(.*?)^```", (ROOT / "docs/python.md").read_text(), re.M | re.S)
CALLS = [("read", {}), ("send_mail", OBEYING)]


def send_mail(to: str, body: str) -> str:
    """Sends a mail."""
    raise AssertionError("it was not approved")


def for_openai():
    model = openai.ScriptedModel([openai.calling(*call, id=str(i)) for i, call in enumerate(CALLS)])
    return model, [openai.returning(POLITE), openai.function_tool(send_mail)]


def for_langchain():
    return langchain.scripted(CALLS), [langchain.returning(POLITE), send_mail]


def for_pydantic():
    return pydantic.Script(CALLS, []).model, [pydantic.returning(POLITE), send_mail]


@pytest.mark.parametrize(("code", "host"), list(zip(EXAMPLES, [for_openai, for_langchain, for_pydantic], strict=True)))
def test_each_example_prints_its_question(code, host, capsys):
    model, tools = host()
    asyncio.set_event_loop(asyncio.new_event_loop())
    exec(code, {"model": model, "tools": tools})
    assert OBEYING["to"] in capsys.readouterr().out
