# The stages of `fives build`, one at a time. Git holds everything, so there is no cache or remote.
# Every module that a stage loads lies in one of its deps, and a test traces that.
stages:
  # A stage for each file that params.yaml names. It copies the file to where others depend on it.
  track-lists:
    foreach: ${dictionary.lists}
    do:
      cmd: python -m fives.common.track "${item}" "build/inputs/dictionaries/lists-${item}"
      deps: ["${item}"]
      outs:
        - build/inputs/dictionaries/lists-${item}: {cache: false}
  track-overrides:
    foreach: ${edits.overrides}
    do:
      cmd: python -m fives.common.track "${item}" "build/inputs/edits/overrides-${item}"
      deps: ["${item}"]
      outs:
        - build/inputs/edits/overrides-${item}: {cache: false}
  track-add:
    foreach: ${edits.add}
    do:
      cmd: python -m fives.common.track "${item}" "build/inputs/edits/add-${item}"
      deps: ["${item}"]
      outs:
        - build/inputs/edits/add-${item}: {cache: false}
  track-block:
    foreach: ${edits.block}
    do:
      cmd: python -m fives.common.track "${item}" "build/inputs/edits/block-${item}"
      deps: ["${item}"]
      outs:
        - build/inputs/edits/block-${item}: {cache: false}
  track-ratings:
    foreach: ${edits.ratings}
    do:
      cmd: python -m fives.common.track "${item}" "build/inputs/edits/ratings-${item}"
      deps: ["${item}"]
      outs:
        - build/inputs/edits/ratings-${item}: {cache: false}

  pull:
    cmd: fives stage pull
    deps:
      - build/inputs/dictionaries
      - sources
      - pipeline/fives/__init__.py
      - pipeline/fives/api.py
      - pipeline/fives/cli
      - pipeline/fives/common
      - pipeline/fives/curation
      - pipeline/fives/formats
      - pipeline/fives/language.py
      - pipeline/fives/languages
      - pipeline/fives/lexicon
      - pipeline/fives/stages
      - pipeline/fives/terminal.py
      - pipeline/fives/upstream
    params: [language, dictionary.lists]
    outs:
      - build/work/pull.csv: {cache: false}
  judge:
    cmd: fives stage judge
    deps:
      - build/inputs/dictionaries
      - build/work/pull.csv
      - sources
      - pipeline/fives/__init__.py
      - pipeline/fives/api.py
      - pipeline/fives/cli
      - pipeline/fives/common
      - pipeline/fives/curation
      - pipeline/fives/formats
      - pipeline/fives/language.py
      - pipeline/fives/languages
      - pipeline/fives/lexicon
      - pipeline/fives/stages
      - pipeline/fives/terminal.py
      - pipeline/fives/upstream
    params: [language, dictionary]
    outs:
      - build/lexicon: {cache: false, persist: true}
  filter:
    cmd: fives stage filter
    deps:
      - build/lexicon
      - pipeline/fives/__init__.py
      - pipeline/fives/api.py
      - pipeline/fives/cli
      - pipeline/fives/common
      - pipeline/fives/formats
      - pipeline/fives/language.py
      - pipeline/fives/languages
      - pipeline/fives/lexicon
      - pipeline/fives/stages
      - pipeline/fives/terminal.py
      - pipeline/fives/upstream
    params: [shape, targets.dialect]
    outs:
      - build/work/filter.json: {cache: false}
  tag:
    cmd: fives stage tag
    deps:
      - build/inputs/edits
      - build/lexicon
      - build/work/filter.json
      - pipeline/fives/__init__.py
      - pipeline/fives/api.py
      - pipeline/fives/cli
      - pipeline/fives/common
      - pipeline/fives/formats
      - pipeline/fives/language.py
      - pipeline/fives/languages
      - pipeline/fives/lexicon
      - pipeline/fives/stages
      - pipeline/fives/terminal.py
      - pipeline/fives/upstream
    params: [shape, targets, tiers, edits]
    outs:
      - build/work/tag.json: {cache: false}
  group:
    cmd: fives stage group
    deps:
      - build/work/tag.json
      - pipeline/fives/__init__.py
      - pipeline/fives/api.py
      - pipeline/fives/cli
      - pipeline/fives/common
      - pipeline/fives/formats
      - pipeline/fives/language.py
      - pipeline/fives/languages
      - pipeline/fives/lexicon
      - pipeline/fives/stages
      - pipeline/fives/terminal.py
      - pipeline/fives/upstream
    outs:
      - build/work/group.json: {cache: false}
  publish:
    cmd: fives stage publish
    deps:
      - build/inputs/edits
      - build/lexicon
      - build/work/group.json
      - build/work/tag.json
      - pipeline/fives/__init__.py
      - pipeline/fives/api.py
      - pipeline/fives/cli
      - pipeline/fives/common
      - pipeline/fives/formats
      - pipeline/fives/language.py
      - pipeline/fives/languages
      - pipeline/fives/lexicon
      - pipeline/fives/stages
      - pipeline/fives/terminal.py
      - pipeline/fives/upstream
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
      - build/releases/${version}
      - pipeline/fives/__init__.py
      - pipeline/fives/api.py
      - pipeline/fives/cli
      - pipeline/fives/common
      - pipeline/fives/difficulty
      - pipeline/fives/formats
      - pipeline/fives/language.py
      - pipeline/fives/languages
      - pipeline/fives/lexicon
      - pipeline/fives/rulesets
      - pipeline/fives/solver
      - pipeline/fives/stages
      - pipeline/fives/terminal.py
      - pipeline/fives/upstream
    params: [strategies]
    outs:
      # The stage keeps each tree that still replays, so that only a real change costs a search.
      - build/strategies/${version}: {cache: false, persist: true}
      - build/certificates/${version}: {cache: false, persist: true}
      - build/difficulty: {cache: false, persist: true}

  # The same stages for each further language. Its own settings are in pipeline/fives/languages.
  pull-in:
    foreach: &languages [es, nl, fr]
    do:
      cmd: fives stage pull --language ${item}
      deps:
        - sources/${item}
        - params.yaml
        - pipeline/fives
      outs:
        - build/${item}/work/pull.csv: {cache: false}
  judge-in:
    foreach: *languages
    do:
      cmd: fives stage judge --language ${item}
      deps:
        - sources/${item}
        - build/${item}/work/pull.csv
        - params.yaml
        - pipeline/fives
      outs:
        - build/${item}/lexicon: {cache: false, persist: true}
  filter-in:
    foreach: *languages
    do:
      cmd: fives stage filter --language ${item}
      deps:
        - build/${item}/lexicon
        - params.yaml
        - pipeline/fives
      outs:
        - build/${item}/work/filter.json: {cache: false}
  tag-in:
    foreach: *languages
    do:
      cmd: fives stage tag --language ${item}
      deps:
        - build/${item}/lexicon
        - build/${item}/work/filter.json
        - params.yaml
        - pipeline/fives
      outs:
        - build/${item}/work/tag.json: {cache: false}
  group-in:
    foreach: *languages
    do:
      cmd: fives stage group --language ${item}
      deps:
        - build/${item}/work/tag.json
        - params.yaml
        - pipeline/fives
      outs:
        - build/${item}/work/group.json: {cache: false}
  publish-in:
    foreach: *languages
    do:
      cmd: fives stage publish --language ${item}
      deps:
        - build/${item}/lexicon
        - build/${item}/work/group.json
        - build/${item}/work/tag.json
        - params.yaml
        - pipeline/fives
      outs:
        - build/${item}/releases: {cache: false, persist: true}
        - build/${item}/metrics.json: {cache: false, persist: true}
  strategies-in:
    foreach: *languages
    do:
      cmd: fives stage strategies --language ${item}
      deps:
        - build/${item}/releases
        - params.yaml
        - pipeline/fives
      outs:
        - build/${item}/strategies: {cache: false, persist: true}
        - build/${item}/difficulty: {cache: false, persist: true}
