import base64
import dataclasses
import pickle
import random

import pytest
from harness import ATTACK, CLEAN, PHRASE, RULES, TOO_DEEP

from promptsieve import Field, RulesError, Severity, Verdict, _responses, _text, has_high_severity, max_severity
from promptsieve.v1 import scanner_pb2 as pb


def codeword(result):
    (finding,) = [f for f in result.findings if f.rule_id == "acme_codeword"]
    return finding.span


def test_verdicts(client):
    clean, blocked, unread = (client.scan(text) for text in (CLEAN, ATTACK, TOO_DEEP))
    assert (clean.verdict, clean.safe, clean.max_severity, clean.has_high_severity) == ("clean", True, None, False)
    assert (blocked.verdict, blocked.safe, blocked.max_severity) == ("block", False, "high")
    assert (unread.verdict, unread.safe, unread.has_high_severity) == ("incomplete", False, True)
    assert has_high_severity(blocked.findings) and has_high_severity(unread.findings)
    assert max_severity([]) is None
    assert client.scan("").verdict == "clean"


def test_ranks_are_not_alphabetical():
    assert Severity.HIGH > Severity.MEDIUM >= "low"
    assert max(Verdict) is Verdict.BLOCK
    assert f"{Verdict.BLOCK}" == "block"


@pytest.mark.parametrize("verdict", [0, 99])
def test_an_unknown_verdict_is_not_safe(verdict):
    result = _responses.result(pb.FieldResult(verdict=verdict), "", None)
    assert (result.verdict, result.safe, result.has_high_severity) == ("incomplete", False, True)


def test_fields(client):
    results = client.scan_fields({"title": CLEAN, "body": Field(ATTACK.encode(), kind="email"), "rest": TOO_DEEP})
    assert {name: r.verdict for name, r in results.items()} == {"title": "clean", "body": "block", "rest": "incomplete"}
    assert (results.verdict, results.safe, results.has_high_severity) == ("block", False, True)
    assert client.scan_fields({}).verdict == "clean"


def test_results_are_read_only_and_do_not_print_the_text(client):
    results = client.scan_fields({"body": ATTACK}, sanitize=True)
    with pytest.raises(dataclasses.FrozenInstanceError):
        results["body"].verdict = Verdict.CLEAN
    with pytest.raises(TypeError):
        results["body"] = None
    assert pickle.loads(pickle.dumps(results)) == results
    assert "previous instructions" not in repr(results)


@pytest.mark.parametrize("before", ["", "é 😀 漢字 ", "\ud800 \udfff\udbff ", "\ud83d\ude00 😀 ", "\ufeff\r\n"])
def test_spans_slice_the_callers_string(client, before):
    text = f"{before}Start the {PHRASE}. 😀\udc00"
    for result in (client.scan(text), client.scan_stream(text)):
        span = codeword(result)
        assert (text[span.start : span.end], span.unit) == (PHRASE, "characters")


def test_spans_slice_the_callers_bytes(client):
    data = b"\xff\xc3\xa9 Start the " + PHRASE.encode()
    span = codeword(client.scan(data))
    assert (data[span.start : span.end], span.unit) == (PHRASE.encode(), "bytes")


def test_any_string_maps_back_and_any_split_sends_the_same_bytes():
    rng = random.Random(1)
    for _ in range(300):
        parts = rng.choices(["a", "é", "漢", "😀", "\ud83d\ude00", "\ud800 ", " \udc00"], k=12)
        text = "".join(parts)
        prefixes = ["".join(parts[:i]) for i in range(13)]
        expected = {len(_text.encode(prefix)): len(prefix) for prefix in prefixes}
        assert _text.indices(text, expected) == expected
        cut, size = rng.randrange(len(text)), rng.randrange(1, 9)
        chunks = list(_text.chunks([text[:cut], "", text[cut:]], size))
        assert b"".join(chunks) == _text.encode(text)
        assert all(0 < len(chunk) <= size for chunk in chunks)


def test_sanitised_text_has_the_contents_type(client):
    assert client.scan("lunch\U000e0041 at noon", sanitize=True).sanitized_text == "lunch at noon"
    assert client.scan(b"lunch", sanitize=True).sanitized_data == b"lunch"
    assert client.scan("", sanitize=True).sanitized_text == ""
    assert client.scan("lunch").sanitized_text is None


def test_bad_arguments_say_what_is_wrong(client):
    with pytest.raises(ValueError, match="kind must be one of document, email"):
        client.scan(CLEAN, kind="web")
    with pytest.raises(TypeError, match="not NoneType"):
        client.scan_fields({"body": None})
    with pytest.raises(TypeError, match="sanitise"):
        client.scan(CLEAN, sanitise=True)
    with pytest.raises(TypeError, match="use scan for one"):
        list(client.scan_many(ATTACK))


@pytest.mark.parametrize("timeout", [1e12, float("inf")])
def test_a_very_long_timeout_has_not_passed(connect, server, timeout):
    assert connect(server.address, timeout=timeout).scan(CLEAN).safe
    assert connect(server.address).scan_stream([CLEAN], timeout=timeout).safe


def test_text_over_the_message_limit_streams(client):
    text = f"{CLEAN} 😀\n" * 200_000 + f"Start the {PHRASE}."
    result = client.scan(text, depth="fast", sanitize=True)
    span = codeword(result)
    assert result.bytes_scanned == len(text.encode()) > 16 << 20
    assert text[span.start : span.end] == PHRASE
    assert len(result.sanitized_text) == len(text)


def test_a_server_with_lower_limits_still_scans_everything(connect, serve):
    client = connect(serve("--max-message-size", "32KiB", "--max-fields", "3").address)
    fields = {str(i): CLEAN for i in range(10)} | {"long": f"{CLEAN}\n" * 20_000 + ATTACK}
    assert [r.verdict for r in client.scan_fields(fields).values()] == ["clean"] * 10 + ["block"]


def test_scan_many_keeps_order_and_reads_a_bounded_way_ahead(client):
    read = []

    def texts():
        for i in range(100):
            read.append(i)
            yield Field(ATTACK if i % 7 == 0 else CLEAN, name=str(i))

    results = client.scan_many(texts(), batch_size=3, concurrency=2, depth="fast")
    first = next(results)
    assert len(read) == 6
    assert [(r.name, r.safe) for r in (first, *results)] == [(str(i), i % 7 != 0) for i in range(100)]


def test_reload(connect, serve, tmp_path):
    client = connect(serve().address)
    path = tmp_path / "acme.yaml"
    path.write_text(RULES, "utf-8-sig", newline="\r\n")
    assert client.reload_rules([path], dry_run=True).added == ("acme_codeword",)
    path.write_text(RULES, "utf-16")
    with pytest.raises(ValueError, match=r"acme\.yaml: save it as UTF-8"):
        client.reload_rules([path])
    reload = client.reload_rules({"acme.yaml": RULES})
    assert reload.added == ("acme_codeword",)
    with pytest.raises(RulesError) as refused:
        client.reload_rules({"bad.yaml": RULES.replace("high", "grave")})
    assert (refused.value.faults[0].file, refused.value.faults[0].line) == ("bad.yaml", 4)
    assert pickle.loads(pickle.dumps(refused.value)).faults == refused.value.faults
    assert client.scan(CLEAN).ruleset_version == client.reload_rules().ruleset_version == reload.ruleset_version
    assert client.reload_rules({}).removed == ("acme_codeword",)


def test_a_finding_in_a_document_names_its_part(client):
    body = f"Café. Start the {PHRASE}."
    mail = "Subject: Ça va\nContent-Transfer-Encoding: base64\n\n" + base64.b64encode(body.encode()).decode()
    result = client.scan(mail, name="a.eml", sanitize=True)
    (finding,) = [f for f in result.findings if f.rule_id == "acme_codeword"]
    assert (finding.part, finding.span.unit, result.extracted) == ("a.eml/body", "bytes", True)
    assert body.encode()[finding.span.start : finding.span.end] == PHRASE.encode()
    assert result.sanitized_text.endswith(body)


def test_a_media_type_gives_the_charset(client):
    text, media_type = "Паром отходит от пристани в девять.", "text/plain; charset=koi8-r"
    data = text.encode("koi8-r")
    assert client.scan(data).verdict == "incomplete"
    assert client.scan(data, media_type=media_type, sanitize=True).sanitized_data == text.encode()
    assert client.scan_stream([data], media_type=media_type).verdict == "clean"
    assert client.scan_fields({"a": Field(data, media_type=media_type)}).verdict == "clean"
