"""The tables of format 1, from which every database starts."""

import sqlite3

_TABLES = """
CREATE TABLE campaigns (id TEXT PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE parts (digest TEXT PRIMARY KEY, part TEXT NOT NULL);
CREATE TABLE steps (
    campaign TEXT NOT NULL REFERENCES campaigns, number INTEGER NOT NULL,
    back INTEGER, lines TEXT NOT NULL, fight TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (campaign, number));
CREATE TABLE entries (
    campaign TEXT NOT NULL REFERENCES campaigns, number INTEGER NOT NULL,
    step INTEGER, entry TEXT NOT NULL, told_number INTEGER, told TEXT,
    PRIMARY KEY (campaign, number));
CREATE UNIQUE INDEX told ON entries (campaign, told_number);
CREATE TABLE requests (
    campaign TEXT NOT NULL REFERENCES campaigns, id TEXT NOT NULL, PRIMARY KEY (campaign, id));
CREATE TABLE characters (
    id TEXT PRIMARY KEY, rules TEXT NOT NULL, revision INTEGER NOT NULL,
    changed TEXT NOT NULL, deleted INTEGER NOT NULL);
CREATE TABLE revisions (
    character TEXT NOT NULL REFERENCES characters, number INTEGER NOT NULL,
    choices TEXT NOT NULL, notes TEXT NOT NULL, portrait TEXT NOT NULL,
    PRIMARY KEY (character, number));
CREATE TABLE shelves (
    kind TEXT NOT NULL, campaign TEXT NOT NULL, id TEXT NOT NULL, document TEXT NOT NULL,
    PRIMARY KEY (kind, campaign, id));
CREATE TABLE pictures (id TEXT PRIMARY KEY, picture BLOB NOT NULL);
"""


def step(db: sqlite3.Connection) -> None:
    for statement in _TABLES.split(";"):
        db.execute(statement)
