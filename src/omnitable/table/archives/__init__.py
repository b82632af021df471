"""One campaign as one file, on its way out or in."""
