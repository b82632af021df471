"""Sending each campaign's outbox to Discord. It is the only traffic that the table starts."""
