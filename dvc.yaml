# The stages of `fives build`, one at a time. Git holds everything, so there is no cache or remote.
stages:
  pull:
    cmd: fives stage pull
    deps:
      - pipeline/fives/english/evidence.py
      - pipeline/fives/lexicon/edits.py
      - pipeline/fives/english/frequency.py
      - pipeline/fives/lexicon/shape.py
      - pipeline/fives/stages/pull.py
      - sources/better-profanity.tsv.gz
      - sources/cuss.tsv.gz
      - sources/labels.csv
      - sources/letterpress.tsv.gz
      - sources/scowl.tsv.gz
      - sources/subtlex.tsv.gz
      - sources/wordnet.tsv.gz
    params: [dictionary.lists]
    outs:
      - build/work/pull.csv: {cache: false}
  filter:
    cmd: fives stage filter
    deps:
      - build/work/pull.csv
      - pipeline/fives/english/morphology.py
      - pipeline/fives/english/rules.py
      - pipeline/fives/english/usage.py
      - pipeline/fives/stages/filter.py
      - sources/overrides.csv
    params: [shape, dictionary.max_size, edits]
    outs:
      - build/work/filter.csv: {cache: false}
  tag:
    cmd: fives stage tag
    deps:
      - build/work/filter.csv
      - pipeline/fives/english/features.py
      - pipeline/fives/english/model.py
      - pipeline/fives/english/morphology.py
      - pipeline/fives/english/rules.py
      - pipeline/fives/lexicon/codes.py
      - pipeline/fives/stages/tag.py
      - sources/familiarity.json
      - sources/overrides.csv
    params: [targets, tiers, edits]
    outs:
      - build/work/tag.csv: {cache: false}
  group:
    cmd: fives stage group
    deps:
      - build/work/tag.csv
      - pipeline/fives/stages/group.py
    outs:
      - build/work/group.csv: {cache: false}
  publish:
    cmd: fives stage publish
    deps:
      - build/work/group.csv
      - build/work/pull.csv
      - build/work/tag.csv
      - pipeline/fives/lexicon/codes.py
      - pipeline/fives/stages/describe.py
      - pipeline/fives/stages/publish.py
      - sources
    params: [version, shape, dictionary, targets, tiers, edits]
    outs:
      # Without `persist`, DVC would delete a published version before the stage could refuse
      # to change it.
      - build/releases/${version}: {cache: false, persist: true}
    metrics:
      - build/metrics.json: {cache: false, persist: true}
  strategies:
    cmd: fives stage strategies
    deps:
      - build/releases/${version}/guesses.txt
      - build/releases/${version}/targets.txt
      - pipeline/fives/rulesets/replies.py
      - pipeline/fives/solver/published.py
    params: [strategies]
    outs:
      # The stage keeps each tree that still replays, so that only a real change costs a search.
      - build/strategies/${version}: {cache: false, persist: true}
