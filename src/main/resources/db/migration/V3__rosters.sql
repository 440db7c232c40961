ALTER TABLE lab ADD COLUMN codes_required BOOLEAN NOT NULL DEFAULT FALSE;

-- One person on a lab's roster. What the roster did not give is empty.
CREATE TABLE roster_entry (
    id VARCHAR(36) PRIMARY KEY,
    lab_id VARCHAR(36) NOT NULL REFERENCES lab (id),
    place INTEGER NOT NULL,
    name TEXT NOT NULL,
    first_name TEXT NOT NULL,
    last_name TEXT NOT NULL,
    student_id TEXT NOT NULL,
    email TEXT NOT NULL,
    username TEXT NOT NULL,
    canvas_id TEXT NOT NULL,
    section TEXT NOT NULL,
    personal_code VARCHAR(8) NOT NULL,
    seat_id VARCHAR(36) UNIQUE REFERENCES seat (id),
    -- HELD, CLAIMED or FREED. It means nothing without a seat.
    hold VARCHAR(16) NOT NULL,
    UNIQUE (lab_id, personal_code)
);
