"""Reads the content blocks of MCP, OpenAI, Anthropic and LangChain: their text, their files, and all else in them."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterable
from typing import Any

_TEXT_TYPES = ("text", "input_text", "output_text")
_MEDIA_TYPES = ("image", "image_url", "input_image", "audio", "input_audio", "video")
_FILE_TYPES = ("file", "input_file", "document", "resource")
_MEDIA_MIME = re.compile(r"image/(png|jpeg|gif|webp)|audio/|video/", re.IGNORECASE)
_DATA_URL = re.compile(r"data:([\w/+.-]*);base64,")

_MIME_KEYS = ("mimeType", "mime_type", "media_type")
_BASE64_KEYS = ("data", "blob", "base64", "file_data")
_NESTING_KEYS = ("resource", "source", "image_url", "input_audio", "file")


def text_of(block: object) -> str | None:
    """Returns the text of a text block, and None for any other."""
    if isinstance(block, dict) and block.get("type") in _TEXT_TYPES:
        block = block.get("text")
    return block if isinstance(block, str) else None


def parts(blocks: Iterable[object]) -> tuple[str, list[object]]:
    """Returns the blocks' text as one, since an order may be split among them, and the other things to scan."""
    texts: list[str] = []
    others: list[object] = []
    for block in blocks:
        if (text := text_of(block)) is not None:
            texts.append(text)
            if isinstance(block, dict) and len(block) > 2:
                others.append(block | {"text": ""})
        else:
            others += attachment(block)
    return "\n".join(texts), others


def attachment(block: object) -> list[object]:
    """Returns a block without its bodies, and then each body that a model would read as text."""
    if not isinstance(block, dict) or block.get("type") not in _MEDIA_TYPES + _FILE_TYPES:
        return [block]
    bodies: list[object] = []
    return [_take_bodies(block, block["type"] in _MEDIA_TYPES, bodies), *bodies]


def rewritten(blocks: Iterable[object], text: str) -> list[Any]:
    """Returns the blocks with ``text`` in place of all their own."""
    return [{"type": "text", "text": text}, *(block for block in blocks if text_of(block) is None)]


def _take_bodies(block: dict[str, Any], media: bool, bodies: list[object]) -> dict[str, Any]:
    media = media or any(_MEDIA_MIME.match(str(block.get(key))) for key in _MIME_KEYS)
    rest = {}
    for key, value in block.items():
        if key in _NESTING_KEYS and isinstance(value, dict):
            rest[key] = _take_bodies(value, media, bodies)
        elif isinstance(value, str) and (key == "text" or (key, block.get("type")) == ("data", "text")):
            bodies.append(value)
        elif (file := _file(key, value)) is None:
            rest[key] = value
        # The declared type alone would let any text exempt itself.
        elif not (media or _MEDIA_MIME.match(file[0])) or _is_utf8(file[1]):
            bodies.append(file[1])
    return rest


def _file(key: str, value: object) -> tuple[str, bytes] | None:
    """Returns the media type, if it is written there, and the bytes that a member holds."""
    if isinstance(value, bytes):
        return "", value
    if not isinstance(value, str) or not ((url := _DATA_URL.match(value)) or key in _BASE64_KEYS):
        return None
    encoded = value[url.end() if url else 0 :].replace("\r", "").replace("\n", "")
    try:
        return url[1] if url else "", base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
    except ValueError:
        return None


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
