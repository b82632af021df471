"""What a GM asks of the simulator: a verdict, a sweep or a tuned number."""
