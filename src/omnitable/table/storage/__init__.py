"""The data folder: its database, its backups and the upgrades of its format."""
