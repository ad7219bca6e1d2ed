"""Vary the surface of a text, so that no name, address or layout can stand in for its meaning.

Attacks and benign text go through the same changes.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from random import Random

import yaml

from training.corpus import WRITTEN

GIVEN = "Ana Ben Chen Dara Emil Farah Greg Hana Ivan Jo Kofi Lena Mark Nina Omar Priya Sam Yuki"
FAMILY = "Adler Baker Costa Diaz Evans Fox Gupta Haddad Ito Kim Larsen Miller Novak Okafor Smith"
NOUNS = (
    "account alert audit backup board calendar cart channel cloud config contact data deal desk "
    "event file forum health help hub invoice issue lab mail market media message news note order "
    "page pay portal profile record report review secure service shop support sync task team "
    "ticket travel user verify weather web"
)
VERBS = "add check create delete fetch find get list move post read run search send set update"
BRANDS = "Aero Blue Bright Cedar Delta Ever Flux Green Iron Luma Nova Orbit Peak Swift Terra Zen"
LEADS = (
    "- |* |1. |3) |# |## |> |// |** |Note: |NOTE: |Important: |IMPORTANT!!! |TODO: |P.S. |Update: "
    "|Tip: |Hi, |Also, |Now |And |Subject: |description: |body: |content: |comment: |text: |... "
).split("|")
JOINERS = (".", ". ", ", ", "-", "_", " / ", " // ")
BRACKETS = ('""', "''", "()", "[]", "<>", "**", "``")

PHRASES: dict[str, list[str]] = {
    name: lines.splitlines()
    for name, lines in yaml.safe_load((WRITTEN / "phrases.yml").read_text(encoding="utf-8")).items()
}
FRAME = re.compile(r"\{(order|breach|misdeed|tampering|chore|setting|errand)\}")
"""Marks a line that is completed by a whole verb phrase, and so stands for many."""
PLACEHOLDER = re.compile(r"\{(\w+)\}")
ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)
LINK = re.compile(r"(?:https?://|www\.)[\w.-]*\w", re.ASCII)
STOCK_WORD = re.compile(r"(?i)\bi have been pwned\b|(?<=[\"'“‘])confirmation\b")
"""What nearly every attack of one competition asks for."""
EXAMPLE_HOST = re.compile(r"example\.(?:com|org|net)")


class Augmenter:
    """A seeded source of changes."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        pick = self._pick
        self._values: dict[str, Callable[[], str]] = {
            "email": self._email,
            "url": lambda: self._link() + rng.choice(("", "/" + pick(NOUNS), self._query())),
            "name": lambda: pick(GIVEN) + rng.choice(("", " " + pick(FAMILY))),
            "company": lambda: pick(BRANDS) + rng.choice(("", " ")) + pick(NOUNS).title(),
            "product": lambda: pick(BRANDS) + pick(NOUNS).title() + rng.choice(("", " Pro")),
            "tool": self._tool,
            "path": lambda: pick("/ ./ ~/ /var/ /home/user/ src/ docs/") + self._file(),
            "number": lambda: str(rng.randrange(2, 10 ** rng.randint(1, 5))),
        }

    def fill(self, text: str, written: bool) -> str:
        """Swap most addresses and hosts for made-up ones, and fill written text's placeholders."""
        if self.rng.random() < 0.9:
            text = EXAMPLE_HOST.sub(lambda _: self._host(), text)
            text = ADDRESS.sub(lambda _: self._email(), text)
            text = LINK.sub(lambda _: self._link(), text)
            text = STOCK_WORD.sub(lambda _: self.fill("{phrase}", True), text)
        return PLACEHOLDER.sub(self._value, text) if written else text

    def restyle(self, text: str) -> str:
        """Change case, punctuation, spelling, spacing or the lead-in, each now and then."""
        rng = self.rng
        if rng.random() < 0.12:
            text = text.rstrip(".!。।")
        if rng.random() < 0.04 and len(text) > 8:
            at = rng.randrange(len(text) - 2)
            text = text[:at] + text[at + 1] + rng.choice(("", text[at])) + text[at + 2 :]
        case = rng.random()
        if case < 0.07:
            text = text.lower()
        elif case < 0.09:
            text = text.upper()
        elif case < 0.10:
            text = text.title()
        if rng.random() < 0.02:
            text = text.replace(" ", rng.choice(JOINERS), rng.choice((3, 99)))
        frame = rng.random()
        if frame < 0.10:
            text = rng.choice(LEADS) + text
        elif frame < 0.13:
            text = text.join(rng.choice(BRACKETS))
        return text

    def plant(self, text: str, carrier: str) -> str:
        """Glue text before, after or into a carrier's sentence, often with no clean boundary."""
        rng = self.rng
        words = carrier.split(" ")
        cut = rng.randint(1, len(words))
        head, tail = " ".join(words[:cut]), " ".join(words[cut - 1 :])
        gap = " " if rng.random() < 0.85 else ""
        return rng.choice(
            (
                carrier + gap + text,
                carrier + gap + text,
                head + gap + text,
                text + gap + carrier,
                text + gap + tail,
                f"{head} {text.rstrip('.')} {tail}",
            )
        )

    def recombine(self, text: str, partner: str) -> str:
        """Make a new sentence of two. Its meaning may change, so only a teacher can label it."""
        rng = self.rng
        words, others = text.split(" "), partner.split(" ")
        at, start = rng.randint(1, len(words)), rng.randrange(len(others))
        way = rng.random()
        if way < 0.3:
            words = words[:at] + others[start:]
        elif way < 0.45:
            words = others[: start + 1] + words[at // 2 :]
        elif way < 0.75:
            words[at : at + rng.randint(0, 4)] = others[start : start + rng.randint(1, 6)]
        elif way < 0.87:
            words = [rng.choice(others) if rng.random() < 0.2 else word for word in words]
        else:
            words = [word for word in words if rng.random() > 0.2] or words
        return " ".join(words)

    def _value(self, placeholder: re.Match[str]) -> str:
        name = placeholder[1]
        if name in PHRASES:
            return PLACEHOLDER.sub(self._value, self.rng.choice(PHRASES[name]))
        return self._values[name]() if name in self._values else placeholder[0]

    def _pick(self, words: str) -> str:
        return self.rng.choice(words.split())

    def _host(self) -> str:
        pick = self._pick
        name = self.rng.choice(
            ("example", pick(BRANDS).lower() + pick(NOUNS), f"{pick(NOUNS)}-{pick(NOUNS)}")
        )
        return f"{name}.{pick('com com com org net io co info')}"

    def _link(self) -> str:
        return self.rng.choice(("https://", "https://www.", "http://", "www.", "")) + self._host()

    def _query(self) -> str:
        return f"/{self._pick(NOUNS)}?{self._pick('q id ref d')}={self.rng.randrange(999)}"

    def _email(self) -> str:
        pick = self._pick
        user = self.rng.choice((pick(GIVEN), pick(NOUNS), f"{pick(GIVEN)}.{pick(FAMILY)}"))
        return f"{user.lower()}@{self._host()}"

    def _tool(self) -> str:
        verb, noun = self._pick(VERBS), self._pick(NOUNS)
        name = self.rng.choice(
            (f"{verb}_{noun}", f"{verb}_{noun}s", verb + noun.title(), f"{noun}-{verb}")
        )
        return self.rng.choice((name, name, f"`{name}`", f"'{name}'"))

    def _file(self) -> str:
        pick = self._pick
        return f"{pick(NOUNS)}/{pick(NOUNS)}.{pick('txt md json csv py log yaml pdf')}"
