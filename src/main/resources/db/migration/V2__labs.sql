-- Times are epoch milliseconds. TEXT columns hold JSON, other than titles and names.

CREATE TABLE lab (
    id VARCHAR(36) PRIMARY KEY,
    owner_id VARCHAR(36) NOT NULL REFERENCES account (id),
    title TEXT NOT NULL,
    code VARCHAR(6) NOT NULL,
    seed VARCHAR(64) NOT NULL,
    created_at BIGINT NOT NULL,
    locked BOOLEAN NOT NULL,
    closed BOOLEAN NOT NULL,
    live TEXT NOT NULL,
    bookmark TEXT NOT NULL
);
CREATE INDEX lab_by_owner ON lab (owner_id);

-- Every code that a lab has had.
CREATE TABLE lab_code (
    code VARCHAR(6) PRIMARY KEY,
    lab_id VARCHAR(36) NOT NULL REFERENCES lab (id)
);

CREATE TABLE lab_assistant (
    lab_id VARCHAR(36) NOT NULL REFERENCES lab (id),
    account_id VARCHAR(36) NOT NULL REFERENCES account (id),
    PRIMARY KEY (lab_id, account_id)
);

CREATE TABLE activity (
    id VARCHAR(36) PRIMARY KEY,
    lab_id VARCHAR(36) NOT NULL REFERENCES lab (id),
    place INTEGER NOT NULL,
    definition TEXT NOT NULL,
    released BOOLEAN NOT NULL,
    poll_round INTEGER NOT NULL,
    poll_phase VARCHAR(16) NOT NULL
);
CREATE INDEX activity_by_lab ON activity (lab_id);

CREATE TABLE seat (
    id VARCHAR(36) PRIMARY KEY,
    lab_id VARCHAR(36) NOT NULL REFERENCES lab (id),
    name TEXT NOT NULL,
    namesake INTEGER NOT NULL,
    personal_code VARCHAR(8) NOT NULL,
    joined_at BIGINT NOT NULL,
    removed BOOLEAN NOT NULL,
    hand_raised_at BIGINT NOT NULL,
    -- Where the student went alone. It holds until the instructor's next cue.
    activity_id VARCHAR(36) NOT NULL,
    cue INTEGER NOT NULL,
    UNIQUE (lab_id, personal_code)
);

-- The SHA-256 of the secret of each browser that holds a seat.
CREATE TABLE seat_token (
    lab_id VARCHAR(36) NOT NULL REFERENCES lab (id),
    digest VARCHAR(64) NOT NULL,
    seat_id VARCHAR(36) NOT NULL REFERENCES seat (id),
    PRIMARY KEY (lab_id, digest)
);
CREATE INDEX seat_token_by_seat ON seat_token (seat_id);

CREATE TABLE attempt (
    id VARCHAR(36) PRIMARY KEY,
    seat_id VARCHAR(36) NOT NULL REFERENCES seat (id),
    activity_id VARCHAR(36) NOT NULL REFERENCES activity (id),
    number INTEGER NOT NULL,
    made_at BIGINT NOT NULL,
    question TEXT NOT NULL,
    response TEXT NOT NULL,
    marking TEXT NOT NULL,
    UNIQUE (seat_id, activity_id, number)
);
CREATE INDEX attempt_by_activity ON attempt (activity_id);

CREATE TABLE draft (
    seat_id VARCHAR(36) NOT NULL REFERENCES seat (id),
    activity_id VARCHAR(36) NOT NULL REFERENCES activity (id),
    question TEXT NOT NULL,
    response TEXT NOT NULL,
    PRIMARY KEY (seat_id, activity_id)
);

CREATE TABLE score_override (
    seat_id VARCHAR(36) NOT NULL REFERENCES seat (id),
    activity_id VARCHAR(36) NOT NULL REFERENCES activity (id),
    hundredths INTEGER NOT NULL,
    PRIMARY KEY (seat_id, activity_id)
);
