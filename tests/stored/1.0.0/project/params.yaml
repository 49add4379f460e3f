# Settings for `fives build`. A setting that your own file leaves out keeps its standard value.
format: 1

# A published version never changes: take a new one whenever the lists would.
version: 1.0.0

shape:
  length: 5             # 3 to 10 letters
  allow_repeats: false  # the games count letters, which needs each to be different

dictionary:
  max_size: 70  # above this SCOWL is unreliable, so Letterpress must agree
  lists: []     # further files of words to take as dictionaries; the rules still judge them

targets:
  dialect: gb     # us or gb; the other's spellings are guesses
  threshold: 0.6  # least familiarity of a target: an unfair one costs more than a missing one
  count: null     # or take this many of the most familiar, whatever the threshold
  plurals: true   # false keeps -s forms as guesses only

# The least familiarity of each tier; the rest are obscure.
tiers:
  everyday: 0.97  # next to nobody would be caught out
  familiar: 0.6   # the standard line for targets
  uncommon: 0.1   # many people know it, but too many do not

# Files are named relative to this one. Blocking beats adding, and both beat overrides.
edits:
  overrides: [overrides.csv]  # CSV files of word,verdict,reason,note
  add: []        # words to make targets
  block: [banned.txt] # words to reject
