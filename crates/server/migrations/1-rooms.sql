-- A room's entries are all that is known of it. Its row only lists it, and dates it.
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    card TEXT NOT NULL,
    listed BIGINT NOT NULL,
    touched BIGINT NOT NULL
);

CREATE INDEX rooms_by_time ON rooms (listed, touched);

CREATE TABLE entries (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    number BIGINT NOT NULL,
    entry TEXT NOT NULL,
    -- In the entry that seats the second player, the hash of their secret.
    guest TEXT,
    PRIMARY KEY (room, number)
);
