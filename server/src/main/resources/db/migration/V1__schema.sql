-- The same SQL runs on H2 and PostgreSQL. Times are milliseconds since 1970, days are counted from then too,
-- and ids are made by the server.

CREATE TABLE account (
    id            BIGINT PRIMARY KEY,
    name          VARCHAR NOT NULL UNIQUE,
    -- Null until the set-up link has been used.
    password_hash VARCHAR,
    operator      BOOLEAN NOT NULL
);

CREATE TABLE credential (
    secret_hash VARCHAR PRIMARY KEY,
    id          BIGINT  NOT NULL,
    account_id  BIGINT  NOT NULL REFERENCES account (id),
    kind        VARCHAR NOT NULL,
    label       VARCHAR NOT NULL,
    created_at  BIGINT  NOT NULL,
    expires_at  BIGINT  NOT NULL
);

CREATE TABLE player (
    id             BIGINT PRIMARY KEY,
    name           VARCHAR NOT NULL,
    simulated      BOOLEAN NOT NULL,
    points         BIGINT  NOT NULL DEFAULT 0,
    -- The days in a row that they have played, up to the last.
    streak         INTEGER NOT NULL DEFAULT 0,
    longest_streak INTEGER NOT NULL DEFAULT 0,
    last_day       BIGINT  NOT NULL DEFAULT 0
);

CREATE TABLE device (
    secret_hash VARCHAR PRIMARY KEY,
    player_id   BIGINT NOT NULL REFERENCES player (id)
);

CREATE INDEX device_of_player ON device (player_id);

CREATE TABLE transfer (
    code_hash  VARCHAR PRIMARY KEY,
    player_id  BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE study (
    id              BIGINT PRIMARY KEY,
    name            VARCHAR NOT NULL UNIQUE,
    title           VARCHAR NOT NULL,
    code            VARCHAR NOT NULL UNIQUE,
    -- Null for a class's pasted list, which is deleted with its room.
    owner_id        BIGINT REFERENCES account (id),
    kind            VARCHAR NOT NULL,
    listed          BOOLEAN NOT NULL,
    relaxed         BOOLEAN NOT NULL DEFAULT FALSE,
    rooms_count     BOOLEAN NOT NULL DEFAULT FALSE,
    rehearsal       BOOLEAN NOT NULL,
    -- These two are empty where they are not used.
    consent         VARCHAR NOT NULL DEFAULT '',
    prolific_code   VARCHAR NOT NULL DEFAULT '',
    prolific_rounds INTEGER NOT NULL DEFAULT 24
);

CREATE TABLE study_member (
    study_id   BIGINT NOT NULL REFERENCES study (id),
    account_id BIGINT NOT NULL REFERENCES account (id),
    PRIMARY KEY (study_id, account_id)
);

-- A study's own τ, in place of the game's.
CREATE TABLE threshold (
    study_id BIGINT  NOT NULL REFERENCES study (id),
    game     VARCHAR NOT NULL,
    support  INTEGER NOT NULL,
    PRIMARY KEY (study_id, game)
);

-- A player who has consented to a study, or came to it from Prolific.
CREATE TABLE participant (
    study_id         BIGINT  NOT NULL REFERENCES study (id),
    player_id        BIGINT  NOT NULL,
    -- The text that they agreed to, and when.
    consent          VARCHAR NOT NULL DEFAULT '',
    consented_at     BIGINT,
    prolific_pid     VARCHAR,
    prolific_study   VARCHAR,
    prolific_session VARCHAR,
    rounds           INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (study_id, player_id)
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
    -- The researcher's answers, as a JSON array.
    gold     VARCHAR,
    dropped  BOOLEAN NOT NULL DEFAULT FALSE,
    -- The rest follows from these and the votes, and is rewritten with each.
    votes    INTEGER NOT NULL DEFAULT 0,
    support  INTEGER NOT NULL DEFAULT 0,
    givers   INTEGER NOT NULL DEFAULT 0,
    accepted INTEGER NOT NULL DEFAULT 0,
    state    VARCHAR NOT NULL DEFAULT 'OPEN'
);
CREATE INDEX problem_of_study ON problem (study_id, game, id);

CREATE TABLE asked (
    player_id  BIGINT NOT NULL,
    study_id   BIGINT NOT NULL,
    problem_id BIGINT NOT NULL,
    PRIMARY KEY (study_id, player_id, problem_id)
);

CREATE TABLE game_match (
    id            BIGINT PRIMARY KEY,
    study_id      BIGINT  NOT NULL,
    game          VARCHAR NOT NULL,
    in_room       BOOLEAN NOT NULL,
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
    -- False if the problem had retired, or the player was spotted: such a vote tests its player and adds no support.
    counts          BOOLEAN NOT NULL,
    in_room         BOOLEAN NOT NULL,
    match_id        BIGINT  NOT NULL,
    segment_ordinal INTEGER NOT NULL,
    seat            INTEGER NOT NULL,
    player_id       BIGINT  NOT NULL,
    replayed        BOOLEAN NOT NULL,
    partner         VARCHAR NOT NULL,
    -- Each answer, with the players who confirmed it, as JSON.
    claims          VARCHAR NOT NULL,
    -- The mean of the game's correctness function over the answers.
    plausibility    DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (problem_id, counts, in_room, match_id, segment_ordinal, seat)
);

-- Estimated from all of a study's votes, now and then.
CREATE TABLE reliability (
    study_id     BIGINT           NOT NULL,
    player_id    BIGINT           NOT NULL,
    finds        DOUBLE PRECISION NOT NULL,
    errs         DOUBLE PRECISION NOT NULL,
    spotted      BOOLEAN          NOT NULL,
    PRIMARY KEY (study_id, player_id)
);

CREATE TABLE report (
    study_id   BIGINT  NOT NULL,
    problem_id BIGINT  NOT NULL,
    player_id  BIGINT  NOT NULL,
    reason     VARCHAR NOT NULL,
    PRIMARY KEY (study_id, problem_id, player_id)
);

CREATE TABLE mined_row (
    study_id BIGINT  NOT NULL,
    ordinal  INTEGER NOT NULL,
    -- As the model read them, before any correction by answers, as JSON.
    opinions VARCHAR NOT NULL,
    -- How unsure it was of each passage, as JSON.
    doubts   VARCHAR NOT NULL,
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

CREATE TABLE complaint (
    study_id    BIGINT  NOT NULL,
    player_id   BIGINT  NOT NULL,
    reporter_id BIGINT  NOT NULL,
    -- The reason, and the name and moves that were reported, as JSON.
    content     VARCHAR NOT NULL,
    PRIMARY KEY (study_id, player_id, reporter_id)
);

CREATE TABLE ban (
    study_id  BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    PRIMARY KEY (study_id, player_id)
);

CREATE TABLE room (
    code     VARCHAR PRIMARY KEY,
    study_id BIGINT  NOT NULL,
    -- Its form, game, people and matches, as JSON.
    content  VARCHAR NOT NULL
);

CREATE TABLE score (
    study_id    BIGINT NOT NULL,
    player_id   BIGINT NOT NULL,
    all_points  BIGINT NOT NULL,
    -- The last day and week that they played in, with their points in each.
    last_day    BIGINT NOT NULL,
    day_points  BIGINT NOT NULL,
    last_week   BIGINT NOT NULL,
    week_points BIGINT NOT NULL,
    PRIMARY KEY (study_id, player_id)
);

CREATE TABLE best (
    player_id BIGINT  NOT NULL,
    game      VARCHAR NOT NULL,
    score     INTEGER NOT NULL,
    made_in   VARCHAR NOT NULL,
    beaten    INTEGER NOT NULL,
    PRIMARY KEY (player_id, game)
);

CREATE TABLE challenge (
    study_id BIGINT  NOT NULL,
    -- A day's date, or a competition's id.
    name     VARCHAR NOT NULL,
    daily    BOOLEAN NOT NULL,
    title    VARCHAR NOT NULL,
    opens    BIGINT  NOT NULL,
    closes   BIGINT  NOT NULL,
    features INTEGER NOT NULL,
    -- Each feature with its hints, as a JSON array, which is empty until someone plays.
    puzzles  VARCHAR NOT NULL,
    PRIMARY KEY (study_id, name)
);

CREATE TABLE attempt (
    study_id  BIGINT  NOT NULL,
    challenge VARCHAR NOT NULL,
    player_id BIGINT  NOT NULL,
    -- A JSON array, and its length.
    steps     VARCHAR NOT NULL,
    taken     INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    finished  BOOLEAN NOT NULL,
    PRIMARY KEY (study_id, challenge, player_id)
);
CREATE INDEX attempt_of_player ON attempt (player_id);

-- What a study's model says of each of its posts.
CREATE TABLE post (
    study_id   BIGINT  NOT NULL,
    problem_id BIGINT PRIMARY KEY,
    -- Kept from players until the researcher lets it in.
    held       BOOLEAN NOT NULL,
    -- The retraining that scored it, or 0 for the built-in model. This and the score are -1 until one has.
    model      BIGINT  NOT NULL DEFAULT -1,
    score      DOUBLE PRECISION NOT NULL DEFAULT -1,
    -- The thing wanted, as it is counted, and the score with the marked words, as JSON.
    thing      VARCHAR NOT NULL DEFAULT '',
    reading    VARCHAR NOT NULL DEFAULT ''
);
CREATE INDEX post_of_study ON post (study_id, problem_id);

CREATE TABLE intent_training (
    study_id BIGINT  NOT NULL,
    id       BIGINT  NOT NULL,
    summary  VARCHAR NOT NULL,
    PRIMARY KEY (study_id, id)
);

CREATE TABLE bookmark (
    player_id BIGINT  NOT NULL,
    -- The digest of the address.
    page      BIGINT  NOT NULL,
    address   VARCHAR NOT NULL,
    title     VARCHAR NOT NULL,
    note      VARCHAR NOT NULL,
    -- A JSON array.
    tags      VARCHAR NOT NULL,
    shared    BOOLEAN NOT NULL,
    saved_at  BIGINT  NOT NULL,
    PRIMARY KEY (player_id, page)
);

-- A player who shares bookmarks, or has.
CREATE TABLE shelf (
    player_id       BIGINT PRIMARY KEY,
    public_id       VARCHAR NOT NULL UNIQUE,
    shared          INTEGER NOT NULL,
    -- These change when something is shared, and when something is taken back.
    addition_mark   BIGINT  NOT NULL,
    withdrawal_mark BIGINT  NOT NULL
);

CREATE TABLE follow (
    player_id   BIGINT NOT NULL,
    followed_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, followed_id)
);

CREATE TABLE dismissal (
    player_id BIGINT  NOT NULL,
    page      BIGINT  NOT NULL,
    address   VARCHAR NOT NULL,
    PRIMARY KEY (player_id, page)
);

-- Sums over the finished segments that had one place in their matches, kept with each.
CREATE TABLE play_total (
    study_id     BIGINT  NOT NULL,
    game         VARCHAR NOT NULL,
    ordinal      INTEGER NOT NULL,
    segments     BIGINT  NOT NULL DEFAULT 0,
    passed       BIGINT  NOT NULL DEFAULT 0,
    replayed     BIGINT  NOT NULL DEFAULT 0,
    live_seats   BIGINT  NOT NULL DEFAULT 0,
    human_millis BIGINT  NOT NULL DEFAULT 0,
    -- Players in their first match of the game, in their second, and on their second day.
    newcomers    BIGINT  NOT NULL DEFAULT 0,
    repeaters    BIGINT  NOT NULL DEFAULT 0,
    returners    BIGINT  NOT NULL DEFAULT 0,
    PRIMARY KEY (study_id, game, ordinal)
);

CREATE TABLE visitor (
    player_id  BIGINT  NOT NULL,
    study_id   BIGINT  NOT NULL,
    game       VARCHAR NOT NULL,
    last_match BIGINT  NOT NULL,
    matches    INTEGER NOT NULL,
    last_day   BIGINT  NOT NULL,
    days       INTEGER NOT NULL,
    PRIMARY KEY (player_id, study_id, game)
);

CREATE TABLE audit (
    id      BIGINT PRIMARY KEY,
    -- Who did what, when and from where, as JSON.
    content VARCHAR NOT NULL
);

-- The rest is about running servers, and is left out of a backup.

-- What one server was doing, every few seconds of the last day. Counts are since its pulse before.
CREATE TABLE pulse (
    taken_at     BIGINT  NOT NULL,
    node         VARCHAR NOT NULL,
    players      INTEGER NOT NULL,
    waiting      INTEGER NOT NULL,
    matches      INTEGER NOT NULL,
    heap_percent INTEGER NOT NULL,
    segments     INTEGER NOT NULL,
    passed       INTEGER NOT NULL,
    replayed     INTEGER NOT NULL,
    waits        INTEGER NOT NULL,
    wait_millis  BIGINT  NOT NULL,
    gave_up      INTEGER NOT NULL,
    errors       INTEGER NOT NULL,
    move_micros  BIGINT  NOT NULL,
    write_micros BIGINT  NOT NULL,
    PRIMARY KEY (taken_at, node)
);

-- A member of the cluster. One whose beats stop is deleted by the others, and can then write no more play.
CREATE TABLE node (
    id      BIGINT PRIMARY KEY,
    address VARCHAR NOT NULL UNIQUE,
    -- The last bits of every id that it makes.
    slot    INTEGER NOT NULL UNIQUE,
    beats   BIGINT  NOT NULL DEFAULT 0
);

CREATE TABLE study_owner (
    study_id BIGINT PRIMARY KEY,
    node_id  BIGINT NOT NULL REFERENCES node (id) ON DELETE CASCADE
);

-- The study that each player last entered, whose owner holds any seat that they have.
CREATE TABLE whereabouts (
    player_id BIGINT PRIMARY KEY,
    study_id  BIGINT NOT NULL
);

-- One row: what the members know each other by.
CREATE TABLE cluster_secret (
    secret VARCHAR PRIMARY KEY
);
