-- With these, the review page reads a document again as the gate did.
ALTER TABLE contents ADD COLUMN name {{bytes}} NOT NULL DEFAULT '';
ALTER TABLE contents ADD COLUMN media_type {{bytes}} NOT NULL DEFAULT '';
