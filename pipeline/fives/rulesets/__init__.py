"""The replies of each rule set, as pure functions."""
