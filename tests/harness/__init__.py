"""What the black-box tests stand on: a real PostgreSQL, the real binary, and a client for it."""
