"""Encounters: read from a file, drafted in the editor, and begun."""
