-- Both databases run this file: {{id}} and {{bytes}} become their own types. Whatever a caller
-- sent is kept as bytes, because PostgreSQL's text refuses NUL. Times are microseconds since 1970.

-- One row, so that the pending count and the rules' version cost the same at any size.
CREATE TABLE totals (
    pending       BIGINT NOT NULL,
    rules_version BIGINT NOT NULL,
    recoveries    BIGINT NOT NULL -- written to learn whether writing works again
);
INSERT INTO totals VALUES (0, 0, 0);

CREATE TABLE sources (
    name       {{bytes}} NOT NULL PRIMARY KEY,
    mode       TEXT NOT NULL DEFAULT '', -- empty: the server's
    auto_purge BOOLEAN NOT NULL DEFAULT FALSE
);

CREATE TABLE entries (
    id              {{id}},
    page            {{bytes}} NOT NULL, -- a digest of source and url, which may be too long to index
    digest          {{bytes}} NOT NULL, -- of the content as sent
    text_digest     {{bytes}} NOT NULL, -- of the sanitised text
    source          {{bytes}} NOT NULL,
    state           TEXT NOT NULL,
    standing        INTEGER NOT NULL,
    shadow          BOOLEAN NOT NULL,
    version         BIGINT NOT NULL,
    score           DOUBLE PRECISION NOT NULL,
    size            BIGINT NOT NULL,
    first_seen      BIGINT NOT NULL,
    last_seen       BIGINT NOT NULL,
    ruleset_version TEXT NOT NULL,
    rules           TEXT NOT NULL, -- ids, with a space between
    url             {{bytes}} NOT NULL,
    UNIQUE (page, digest)
);
CREATE INDEX entries_by_page ON entries (page, standing);
CREATE INDEX entries_by_state ON entries (state, id);
CREATE INDEX entries_by_source ON entries (source, id);
CREATE INDEX entries_by_source_state ON entries (source, state, id);

CREATE TABLE entry_rules (
    rule  TEXT NOT NULL,
    entry BIGINT NOT NULL REFERENCES entries,
    PRIMARY KEY (rule, entry)
);

-- All scanned text is here and nowhere else, so erasing is deleting a row.
CREATE TABLE contents (
    entry     BIGINT NOT NULL PRIMARY KEY REFERENCES entries,
    is_text   BOOLEAN NOT NULL,
    unchanged BOOLEAN NOT NULL, -- sanitising changed nothing, and "sanitized" is left empty
    padding   {{bytes}} NOT NULL, -- see sqlite.go
    result    {{bytes}} NOT NULL, -- a promptsieve.v1.FieldResult
    content   {{bytes}} NOT NULL,
    sanitized {{bytes}} NOT NULL
);

-- Append-only. Writers take turns, so the order of ids is the order of commits.
CREATE TABLE events (
    id     {{id}},
    entry  BIGINT NOT NULL REFERENCES entries,
    source {{bytes}} NOT NULL,
    action TEXT NOT NULL,
    actor  TEXT NOT NULL,
    at     BIGINT NOT NULL,
    note   {{bytes}} NOT NULL
);
CREATE INDEX events_by_entry ON events (entry, id);
CREATE INDEX decisions_by_source ON events (source, id) WHERE action IN ('allowed', 'purged');

-- New entries, counted for the chart.
CREATE TABLE holds (
    day    BIGINT NOT NULL, -- since 1970, in UTC
    source {{bytes}} NOT NULL,
    rule   TEXT NOT NULL, -- empty: any
    shadow BOOLEAN NOT NULL,
    pages  BIGINT NOT NULL,
    PRIMARY KEY (day, source, rule, shadow)
);

CREATE TABLE rule_files (
    place   INTEGER NOT NULL PRIMARY KEY,
    name    {{bytes}} NOT NULL,
    content {{bytes}} NOT NULL
);

CREATE TABLE logins (
    digest  {{bytes}} NOT NULL PRIMARY KEY,
    expires BIGINT NOT NULL
);
