# Settings for `fives build`. A setting that your own file leaves out keeps its standard value.
format: 1

# A published version never changes: take a new one whenever the lists would.
version: 1.2.0

language: en  # or es, nl or fr

shape:
  length: 5             # letters: a number, a range such as 4-15, or any
  allow_repeats: false  # the games count letters, which needs each to be different

dictionary:
  max_size: 70  # above this SCOWL is unreliable, so Letterpress must agree
  lists: []     # further files of words to take as dictionaries; the rules still judge them

targets:
  dialect: us     # us or gb; the other's spellings are guesses
  threshold: 0.6  # least familiarity of a target: an unfair one costs more than a missing one
  count: null     # or take this many of the most familiar, whatever the threshold
  plurals: true   # false keeps -s forms as guesses only
  no_tag: []      # so does any tag named here, such as [past, comparative]
  family: false   # true keeps what is unfit for children as guesses only
  age: null       # or only words learnt by this age; under 13 it implies family
  concrete: false # true takes only what could be drawn or pointed at
  pleasant: false # true takes only words that are neutral or better, and implies family
  pos: []         # or only these parts of speech: noun, verb, adjective, adverb
  conjugated: false  # true lets a conjugated verb be a target, in Spanish, Dutch and French
  norms: true     # false gives a familiarity that was fitted to no ratings

# The least familiarity of each tier; the rest are obscure.
tiers:
  everyday: 0.97  # next to nobody would be caught out
  familiar: 0.6   # the standard line for targets
  uncommon: 0.1   # many people know it, but too many do not

# Files are named relative to this one. Blocking beats adding, and both beat overrides.
edits:
  overrides: []  # CSV files of word,verdict,reason,note
  add: []        # words to make targets
  block: []      # words to reject
  ratings: []    # tables of Word and Pknown, which take the place of the model

# Search widths of the published strategy trees: wider is slower, and seldom worse.
strategies:
  count_mean: 16
  count_worst: 8
  blanks_mean: 32
  blanks_worst: 0  # no limit: the search is exhaustive
