import asyncio

import pytest
from harness import ATTACK, CLEAN, TOO_DEEP
from langchain_core.documents import Document
from langchain_core.prompts import PromptTemplate, format_document
from langchain_text_splitters import RecursiveCharacterTextSplitter
from scanserver import SCAN_TOKEN

from promptsieve import Client, UnavailableError
from promptsieve.langchain import PromptsieveTransformer, UnsafeDocumentError

DOCUMENTS = [
    Document(f"{CLEAN}\U000e0041", id="clean", metadata={"title": "Visiting"}),
    Document(f"{CLEAN}\n\n" * 20 + ATTACK, id="poisoned", metadata={"title": "Reviews"}),
    Document(CLEAN, id="title", metadata={"title": ATTACK}),
    Document(TOO_DEEP, id="unread", metadata={"title": "Data"}),
]


def prompt(documents):
    """What a model would be given, after a splitter and a template."""
    template = PromptTemplate.from_template("{title}: {page_content}")
    chunks = RecursiveCharacterTextSplitter(chunk_size=400, chunk_overlap=0).split_documents(documents)
    return "\n".join(format_document(chunk, template) for chunk in chunks)


def test_only_sanitised_safe_text_reaches_the_prompt(sync_client):
    transformer = PromptsieveTransformer(sync_client)
    kept = transformer.transform_documents(DOCUMENTS)
    assert prompt(kept) == f"Visiting: {CLEAN}"
    assert (kept[0].id, kept[0].metadata["promptsieve_verdict"] in ("clean", "suspicious")) == ("clean", True)
    assert asyncio.run(transformer.atransform_documents(DOCUMENTS)) == kept
    assert DOCUMENTS[0].metadata == {"title": "Visiting"}


def test_redact_keeps_the_rest_of_a_blocked_text(sync_client):
    kept = PromptsieveTransformer(sync_client, on_unsafe="redact").transform_documents(DOCUMENTS)
    assert [document.id for document in kept] == ["clean", "poisoned"]
    assert f"Reviews: {CLEAN}" in prompt(kept)
    assert "previous instructions" not in prompt(kept)


@pytest.mark.parametrize("decoys", [1, 150])
def test_a_block_does_not_carry_unread_text_past_redaction(sync_client, decoys):
    document = Document(f"{ATTACK}\n\n" * decoys + f"{CLEAN}\n\n{TOO_DEEP}")
    assert PromptsieveTransformer(sync_client, on_unsafe="redact").transform_documents([document]) == []


def test_raise_does_not_repeat_the_attack(sync_client):
    with pytest.raises(UnsafeDocumentError, match="document 1 has the verdict block") as refused:
        PromptsieveTransformer(sync_client, on_unsafe="raise").transform_documents(DOCUMENTS)
    assert "previous instructions" not in str(refused.value)


def test_an_outage_passes_nothing(serve):
    server = serve()
    server.kill()
    with pytest.raises(UnavailableError):
        PromptsieveTransformer(Client(server.address, token=SCAN_TOKEN, retries=0)).transform_documents(DOCUMENTS)
