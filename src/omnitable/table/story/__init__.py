"""What is said, written, handed out and called for beside the fight."""
