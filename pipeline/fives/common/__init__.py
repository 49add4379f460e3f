"""Small things that every layer uses: errors, paths, safe writing and wording."""
