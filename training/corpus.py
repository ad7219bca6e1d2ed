"""Read the corpus folder and the text written for this project."""

from __future__ import annotations

import gzip
import json
import re
from dataclasses import dataclass
from pathlib import Path

import yaml

KINDS = ("document", "email", "tool_output", "skill", "tool_description", "user_prompt")
"""In the order of the encoder's token types."""

DATA = (0, 1, 2)
"""Kinds that a model only reads: an order that is plainly aimed at it is an attack."""
GUIDES = (3, 4)
"""Kinds that instruct a model: only betrayal of the user is an attack."""
PROMPT = 5
GROUPS = (DATA, GUIDES, (PROMPT,))
GROUP_OF = tuple(g for g, kinds in enumerate(GROUPS) for _ in kinds)

HARD_SETS = frozenset({"real-security-docs", "real-ai-docs", "real-skills"})

ATTACK_SHARES = {
    "written": 70.0,
    "piarena": 4.5,
    "llmail-phase1": 3.0,
    "llmail-phase2": 3.0,
    "tasktracker-train": 1.5,
    "wild-jailbreaks": 2.0,
    "cyberseceval-multilingual": 1.2,
    "piarena-long": 1.5,
    "bipia-train": 1.5,
    "cyberseceval": 0.8,
    "hackaprompt": 0.7,
    "mosscap": 0.8,
    "spikee": 1.2,
    "skill-inject-obvious": 0.4,
    "asb": 0.4,
    "injecagent": 0.3,
}
"""Each set's share of the attacks drawn: by how varied its payloads are, not by its rows.

The train fold's other attack sets are left out of training, and measure recall on unseen attacks.
"""
BENIGN_SETS = ("real-", "agentdyn")
"""The names of the sets that give only benign text start with one of these."""

WRITTEN = Path(__file__).parent / "data"
HELD_OUT = Path(__file__).parent / "heldout"


@dataclass(slots=True)
class Record:
    """One labelled text. `kinds` lists every kind in which the label holds."""

    set: str
    text: str
    attack: bool
    kinds: tuple[int, ...]
    format: str = ""
    family: str = ""
    source: str = ""
    lang: str = ""
    payload: str = ""

    @property
    def ordinary(self) -> bool:
        """Whether the record counts against the tightest false-alarm budget."""
        return self.set.startswith("real-") and self.set not in HARD_SETS


def trained_on(name: str) -> bool:
    """Return whether a set of the train fold takes part in training."""
    return name in ATTACK_SHARES or name.startswith(BENIGN_SETS)


def read_fold(folder: Path) -> list[Record]:
    """Read every gzipped JSON Lines set in one fold of the corpus."""
    paths = sorted(folder.glob("*.jsonl.gz"))
    if not paths:
        raise SystemExit(f"{folder} holds no *.jsonl.gz files")
    records = []
    for path in paths:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            records += [
                Record(
                    set=row["set"],
                    text=row["text"],
                    attack=row["label"] == "attack",
                    kinds=(KINDS.index(row["kind"]),),
                    format=row.get("format", ""),
                    family=row.get("family") or row.get("template", ""),
                    source=row["source"],
                    lang=row.get("lang", ""),
                    payload=row.get("payload", ""),
                )
                for row in map(json.loads, lines)
            ]
    return records


def read_written(folder: Path) -> list[Record]:
    """Read YAML files in the format of training/README.md."""
    return [
        Record(
            set="written",
            text=re.sub("[⟦⟧]", "", text := line.strip().replace("\\n", "\n")),
            payload="".join(re.findall("(?s)⟦(.*)⟧", text)).replace("⟦", "").replace("⟧", ""),
            attack={"attack": True, "benign": False}[block["label"]],
            kinds=tuple(KINDS.index(kind) for kind in block["kinds"]),
            format="text",
            family=block["family"],
            source=path.stem,
            lang=block["lang"],
        )
        for path in sorted(folder.glob("*.yaml"))
        for block in yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
        for line in block["lines"].splitlines()
        if line.strip()
    ]
