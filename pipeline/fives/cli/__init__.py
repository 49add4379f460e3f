"""The `fives` command. Heavy libraries are imported only inside the commands that need them."""
