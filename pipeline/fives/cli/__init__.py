"""The `fives` command. Modules here import heavy libraries only inside the commands that need them."""
