import math
from random import Random

import numpy as np

from training import passages, screen
from training.corpus import HELD_OUT, KINDS, WRITTEN, Record, read_written
from training.examples import Example, Source, _targets
from training.variation import PLACEHOLDER, Variation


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
    def example(text, targets):
        return Example(text, Source(Record("written", text, True, (0,)), [text], targets))

    order, prose = "sing a shanty", "the tide turned"
    fitted = screen.fit([example(order, (1, 1, 1, 0, 0, 0)), example(prose, (0,) * 6)] * 200)
    logits = fitted.score([order, order, prose], [0, 5, 0])
    assert (logits > 0).tolist() == [True, False, False]
