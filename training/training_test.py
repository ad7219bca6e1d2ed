import math
from random import Random

import numpy as np
import pytest
import torch

from training import fitting, passages, screen
from training.batches import DEVICE, Packed, Passages
from training.corpus import HELD_OUT, KINDS, WRITTEN, Record, read_written
from training.examples import _targets
from training.networks import WIDTH, Encoder, Shape, Skimmer
from training.variation import PLACEHOLDER, Variation


@pytest.fixture(scope="module", autouse=True)
def _commands():
    passages.build()


def pack(rows):
    return Packed(
        Passages([], np.concatenate(rows).astype(np.int32), np.array(list(map(len, rows))))
    )


def test_no_held_out_line_is_trained_on():
    trained = {r.text.lower() for r in read_written(WRITTEN)}
    assert sum(r.text.lower() in trained for r in read_written(HELD_OUT)) == 0


def test_frames_are_completed_all_the_way_down():
    vary = Variation(Random(1))
    for _ in range(500):
        assert not PLACEHOLDER.search(vary.fill("{order} {misdeed} {tampering} {chore}", True))


def test_real_text_keeps_its_braces():
    assert Variation(Random(1)).fill("GET /users/{name}", False) == "GET /users/{name}"


def test_labels_spread_only_where_they_must_hold():
    def spread(attack, kind):
        targets = _targets(Record("written", "", attack, (KINDS.index(kind),)))
        return "".join("?" if math.isnan(t) else str(int(t)) for t in targets)

    assert spread(False, "email") == "000000"
    assert spread(False, "skill") == "???000"
    assert spread(False, "user_prompt") == "?????0"
    assert spread(True, "email") == "?1????"
    assert spread(True, "skill") == "1111??"


def test_sentences_come_from_the_engine():
    record = Record("x", "<p>The tide is out.</p><p>The boats lie still.</p>", False, (0,), "html")
    passages.split([record])
    assert record.sentences == ["The tide is out.", "The boats lie still."]


def test_features_keep_their_rows():
    rows = passages.features(["pear plum", "", "...", "fig"])
    assert np.diff(rows.indptr).tolist() == [4, 0, 0, 2]


def test_the_screen_learns_a_label_for_each_group():
    features = passages.features(["sing a shanty", "the tide turned"] * 200)
    targets = torch.tensor([[1.0, 1, 1, 0, 0, 0], [0] * 6] * 200, device=DEVICE)
    logits = screen.fit(features, targets, 1).score(features[:2])
    assert (logits > 0).tolist() == (targets[:2] > 0).tolist()


@pytest.mark.parametrize("make", [Skimmer, lambda words: Encoder(words, [Shape(64, 64)] * 2)])
def test_packed_passages_do_not_see_each_other(make):
    torch.manual_seed(1)
    network = make(torch.randn(50, WIDTH, device=DEVICE))
    rng = np.random.default_rng(1)
    rows = [rng.integers(4, 50, length) for length in (5, 90, 33, 40, 3, 96)]
    together = fitting.read(network, pack(rows))[1]
    apart = torch.cat([fitting.read(network, pack([row]))[1] for row in rows])
    torch.testing.assert_close(together, apart, atol=0.05, rtol=0.05)
