"""The games as they are played at a terminal."""
