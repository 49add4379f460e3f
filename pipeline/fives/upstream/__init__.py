"""Making the pinned snapshots in `sources/` from what each dictionary's maker publishes."""
