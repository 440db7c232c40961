-- Every migration runs on both SQLite and PostgreSQL. Times are milliseconds since the epoch.

CREATE TABLE account (
    id            VARCHAR(36)  NOT NULL PRIMARY KEY,
    username      VARCHAR(100) NOT NULL,
    -- The username in lower case, folded in Java because SQLite folds only ASCII.
    username_key  VARCHAR(200) NOT NULL UNIQUE,
    -- Null until the person has chosen a password, and again after a reset.
    password_hash VARCHAR(200),
    administrator BOOLEAN      NOT NULL,
    enabled       BOOLEAN      NOT NULL,
    -- Raised to end every sign-in made so far.
    generation    INTEGER      NOT NULL,
    created_at    BIGINT       NOT NULL
);

-- A one-time link that lets its holder choose the account's password.
CREATE TABLE password_link (
    account_id VARCHAR(36) NOT NULL PRIMARY KEY REFERENCES account (id) ON DELETE CASCADE,
    token_hash VARCHAR(64) NOT NULL UNIQUE,
    expires_at BIGINT      NOT NULL
);
