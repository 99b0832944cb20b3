-- The same SQL runs on H2 and PostgreSQL. Times are milliseconds since 1970, and ids are made by the server.

CREATE TABLE account (
    id            BIGINT PRIMARY KEY,
    name          VARCHAR NOT NULL UNIQUE,
    -- Null until the set-up link has been used.
    password_hash VARCHAR,
    operator      BOOLEAN NOT NULL
);

CREATE TABLE credential (
    secret_hash VARCHAR PRIMARY KEY,
    account_id  BIGINT  NOT NULL REFERENCES account (id),
    kind        VARCHAR NOT NULL,
    expires_at  BIGINT  NOT NULL
);

CREATE TABLE player (
    id          BIGINT PRIMARY KEY,
    secret_hash VARCHAR NOT NULL UNIQUE,
    name        VARCHAR NOT NULL,
    simulated   BOOLEAN NOT NULL
);

CREATE TABLE study (
    id        BIGINT PRIMARY KEY,
    name      VARCHAR NOT NULL UNIQUE,
    title     VARCHAR NOT NULL,
    code      VARCHAR NOT NULL UNIQUE,
    owner_id  BIGINT  NOT NULL REFERENCES account (id),
    listed    BOOLEAN NOT NULL,
    rehearsal BOOLEAN NOT NULL
);

CREATE TABLE imported_file (
    study_id BIGINT  NOT NULL REFERENCES study (id),
    digest   VARCHAR NOT NULL,
    PRIMARY KEY (study_id, digest)
);

-- Below, rows are written in bulk or during play, and go without foreign keys, each of which costs H2 an index.

CREATE TABLE study_row (
    study_id    BIGINT  NOT NULL,
    ordinal     INTEGER NOT NULL,
    external_id VARCHAR NOT NULL,
    body        VARCHAR NOT NULL,
    -- The row's other columns, as a JSON object.
    fields      VARCHAR NOT NULL,
    -- Where its passages start and which problems they are, as JSON. Equal passages are one problem.
    passages    VARCHAR NOT NULL,
    PRIMARY KEY (study_id, ordinal)
);

CREATE TABLE problem (
    id       BIGINT PRIMARY KEY,
    study_id BIGINT  NOT NULL,
    game     VARCHAR NOT NULL,
    content  VARCHAR NOT NULL,
    -- Of the content, so that an import can tell what the study already has.
    digest   BIGINT  NOT NULL,
    -- The rest follows from the votes, and is rewritten with each.
    votes    INTEGER NOT NULL DEFAULT 0,
    support  INTEGER NOT NULL DEFAULT 0,
    givers   INTEGER NOT NULL DEFAULT 0,
    state    VARCHAR NOT NULL DEFAULT 'OPEN'
);
CREATE INDEX problem_of_study ON problem (study_id, game, id);

CREATE TABLE asked (
    player_id  BIGINT NOT NULL,
    study_id   BIGINT NOT NULL,
    problem_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, study_id, problem_id)
);

CREATE TABLE game_match (
    id            BIGINT PRIMARY KEY,
    study_id      BIGINT  NOT NULL,
    game          VARCHAR NOT NULL,
    -- Raised by each server that takes the match over; a write with an older one is refused.
    epoch         INTEGER NOT NULL,
    -- Seed, seats, scores and time used, as JSON.
    progress      VARCHAR NOT NULL,
    -- The problems of the open segment, as a JSON array.
    open_problems VARCHAR NOT NULL,
    finished      BOOLEAN NOT NULL
);
CREATE INDEX unfinished_match ON game_match (finished);

CREATE TABLE segment (
    study_id    BIGINT  NOT NULL,
    match_id    BIGINT  NOT NULL,
    ordinal     INTEGER NOT NULL,
    game        VARCHAR NOT NULL,
    -- Problems, seats and timed moves, as JSON.
    recording   VARCHAR NOT NULL,
    finished_at BIGINT  NOT NULL,
    PRIMARY KEY (study_id, match_id, ordinal)
);

CREATE TABLE vote (
    problem_id      BIGINT  NOT NULL,
    -- False if the problem had already retired: such a vote tests its player and adds no support.
    counts          BOOLEAN NOT NULL,
    match_id        BIGINT  NOT NULL,
    segment_ordinal INTEGER NOT NULL,
    seat            INTEGER NOT NULL,
    player_id       BIGINT  NOT NULL,
    replayed        BOOLEAN NOT NULL,
    partner         VARCHAR NOT NULL,
    -- Each answer, with the players who confirmed it, as JSON.
    claims          VARCHAR NOT NULL,
    PRIMARY KEY (problem_id, counts, match_id, segment_ordinal, seat)
);

CREATE TABLE mined_row (
    study_id BIGINT  NOT NULL,
    ordinal  INTEGER NOT NULL,
    -- As the model read them, before any correction by answers, as JSON.
    opinions VARCHAR NOT NULL,
    PRIMARY KEY (study_id, ordinal)
);

CREATE TABLE mining (
    study_id BIGINT PRIMARY KEY,
    -- The checksum of the model that has read the rows up to the ordinal reached.
    model    INTEGER NOT NULL,
    reached  INTEGER NOT NULL
);

CREATE TABLE training (
    study_id BIGINT  NOT NULL,
    id       BIGINT  NOT NULL,
    summary  VARCHAR NOT NULL,
    -- A model file, for the one retraining that is in use.
    model    BYTEA,
    PRIMARY KEY (study_id, id)
);
