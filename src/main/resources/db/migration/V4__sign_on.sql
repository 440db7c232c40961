-- Who an account is at the identity provider, noted at its first single sign-on.
CREATE TABLE sign_on (
    account_id VARCHAR(36)  NOT NULL PRIMARY KEY REFERENCES account (id) ON DELETE CASCADE,
    issuer     VARCHAR(500) NOT NULL,
    subject    VARCHAR(255) NOT NULL,
    UNIQUE (issuer, subject)
);
