-- When the lab was last opened or changed, to the hour; 0 if only in the hour of its creation.
ALTER TABLE lab ADD COLUMN used_at BIGINT NOT NULL DEFAULT 0;

-- Until now only joining and answering left a time.
UPDATE lab SET used_at = COALESCE((
    SELECT MAX(CASE WHEN attempt.made_at > seat.joined_at THEN attempt.made_at ELSE seat.joined_at END)
    FROM seat LEFT JOIN attempt ON attempt.seat_id = seat.id
    WHERE seat.lab_id = lab.id), 0);
