"""The order of training: the labels teach teachers, they the encoder, and it the skimmer."""

from __future__ import annotations

import logging

import numpy as np
from torch import Tensor

from training import fitting, screen
from training.examples import Mix
from training.networks import WIDTH, Encoder, Shape, Skimmer
from training.school import School, Study, Teaching

log = logging.getLogger(__name__)

SCOUT = Teaching(2, Mix(attacks=0.3, twins=0.2, hard=0, real=0.5), rate=1e-4, masked=0.04)
TEACHERS = 3
TEACHER = Teaching(
    7,
    Mix(attacks=0.33, twins=0.19, hard=0.33, real=0.15),
    rate=1.5e-4,
    masked=0.05,
    swapped=0.05,
    dropout=0.1,
)

SHAPES, EXITS = [Shape(WIDTH, 2 * WIDTH)] * 6, (1, 2, 3, 4)
ENCODER_LESSONS, ENCODER = 2_500_000, Study(2e-4, passes=1, rows=128, soften=2, likeness=3)
MARGIN_LESSONS, MARGIN_COVERS = 100_000, 0.9
NEAR_THE_MARKS = (-2, 4)

SKIMMER_LESSONS, SKIMMER = 2_000_000, Study(3e-3, passes=3, rows=384, soften=3)
SCREEN_WRITTEN, SCREEN_MIX = 107_000, Mix(attacks=0.75, twins=0.25, hard=0, real=0)
SCREEN_WEIGHT = 1.7


def train_encoder(school: School) -> tuple[Encoder, list[float]]:
    """Return the encoder, cut from the teachers' mean, and the margins of its exits."""
    school.scout(SCOUT)
    teachers = [school.teacher(TEACHER) for _ in range(TEACHERS)]
    lessons = school.lessons(teachers, ENCODER_LESSONS)
    log.info("training the encoder")
    whole = fitting.average(teachers)
    encoder = fitting.prune(whole, SHAPES, EXITS, lessons.passages, lessons.states)
    school.distil(encoder, lessons, ENCODER)
    unseen = school.lessons(teachers[:1], MARGIN_LESSONS)
    return encoder, margins(fitting.read(encoder, unseen.passages)[0])


def margins(logits: Tensor) -> list[float]:
    """Return how far the last head may be above each exit, from logits as `read` gives them."""
    rows = logits.float().transpose(1, 2).flatten(0, 1)
    rows = rows[(rows[:, -1] > NEAR_THE_MARKS[0]) & (rows[:, -1] < NEAR_THE_MARKS[1])]
    return [float(gap) for gap in (rows[:, -1:] - rows[:, :-1]).quantile(MARGIN_COVERS, 0)]


def train_skimmer(school: School, encoder: Encoder) -> Skimmer:
    """Return the skimmer, which learns to foretell the encoder."""
    school.scout(SCOUT)
    lessons = school.lessons([encoder], SKIMMER_LESSONS)
    log.info("training the skimmer")
    skimmer = Skimmer(encoder.words)
    school.distil(skimmer, lessons, SKIMMER)
    return skimmer


def train_screen(school: School, skimmer: Skimmer) -> screen.Screen:
    """Return the screen, fitted to labels that the skimmer has cleaned.

    On the encoder's lessons it would raise more false alarms when it judges alone.
    """
    log.info("training the screen")
    examples, score = school.examples, school.scorer(skimmer)
    examples.focus(score)
    doubtful = examples.doubtful()
    examples.note(doubtful, score(examples.texts(doubtful)), trust=1)
    examples.admit_doubtful()
    written, real = examples.draw(school.scaled(SCREEN_WRITTEN), SCREEN_MIX), examples.admitted()
    texts = school.workshop.dress(examples.drafts(written))().texts + examples.texts(real)
    targets = school.targets(np.concatenate([written, real]))
    return screen.fit(school.workshop.features(texts), targets, SCREEN_WEIGHT)
