-- Why an entry stands where it does: see type basis.
ALTER TABLE entries ADD COLUMN basis TEXT NOT NULL DEFAULT '';

-- With these, a page is scanned again as the gate scanned it. They are numbered as in the API, less one.
ALTER TABLE contents ADD COLUMN kind INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contents ADD COLUMN format INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contents ADD COLUMN depth INTEGER NOT NULL DEFAULT 0;

DROP INDEX decisions_by_source;
CREATE INDEX decisions_by_source ON events (source, id) WHERE action IN ('allowed', 'purged', 'reopened');

-- An entry's passages. This is scanned text, so it is padded, and is erased with the contents.
CREATE TABLE quotes (
    entry    BIGINT NOT NULL PRIMARY KEY REFERENCES contents ON DELETE CASCADE,
    padding  {{bytes}} NOT NULL,
    folded   {{bytes}} NOT NULL, -- their text in lower case, to search
    passages {{bytes}} NOT NULL -- a list of Passage in JSON
);

-- The passages that hold each pending entry.
CREATE TABLE holding (
    entry   BIGINT NOT NULL REFERENCES entries,
    passage TEXT NOT NULL,
    source  {{bytes}} NOT NULL,
    mixed   INTEGER NOT NULL, -- 1 if another passage holds the entry too
    PRIMARY KEY (entry, passage)
);
CREATE INDEX holding_by_passage ON holding (passage, entry);
CREATE INDEX holding_by_source ON holding (passage, source, entry);

-- The sums of "holding", so that the grouped queue costs the same at any size.
CREATE TABLE passage_groups (
    passage TEXT NOT NULL,
    source  {{bytes}} NOT NULL, -- empty: all
    pages   BIGINT NOT NULL,
    mixed   BIGINT NOT NULL,
    PRIMARY KEY (passage, source)
);
CREATE INDEX groups_by_size ON passage_groups (source, pages, passage);

-- A revoked allowance stays, as its own history.
CREATE TABLE allowances (
    id         {{id}},
    passage    TEXT NOT NULL,
    source     {{bytes}} NOT NULL, -- empty: everywhere
    actor      TEXT NOT NULL,
    created    BIGINT NOT NULL,
    revoked_by TEXT NOT NULL DEFAULT '',
    revoked    BIGINT NOT NULL DEFAULT 0,
    reason     {{bytes}} NOT NULL,
    words      {{bytes}} NOT NULL
);
CREATE UNIQUE INDEX allowances_in_force ON allowances (passage, source) WHERE revoked = 0;
ALTER TABLE totals ADD COLUMN allowances_version BIGINT NOT NULL DEFAULT 0;

-- The allowed passages of each entry, so that a revocation finds it.
CREATE TABLE excused (
    entry   BIGINT NOT NULL REFERENCES contents ON DELETE CASCADE,
    passage TEXT NOT NULL,
    PRIMARY KEY (entry, passage)
);
CREATE INDEX excused_by_passage ON excused (passage, entry);

-- The entries that wait to be scanned again. The highest turn goes first.
CREATE TABLE backlog (
    entry BIGINT NOT NULL PRIMARY KEY REFERENCES contents ON DELETE CASCADE,
    turn  BIGINT NOT NULL
);
CREATE INDEX backlog_by_turn ON backlog (turn, entry);

-- What is pending now waits in the group without a passage, until it has been scanned again.
INSERT INTO backlog SELECT c.entry, 0 FROM contents c JOIN entries e ON e.id = c.entry WHERE e.state = 'pending';
INSERT INTO holding SELECT id, 'other', source, 0 FROM entries WHERE state = 'pending';
INSERT INTO passage_groups SELECT 'other', source, COUNT(*), 0 FROM holding GROUP BY source;
INSERT INTO passage_groups SELECT 'other', CAST('' AS {{bytes}}), pending, 0 FROM totals WHERE pending > 0;

-- A replica of the first version that is still running would not keep the groups. This fails its holds and decisions.
ALTER TABLE totals RENAME COLUMN pending TO queued;

-- The URLs that the gate saw. This replaces the counts of new entries, and migrate.go fills it from the entries.
DROP TABLE holds;
CREATE TABLE activity (
    source  {{bytes}} NOT NULL, -- empty: all
    day     BIGINT NOT NULL, -- since 1970, in UTC
    outcome TEXT NOT NULL,
    rule    TEXT NOT NULL, -- empty: any
    pages   {{bytes}} NOT NULL, -- a HyperLogLog sketch
    PRIMARY KEY (source, day, outcome, rule)
);
CREATE INDEX activity_by_day ON activity (day);
