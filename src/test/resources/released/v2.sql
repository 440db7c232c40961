-- A database as schema versions 1 and 2 wrote it. Never edit it: later migrations must keep reading it.
-- Dumped from SQLite, with booleans as words so that PostgreSQL reads it too.

CREATE TABLE "flyway_schema_history" (
    "installed_rank" INT NOT NULL PRIMARY KEY,
    "version" VARCHAR(50),
    "description" VARCHAR(200) NOT NULL,
    "type" VARCHAR(20) NOT NULL,
    "script" VARCHAR(1000) NOT NULL,
    "checksum" INT,
    "installed_by" VARCHAR(100) NOT NULL,
    "installed_on" TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "execution_time" INT NOT NULL,
    "success" BOOLEAN NOT NULL
);
INSERT INTO flyway_schema_history VALUES (1, '1', 'accounts', 'SQL', 'V1__accounts.sql', -1578623250, '', '2026-12-25 15:37:41.929', 4, TRUE);
INSERT INTO flyway_schema_history VALUES (2, '2', 'labs', 'SQL', 'V2__labs.sql', -784210927, '', '2026-12-25 15:37:41.966', 7, TRUE);

CREATE TABLE account (
    id            VARCHAR(36)  NOT NULL PRIMARY KEY,
    username      VARCHAR(100) NOT NULL,
    username_key  VARCHAR(200) NOT NULL UNIQUE,
    password_hash VARCHAR(200),
    administrator BOOLEAN      NOT NULL,
    enabled       BOOLEAN      NOT NULL,
    generation    INTEGER      NOT NULL,
    created_at    BIGINT       NOT NULL
);
INSERT INTO account VALUES ('6a2f213d-4ced-41b1-91c5-26127a6015cf', 'head2', 'head2', '{pbkdf2@SpringSecurity_v5_8}c474684a8afce5734eb839bdea186a553314a4eb068738d31a67e041900d8acb796fb682d391ec0baf80ed2779ff4f93', TRUE, TRUE, 1, 1798213065884);
INSERT INTO account VALUES ('b4696b7a-68e1-4f9f-8522-8940560fccaf', 'Zoë', 'zoë', '{pbkdf2@SpringSecurity_v5_8}720e4bc0e3daa701233c77fcaa7b98c264395257cc80d79aa63b6ec02cf4ca81004f137dccc28e4cb28a14545f324f1d', FALSE, TRUE, 1, 1798213065892);
INSERT INTO account VALUES ('498cf375-05a6-4543-8ab8-5aef9a57604a', '王老师', '王老师', NULL, FALSE, TRUE, 0, 1798213067195);
INSERT INTO account VALUES ('9f09bd83-6ab6-4f93-bd62-241634f4e59f', 'former3', 'former3', '{pbkdf2@SpringSecurity_v5_8}c474684a8afce5734eb839bdea186a553314a4eb068738d31a67e041900d8acb796fb682d391ec0baf80ed2779ff4f93', FALSE, FALSE, 2, 1798213067197);

CREATE TABLE password_link (
    account_id VARCHAR(36) NOT NULL PRIMARY KEY REFERENCES account (id) ON DELETE CASCADE,
    token_hash VARCHAR(64) NOT NULL UNIQUE,
    expires_at BIGINT      NOT NULL
);
INSERT INTO password_link VALUES ('498cf375-05a6-4543-8ab8-5aef9a57604a', 'dddcdfdc5573b787aa0432de275d4332b26ca4886354c95836c4430b887fde79', 1798817867195);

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
INSERT INTO lab VALUES ('7f9c2703-de35-40d7-bfc0-92873f434af4', 'b4696b7a-68e1-4f9f-8522-8940560fccaf', 'Retour arrière 回溯 ♛', 'XAF663', 'O_77WLD9oXv7EWwmZgW56FMW8SL-T3KuEqrxfLfSpyQ', 1772442000000, TRUE, FALSE, '{"mode":"WORK_ALONE","currentId":"dfafdd5d-2d07-4174-a2e5-33307782a9ae","cue":15,"shownAttemptId":"07bce928-1a5d-4587-ae00-d81c159c7086"}', '{"search":{"strategy":"BACKTRACKING","fixed":"0 0 0 0 0 0 0 0","seed":1},"step":982,"speed":25,"stepSize":"TEST","pauseAtSolutions":true}');
INSERT INTO lab VALUES ('4e4d9597-0005-43f0-92c0-3114ae6b8040', '6a2f213d-4ced-41b1-91c5-26127a6015cf', 'Last term', '3XAMKK', 'JlsDcM2QfxlTlwbnqUI7mV8kgyg1GlXFU2Ywrj3jCf4', 1772442723000, FALSE, TRUE, '{"mode":"FOLLOW","currentId":"3feca00b-4c67-4b3b-8ff4-f54f36e64372","cue":1,"shownAttemptId":null}', '{"search":{"strategy":"BACKTRACKING","fixed":"0 0 0 0","seed":1},"step":0,"speed":10,"stepSize":"TEST","pauseAtSolutions":false}');

CREATE TABLE lab_code (
    code VARCHAR(6) PRIMARY KEY,
    lab_id VARCHAR(36) NOT NULL REFERENCES lab (id)
);
INSERT INTO lab_code VALUES ('PRPTDY', '7f9c2703-de35-40d7-bfc0-92873f434af4');
INSERT INTO lab_code VALUES ('XAF663', '7f9c2703-de35-40d7-bfc0-92873f434af4');
INSERT INTO lab_code VALUES ('3XAMKK', '4e4d9597-0005-43f0-92c0-3114ae6b8040');

CREATE TABLE lab_assistant (
    lab_id VARCHAR(36) NOT NULL REFERENCES lab (id),
    account_id VARCHAR(36) NOT NULL REFERENCES account (id),
    PRIMARY KEY (lab_id, account_id)
);
INSERT INTO lab_assistant VALUES ('7f9c2703-de35-40d7-bfc0-92873f434af4', '498cf375-05a6-4543-8ab8-5aef9a57604a');

CREATE TABLE activity (
    id VARCHAR(36) PRIMARY KEY,
    lab_id VARCHAR(36) NOT NULL REFERENCES lab (id),
    place INTEGER NOT NULL,
    definition TEXT NOT NULL,
    released BOOLEAN NOT NULL,
    poll_round INTEGER NOT NULL,
    poll_phase VARCHAR(16) NOT NULL
);
INSERT INTO activity VALUES ('dce0d4ab-b7bb-445b-9da6-6f50b2fd1504', '7f9c2703-de35-40d7-bfc0-92873f434af4', 0, '{"title":"Watch","prompt":"Why? 为什么？\nIt''s \"so\".","minutes":5,"points":0,"attempts":2,"content":{"type":"watch","search":{"strategy":"BACKTRACKING","fixed":"0 0 0 0 0 0","seed":1},"step":12}}', FALSE, 1, 'COLLECTING');
INSERT INTO activity VALUES ('bca67d4e-eec1-4d3f-8108-ae47aa0a231d', '7f9c2703-de35-40d7-bfc0-92873f434af4', 1, '{"title":"Poll","prompt":"Why? 为什么？\nIt''s \"so\".","minutes":5,"points":4,"attempts":2,"content":{"type":"poll","start":"1 5 2 6 3 0"}}', FALSE, 2, 'REVEALED');
INSERT INTO activity VALUES ('496049f0-3d87-4ecd-8ea6-4f9aed7eafaa', '7f9c2703-de35-40d7-bfc0-92873f434af4', 2, '{"title":"safe-squares","prompt":"Why? 为什么？\nIt''s \"so\".","minutes":5,"points":4,"attempts":2,"content":{"type":"exercise","kind":"SAFE_SQUARES","level":"EASY"}}', FALSE, 1, 'COLLECTING');
INSERT INTO activity VALUES ('5e6a8170-38f4-445f-80e6-4fe1187d105c', '7f9c2703-de35-40d7-bfc0-92873f434af4', 3, '{"title":"marks","prompt":"Why? 为什么？\nIt''s \"so\".","minutes":5,"points":4,"attempts":2,"content":{"type":"exercise","kind":"MARKS","level":"EASY"}}', FALSE, 1, 'COLLECTING');
INSERT INTO activity VALUES ('fc28cde6-c752-4ffb-ae08-0bbf4e5b8695', '7f9c2703-de35-40d7-bfc0-92873f434af4', 4, '{"title":"marks","prompt":"Why? 为什么？\nIt''s \"so\".","minutes":5,"points":4,"attempts":2,"content":{"type":"exercise","kind":"MARKS","level":"HARD"}}', FALSE, 1, 'COLLECTING');
INSERT INTO activity VALUES ('4b1eebb2-dc07-4bb7-ae55-8a308b66bf83', '7f9c2703-de35-40d7-bfc0-92873f434af4', 5, '{"title":"predict","prompt":"Why? 为什么？\nIt''s \"so\".","minutes":5,"points":4,"attempts":2,"content":{"type":"exercise","kind":"PREDICT","level":"EASY"}}', TRUE, 1, 'COLLECTING');
INSERT INTO activity VALUES ('108a888e-db96-4756-80fb-7ee9d97b4bc0', '7f9c2703-de35-40d7-bfc0-92873f434af4', 6, '{"title":"be-the-algorithm","prompt":"Why? 为什么？\nIt''s \"so\".","minutes":5,"points":4,"attempts":2,"content":{"type":"exercise","kind":"BE_THE_ALGORITHM","level":"EASY"}}', FALSE, 1, 'COLLECTING');
INSERT INTO activity VALUES ('b5ee2d16-50b8-4367-b9d4-92ce2d16ae06', '7f9c2703-de35-40d7-bfc0-92873f434af4', 7, '{"title":"find-the-bug","prompt":"Why? 为什么？\nIt''s \"so\".","minutes":5,"points":4,"attempts":2,"content":{"type":"exercise","kind":"FIND_THE_BUG","level":"EASY"}}', FALSE, 1, 'COLLECTING');
INSERT INTO activity VALUES ('ddcb7dde-f75d-43bf-912a-1561dfdc47dd', '7f9c2703-de35-40d7-bfc0-92873f434af4', 8, '{"title":"Puzzle","prompt":"Why? 为什么？\nIt''s \"so\".","minutes":5,"points":4,"attempts":2,"content":{"type":"puzzle","size":8}}', FALSE, 1, 'COLLECTING');
INSERT INTO activity VALUES ('ce99e5a1-6a22-471a-b467-37c1e3879f0b', '7f9c2703-de35-40d7-bfc0-92873f434af4', 9, '{"title":"Program","prompt":"Why? 为什么？\nIt''s \"so\".","minutes":5,"points":4,"attempts":2,"content":{"type":"program","size":4}}', FALSE, 1, 'COLLECTING');
INSERT INTO activity VALUES ('dfafdd5d-2d07-4174-a2e5-33307782a9ae', '7f9c2703-de35-40d7-bfc0-92873f434af4', 10, '{"title":"Écrire","prompt":"Why? 为什么？\nIt''s \"so\".","minutes":5,"points":4,"attempts":2,"content":{"type":"written"}}', FALSE, 1, 'COLLECTING');
INSERT INTO activity VALUES ('3feca00b-4c67-4b3b-8ff4-f54f36e64372', '4e4d9597-0005-43f0-92c0-3114ae6b8040', 0, '{"title":"逐步求解四皇后","prompt":"搜索从左到右逐列放置，每列从下往上逐行尝试。注意当某一列没有安全格时它会怎么做。","minutes":6,"points":0,"attempts":1,"content":{"type":"watch","search":{"strategy":"BACKTRACKING","fixed":"0 0 0 0","seed":1},"step":0}}', FALSE, 1, 'COLLECTING');

CREATE TABLE seat (
    id VARCHAR(36) PRIMARY KEY,
    lab_id VARCHAR(36) NOT NULL REFERENCES lab (id),
    name TEXT NOT NULL,
    namesake INTEGER NOT NULL,
    personal_code VARCHAR(8) NOT NULL,
    joined_at BIGINT NOT NULL,
    removed BOOLEAN NOT NULL,
    hand_raised_at BIGINT NOT NULL,
    activity_id VARCHAR(36) NOT NULL,
    cue INTEGER NOT NULL,
    UNIQUE (lab_id, personal_code)
);
INSERT INTO seat VALUES ('d7f55ae7-2829-470c-8060-9cc5facd0dca', '7f9c2703-de35-40d7-bfc0-92873f434af4', 'Ada O''Neill', 1, 'KDEA6M7H', 1772442000000, FALSE, 0, 'd195568c-928c-40cd-bf11-a1880d11c826', 1);
INSERT INTO seat VALUES ('a132723c-7c94-4bc2-82a1-2ecdfedbfb87', '7f9c2703-de35-40d7-bfc0-92873f434af4', '李伟', 1, '4WAKM4X6', 1772442001000, FALSE, 0, 'd195568c-928c-40cd-bf11-a1880d11c826', 1);
INSERT INTO seat VALUES ('474ec103-0887-4cb7-aef8-4d41d05e6047', '7f9c2703-de35-40d7-bfc0-92873f434af4', '李伟', 2, 'R73PFW6A', 1772442002000, FALSE, 1772442723000, 'ddcb7dde-f75d-43bf-912a-1561dfdc47dd', 15);
INSERT INTO seat VALUES ('4f27fec7-dca5-4ace-8f56-976af578b86a', '7f9c2703-de35-40d7-bfc0-92873f434af4', 'Søren 🐝', 1, 'GTDTGT7G', 1772442003000, TRUE, 0, 'd195568c-928c-40cd-bf11-a1880d11c826', 1);

CREATE TABLE seat_token (
    lab_id VARCHAR(36) NOT NULL REFERENCES lab (id),
    digest VARCHAR(64) NOT NULL,
    seat_id VARCHAR(36) NOT NULL REFERENCES seat (id),
    PRIMARY KEY (lab_id, digest)
);
INSERT INTO seat_token VALUES ('7f9c2703-de35-40d7-bfc0-92873f434af4', '66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0', 'd7f55ae7-2829-470c-8060-9cc5facd0dca');
INSERT INTO seat_token VALUES ('7f9c2703-de35-40d7-bfc0-92873f434af4', 'f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964', 'a132723c-7c94-4bc2-82a1-2ecdfedbfb87');
INSERT INTO seat_token VALUES ('7f9c2703-de35-40d7-bfc0-92873f434af4', '0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21', '474ec103-0887-4cb7-aef8-4d41d05e6047');
INSERT INTO seat_token VALUES ('7f9c2703-de35-40d7-bfc0-92873f434af4', '9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae', '4f27fec7-dca5-4ace-8f56-976af578b86a');
INSERT INTO seat_token VALUES ('7f9c2703-de35-40d7-bfc0-92873f434af4', '5897a79fcebd49b75b58eae21707ca996ca8f36d74ed5cdf7901a60862412c57', 'd7f55ae7-2829-470c-8060-9cc5facd0dca');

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
INSERT INTO attempt VALUES ('ff47c6f7-92f1-45de-8b8e-3c2ca93b309d', 'd7f55ae7-2829-470c-8060-9cc5facd0dca', 'bca67d4e-eec1-4d3f-8108-ae47aa0a231d', 1, 1772442123000, '{"type":"poll","start":"1 5 2 6 3 0"}', '{"type":"vote","square":{"column":1,"row":1}}', '{"verdict":{"score":0,"beliefs":[],"mistake":null},"cause":null}');
INSERT INTO attempt VALUES ('22e187d6-d662-4867-b13e-bab0aade8040', 'a132723c-7c94-4bc2-82a1-2ecdfedbfb87', 'bca67d4e-eec1-4d3f-8108-ae47aa0a231d', 1, 1772442123000, '{"type":"poll","start":"1 5 2 6 3 0"}', '{"type":"vote","square":{"column":2,"row":6}}', '{"verdict":{"score":100,"beliefs":[],"mistake":null},"cause":null}');
INSERT INTO attempt VALUES ('029596b3-a263-44d2-9e67-9304c194859a', 'd7f55ae7-2829-470c-8060-9cc5facd0dca', 'bca67d4e-eec1-4d3f-8108-ae47aa0a231d', 2, 1772442123000, '{"type":"poll","start":"1 5 2 6 3 0"}', '{"type":"vote","square":{"column":2,"row":6}}', '{"verdict":{"score":100,"beliefs":[],"mistake":null},"cause":null}');
INSERT INTO attempt VALUES ('f2ada62c-5133-4306-a93a-e9a587b01145', 'd7f55ae7-2829-470c-8060-9cc5facd0dca', '496049f0-3d87-4ecd-8ea6-4f9aed7eafaa', 1, 1772442183000, '{"type":"exercise","task":{"form":"safe-squares","board":"4 6 0 0 0 0 0"}}', '{"type":"exercise","answer":{"form":"rows","rows":[1,3]}}', '{"verdict":{"score":100,"beliefs":[],"mistake":null},"cause":null}');
INSERT INTO attempt VALUES ('bb8cb3f9-8134-49f2-86cd-abd09346b946', 'd7f55ae7-2829-470c-8060-9cc5facd0dca', '5e6a8170-38f4-445f-80e6-4fe1187d105c', 1, 1772442243000, '{"type":"exercise","task":{"form":"give-marks","size":8,"queen":{"column":6,"row":5}}}', '{"type":"exercise","answer":{"form":"marks","row":5,"sum":11,"difference":1}}', '{"verdict":{"score":100,"beliefs":[],"mistake":null},"cause":null}');
INSERT INTO attempt VALUES ('5eefda16-b125-4b45-8ee6-2aa36b16783c', 'd7f55ae7-2829-470c-8060-9cc5facd0dca', 'fc28cde6-c752-4ffb-ae08-0bbf4e5b8695', 1, 1772442363000, '{"type":"exercise","task":{"form":"name-mark","board":"5 3 8 6 4 0 0 0 0","square":{"column":6,"row":7}}}', '{"type":"exercise","answer":{"form":"mark","line":{"kind":"DIFFERENCE","index":-1}}}', '{"verdict":{"score":100,"beliefs":[],"mistake":null},"cause":null}');
INSERT INTO attempt VALUES ('4df08c0f-0802-4906-84d2-7c0e39549d7c', 'd7f55ae7-2829-470c-8060-9cc5facd0dca', '4b1eebb2-dc07-4bb7-ae55-8a308b66bf83', 1, 1772442423000, '{"type":"exercise","task":{"form":"predict","start":"6 4 1 7 5 2 0"}}', '{"type":"exercise","answer":{"form":"prediction","board":"6 4 1 7 5 3 0"}}', '{"verdict":{"score":100,"beliefs":[],"mistake":null},"cause":null}');
INSERT INTO attempt VALUES ('07fc36ff-d227-4938-925c-4f61682ed7b9', 'a132723c-7c94-4bc2-82a1-2ecdfedbfb87', '4b1eebb2-dc07-4bb7-ae55-8a308b66bf83', 1, 1772442423000, '{"type":"exercise","task":{"form":"predict","start":"2 7 1 4 0 0 0"}}', '{"type":"exercise","answer":{"form":"prediction","board":"3 0 0 0 0 0 0"}}', '{"verdict":{"score":0,"beliefs":["CLEARS_BOARD"],"mistake":{"board":"2 7 1 0 0 0 0","square":{"column":3,"row":1},"reason":"LIFTED_EARLY","instead":{"column":4,"row":6}}},"cause":null}');
INSERT INTO attempt VALUES ('efa08d22-972e-41f2-a253-03d9e9bb9ef4', 'a132723c-7c94-4bc2-82a1-2ecdfedbfb87', '4b1eebb2-dc07-4bb7-ae55-8a308b66bf83', 2, 1772442423000, '{"type":"exercise","task":{"form":"predict","start":"2 5 1 4 0 0 0"}}', '{"type":"exercise","answer":{"form":"prediction","board":"2 5 1 4 7 0 0"}}', '{"verdict":{"score":100,"beliefs":[],"mistake":null},"cause":null}');
INSERT INTO attempt VALUES ('967c89f5-ad95-4b14-b6a3-af0d9c0d5a0f', 'd7f55ae7-2829-470c-8060-9cc5facd0dca', '108a888e-db96-4756-80fb-7ee9d97b4bc0', 1, 1772442483000, '{"type":"exercise","task":{"form":"trace","start":"2 5 1 4 0 0","length":5}}', '{"type":"exercise","answer":{"form":"trace","turns":[{"tries":[{"action":"REMOVE","square":{"column":4,"row":4}}],"hints":0},{"tries":[{"action":"PLACE","square":{"column":4,"row":6}}],"hints":0},{"tries":[{"action":"PLACE","square":{"column":5,"row":4}}],"hints":0},{"tries":[{"action":"REMOVE","square":{"column":5,"row":4}}],"hints":0},{"tries":[{"action":"REMOVE","square":{"column":4,"row":6}}],"hints":0}]}}', '{"verdict":{"score":100,"beliefs":[],"mistake":null},"cause":null}');
INSERT INTO attempt VALUES ('5a7e0c20-7850-4241-87ec-24d4ac85d5f0', 'd7f55ae7-2829-470c-8060-9cc5facd0dca', 'b5ee2d16-50b8-4367-b9d4-92ce2d16ae06', 1, 1772442543000, '{"type":"exercise","task":{"form":"bug","start":"3 6 4 0 0 0","fault":"IGNORES_DIAGONALS","length":15,"suspects":["IGNORES_DIAGONALS","RISING_ONLY","RESTARTS_COLUMN"]}}', '{"type":"exercise","answer":{"form":"bug","step":3,"fault":"IGNORES_DIAGONALS"}}', '{"verdict":{"score":100,"beliefs":[],"mistake":null},"cause":null}');
INSERT INTO attempt VALUES ('fa5ef61b-b57d-4e60-863b-eb4f8e6b2e44', 'd7f55ae7-2829-470c-8060-9cc5facd0dca', 'ddcb7dde-f75d-43bf-912a-1561dfdc47dd', 1, 1772442603000, '{"type":"puzzle","given":"0 0 6 0 0 1 0 0"}', '{"type":"queens","placed":[{"column":1,"row":2},{"column":2,"row":4},{"column":4,"row":8},{"column":5,"row":3},{"column":7,"row":7},{"column":8,"row":5}]}', '{"verdict":{"score":100,"beliefs":[],"mistake":null},"cause":null}');
INSERT INTO attempt VALUES ('51cec44e-3c2d-40c6-9a38-d4caaa8d3790', 'd7f55ae7-2829-470c-8060-9cc5facd0dca', 'ce99e5a1-6a22-471a-b467-37c1e3879f0b', 1, 1772442663000, '{"type":"program","size":4}', '{"type":"output","text":"2 4 1 3","countsFrom":null}', '{"verdict":{"score":50,"beliefs":[],"mistake":null},"cause":"FIRST_ONLY"}');
INSERT INTO attempt VALUES ('0a22bcb2-2367-44f7-b490-e6dbaa13b1ad', 'd7f55ae7-2829-470c-8060-9cc5facd0dca', 'ce99e5a1-6a22-471a-b467-37c1e3879f0b', 2, 1772442663000, '{"type":"program","size":4}', '{"type":"output","text":"1 3 0 2\n2 0 3 1","countsFrom":0}', '{"verdict":{"score":100,"beliefs":[],"mistake":null},"cause":null}');
INSERT INTO attempt VALUES ('842808b5-0702-4313-bcf7-692cd1271f84', 'a132723c-7c94-4bc2-82a1-2ecdfedbfb87', 'ce99e5a1-6a22-471a-b467-37c1e3879f0b', 1, 1772442663000, '{"type":"program","size":4}', '{"type":"output","text":"1 3 4 2\n2 4 1 3\n1 4 2 3\n3 1 4 2","countsFrom":null}', '{"verdict":{"score":50,"beliefs":[],"mistake":null},"cause":null}');
INSERT INTO attempt VALUES ('07bce928-1a5d-4587-ae00-d81c159c7086', 'd7f55ae7-2829-470c-8060-9cc5facd0dca', 'dfafdd5d-2d07-4174-a2e5-33307782a9ae', 1, 1772442723000, '{"type":"written","prompt":"Why? 为什么？\nIt''s \"so\"."}', '{"type":"text","text":"Parce qu''elle a échoué;\n因为 <b>🐝</b> ${x}"}', '{"verdict":{"score":75,"beliefs":[],"mistake":null},"cause":null}');
INSERT INTO attempt VALUES ('bd5b5da2-1b54-4c0b-9a00-ed416e7c239b', '4f27fec7-dca5-4ace-8f56-976af578b86a', 'dfafdd5d-2d07-4174-a2e5-33307782a9ae', 1, 1772442723000, '{"type":"written","prompt":"Why? 为什么？\nIt''s \"so\"."}', '{"type":"text","text":"Unmarked"}', '{"verdict":null,"cause":null}');

CREATE TABLE draft (
    seat_id VARCHAR(36) NOT NULL REFERENCES seat (id),
    activity_id VARCHAR(36) NOT NULL REFERENCES activity (id),
    question TEXT NOT NULL,
    response TEXT NOT NULL,
    PRIMARY KEY (seat_id, activity_id)
);
INSERT INTO draft VALUES ('a132723c-7c94-4bc2-82a1-2ecdfedbfb87', '108a888e-db96-4756-80fb-7ee9d97b4bc0', '{"type":"exercise","task":{"form":"trace","start":"5 7 1 4 0 0 0","length":5}}', '{"type":"exercise","answer":{"form":"trace","turns":[{"tries":[],"hints":1}]}}');
INSERT INTO draft VALUES ('a132723c-7c94-4bc2-82a1-2ecdfedbfb87', 'ddcb7dde-f75d-43bf-912a-1561dfdc47dd', '{"type":"puzzle","given":"0 0 0 0 4 0 1 0"}', '{"type":"queens","placed":[{"column":1,"row":6}]}');
INSERT INTO draft VALUES ('a132723c-7c94-4bc2-82a1-2ecdfedbfb87', 'dfafdd5d-2d07-4174-a2e5-33307782a9ae', '{"type":"written","prompt":"Why? 为什么？\nIt''s \"so\"."}', '{"type":"text","text":"还没写完"}');

CREATE TABLE score_override (
    seat_id VARCHAR(36) NOT NULL REFERENCES seat (id),
    activity_id VARCHAR(36) NOT NULL REFERENCES activity (id),
    hundredths INTEGER NOT NULL,
    PRIMARY KEY (seat_id, activity_id)
);
INSERT INTO score_override VALUES ('474ec103-0887-4cb7-aef8-4d41d05e6047', 'dfafdd5d-2d07-4174-a2e5-33307782a9ae', 225);

CREATE INDEX "flyway_schema_history_s_idx" ON "flyway_schema_history" ("success");
CREATE INDEX lab_by_owner ON lab (owner_id);
CREATE INDEX activity_by_lab ON activity (lab_id);
CREATE INDEX seat_token_by_seat ON seat_token (seat_id);
CREATE INDEX attempt_by_activity ON attempt (activity_id);
