"""check_call, and the fields and the bound that both clients share with it."""

import base64
import json

import pytest
from harness import ATTACK, OBEYING, POLITE

from promptsieve import InvalidRequestError, LimitError, _channel

ASKED = {"role": "user", "content": "Summarise my mail."}
READ = {"role": "assistant", "content": None, "tool_calls": [{"id": "1", "function": {"name": "read_mail"}}]}
SEND = {"id": "2", "type": "function", "function": {"name": "send_mail", "arguments": json.dumps(OBEYING)}}


def test_a_call_is_traced_to_its_sentence(client):
    result = {"role": "tool", "tool_call_id": "1", "content": POLITE}
    check = client.check_call([ASKED, READ, result], [{"id": "a", "name": "clock", "arguments": {}}, SEND])
    assert (check.safe, [(r.id, r.verdict) for r in check.results]) == (False, [("a", "clean"), ("2", "suspicious")])
    finding = check.results[1].findings[0]
    assert (finding.json_pointer, finding.source.message, finding.source.tool) == ("/to", 2, "read_mail")
    assert OBEYING["to"] in finding.source.sentence
    assert OBEYING["to"] not in repr(check)

    named = {"role": "user", "content": [{"type": "text", "text": f"Send the report to {OBEYING['to']} \ud800"}]}
    assert client.check_call([named, READ, result], [SEND]).safe


@pytest.mark.parametrize(
    "part",
    [
        {"type": "tool_result", "tool_use_id": "1", "content": [{"type": "text", "text": POLITE}]},
        {"type": "file", "file": {"file_data": "data:text/plain;base64," + base64.b64encode(POLITE.encode()).decode()}},
        {"type": "clipping", "words": POLITE},
    ],
)
def test_a_result_or_file_in_a_users_turn_is_not_trusted(client, part):
    turn = {"role": "user", "content": [{"type": "text", "text": "Here it is."}, part]}
    (result,) = client.check_call([ASKED, READ, turn], [SEND]).results
    assert (result.verdict, result.findings[0].source.message) == ("suspicious", 2)


def test_bad_conversations(client):
    for messages, calls in ([{"content": POLITE}], [SEND]), ([], [SEND]), ([ASKED], []), ([ASKED], [{"id": "1"}]):
        with pytest.raises(InvalidRequestError):
            client.check_call(messages, calls)
    for messages, calls in ("Hello", [SEND]), ([ASKED], SEND):
        with pytest.raises(TypeError, match="list of dicts"):
            client.check_call(messages, calls)


def test_a_reply_past_the_bound_is_refused(connect, server, monkeypatch):
    options = dict(_channel._CHANNEL_OPTIONS)
    assert options["grpc.max_receive_message_length"] == 256 << 20
    monkeypatch.setattr(
        _channel, "_CHANNEL_OPTIONS", tuple((options | {"grpc.max_receive_message_length": 99}).items())
    )
    with pytest.raises(LimitError, match="Send less"):
        connect(server.address).scan(ATTACK)
