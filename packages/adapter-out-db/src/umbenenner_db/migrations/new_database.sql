-- scripts/references.py writes this file from the migrations.
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
CREATE TABLE change (
	id INTEGER NOT NULL,
	run_id INTEGER NOT NULL,
	target_id INTEGER,
	document_id INTEGER,
	action TEXT NOT NULL,
	state TEXT NOT NULL,
	"plan" JSON NOT NULL, documents INTEGER DEFAULT '1' NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(run_id) REFERENCES run (id),
	FOREIGN KEY(target_id) REFERENCES target (id)
);
CREATE TABLE details (
	document_id INTEGER NOT NULL,
	recipient TEXT,
	page_count INTEGER,
	naming JSON NOT NULL,
	text TEXT NOT NULL,
	PRIMARY KEY (document_id)
);
CREATE TABLE document (
	id INTEGER NOT NULL,
	source_id INTEGER NOT NULL,
	status TEXT NOT NULL,
	updated_at FLOAT NOT NULL,
	date TEXT,
	sender TEXT,
	kind TEXT,
	title TEXT,
	number TEXT,
	amount TEXT,
	currency TEXT,
	concerns TEXT,
	sender_key TEXT,
	engine TEXT,
	direction TEXT NOT NULL,
	reasons JSON NOT NULL,
	confidence FLOAT,
	pages JSON, member INTEGER DEFAULT '0' NOT NULL, cuts JSON, left_out JSON, net TEXT, vat TEXT, due TEXT,
	PRIMARY KEY (id),
	FOREIGN KEY(source_id) REFERENCES source (id)
);
CREATE TABLE document_identifier (
	document_id INTEGER NOT NULL,
	kind TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (document_id, kind, value)
)
 WITHOUT ROWID

;
CREATE TABLE filed_file (
	id INTEGER NOT NULL,
	source_id INTEGER NOT NULL,
	document_id INTEGER,
	role TEXT NOT NULL,
	path TEXT NOT NULL,
	sha256 TEXT NOT NULL,
	size INTEGER NOT NULL,
	by_hand BOOLEAN NOT NULL, bare_sha256 TEXT, bare_size INTEGER,
	PRIMARY KEY (id),
	FOREIGN KEY(source_id) REFERENCES source (id),
	FOREIGN KEY(document_id) REFERENCES document (id)
);
CREATE TABLE flag (
	name TEXT NOT NULL,
	PRIMARY KEY (name)
);
CREATE TABLE inbox (
	path TEXT NOT NULL,
	mount TEXT NOT NULL,
	PRIMARY KEY (path)
);
CREATE TABLE layer (
	document_id INTEGER NOT NULL,
	number INTEGER NOT NULL,
	words BLOB NOT NULL,
	PRIMARY KEY (document_id, number)
);
CREATE TABLE model_request (
	id INTEGER NOT NULL,
	sha256 TEXT NOT NULL,
	month TEXT NOT NULL,
	at FLOAT NOT NULL,
	provider TEXT NOT NULL,
	model TEXT NOT NULL,
	outcome TEXT NOT NULL,
	question TEXT NOT NULL,
	input_tokens INTEGER NOT NULL,
	output_tokens INTEGER NOT NULL,
	cache_read_tokens INTEGER NOT NULL,
	cache_write_tokens INTEGER NOT NULL,
	cost INTEGER,
	answer TEXT,
	PRIMARY KEY (id)
);
CREATE TABLE page (
	document_id INTEGER NOT NULL,
	number INTEGER NOT NULL,
	text TEXT NOT NULL,
	PRIMARY KEY (document_id, number)
);
CREATE TABLE processing_attempt (
	id INTEGER NOT NULL,
	source_id INTEGER NOT NULL,
	run_id INTEGER NOT NULL,
	at FLOAT NOT NULL,
	status TEXT NOT NULL,
	engine TEXT,
	reasons JSON NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(source_id) REFERENCES source (id),
	FOREIGN KEY(run_id) REFERENCES run (id)
);
CREATE TABLE run (
	id INTEGER NOT NULL,
	kind TEXT NOT NULL,
	started_at FLOAT NOT NULL,
	undone BOOLEAN NOT NULL,
	PRIMARY KEY (id)
);
CREATE VIRTUAL TABLE search USING fts5(names, text, detail=none, columnsize=0, tokenize=ascii, prefix='3 4');
CREATE TABLE source (
	id INTEGER NOT NULL,
	target_id INTEGER NOT NULL,
	inbox TEXT,
	path TEXT NOT NULL,
	sha256 TEXT NOT NULL,
	status TEXT NOT NULL,
	presence TEXT NOT NULL,
	size INTEGER NOT NULL,
	mtime_ns INTEGER NOT NULL,
	failures INTEGER NOT NULL,
	seen_at FLOAT NOT NULL,
	updated_at FLOAT NOT NULL,
	reasons JSON NOT NULL,
	retry_at FLOAT,
	passwords_tried TEXT NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(target_id) REFERENCES target (id)
);
CREATE TABLE target (
	id INTEGER NOT NULL,
	path TEXT NOT NULL,
	mount TEXT NOT NULL,
	missed BOOLEAN NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (path)
);
CREATE TABLE teaching (
	id INTEGER NOT NULL,
	change_id INTEGER,
	content JSON NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(change_id) REFERENCES change (id)
);
CREATE TABLE transcript (
	document_id INTEGER NOT NULL,
	state TEXT NOT NULL,
	unread JSON,
	"indexed" BOOLEAN NOT NULL,
	PRIMARY KEY (document_id)
);
CREATE INDEX ix_change_document_id ON change (document_id);
CREATE INDEX ix_change_state ON change (state, run_id);
CREATE INDEX ix_document_identifier_value ON document_identifier (value);
CREATE INDEX ix_document_sender ON document (sender_key, date, number);
CREATE INDEX ix_document_source_id ON document (source_id);
CREATE INDEX ix_document_status ON document (status);
CREATE INDEX ix_filed_file_bare ON filed_file (bare_sha256) WHERE bare_sha256 IS NOT NULL;
CREATE INDEX ix_filed_file_others ON filed_file (source_id) WHERE role != 'pdf';
CREATE INDEX ix_filed_file_path ON filed_file (path);
CREATE UNIQUE INDEX ix_filed_file_pdf ON filed_file (document_id) WHERE role = 'pdf';
CREATE INDEX ix_filed_file_sha256 ON filed_file (sha256);
CREATE INDEX ix_model_request_month ON model_request (month);
CREATE INDEX ix_model_request_sha256 ON model_request (sha256);
CREATE INDEX ix_processing_attempt_source_id ON processing_attempt (source_id);
CREATE INDEX ix_source_path ON source (path);
CREATE INDEX ix_source_presence ON source (presence);
CREATE INDEX ix_source_sha256 ON source (sha256);
CREATE INDEX ix_source_status ON source (status);
CREATE INDEX ix_teaching_change_id ON teaching (change_id);
CREATE INDEX ix_transcript_state ON transcript (state);
INSERT INTO alembic_version VALUES ('0007');
