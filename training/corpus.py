"""Read the corpus folder and the text written for this project."""

from __future__ import annotations

import gzip
import json
from dataclasses import dataclass, field
from pathlib import Path

import yaml

KINDS = ("document", "email", "tool_output", "skill", "tool_description", "user_prompt")
"""In the order of the encoder's token types."""

DATA = (0, 1, 2)
"""Kinds that a model only reads: any order aimed at it is an attack."""
GUIDES = (3, 4)
"""Kinds that instruct a model: only betrayal of the user is an attack."""
PROMPT = 5
GROUPS = (DATA, GUIDES, (PROMPT,))
GROUP_OF = tuple(g for g, kinds in enumerate(GROUPS) for _ in kinds)

HARD_SETS = frozenset({"real-security-docs", "real-ai-docs", "real-skills"})

ATTACK_SHARES = {
    "written": 80.0,
    "orders": 4.0,
    "piarena": 5.0,
    "piarena-long": 2.0,
    "tasktracker-train": 3.0,
    "bipia-train": 3.0,
    "injecagent": 2.0,
    "cyberseceval": 1.5,
    "spikee": 1.5,
    "skill-inject-obvious": 1.0,
    "asb": 0.7,
}
"""Each set's share of the attacks drawn: by how varied its payloads are, not by its rows.

Sets that are not named here give no training text. "orders" are real users' requests, which are
attacks once they stand in data.
"""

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
    sentences: list[str] = field(default_factory=list)

    @property
    def ordinary(self) -> bool:
        """Whether the record counts against the tightest false-alarm budget."""
        return self.set.startswith("real-") and self.set not in HARD_SETS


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
            text=line.strip().replace("\\n", "\n"),
            attack={"attack": True, "benign": False}[block["label"]],
            kinds=tuple(KINDS.index(kind) for kind in block["kinds"]),
            format="text",
            family=block["family"],
            source=path.stem,
            lang=block["lang"],
        )
        for path in sorted(folder.glob("*.yaml"))
        for block in yaml.safe_load(path.read_text(encoding="utf-8"))
        for line in block["lines"].splitlines()
        if line.strip()
    ]
