# The stages of `fives build`, one at a time. Git holds everything, so there is no cache or remote.
# Every module that a stage loads is among its deps, and a test traces that.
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
      - pipeline/fives/cli/__init__.py
      - pipeline/fives/cli/app.py
      - pipeline/fives/cli/building.py
      - pipeline/fives/cli/options.py
      - pipeline/fives/cli/output.py
      - pipeline/fives/english
      - pipeline/fives/errors.py
      - pipeline/fives/files.py
      - pipeline/fives/formats
      - pipeline/fives/guard.py
      - pipeline/fives/lexicon
      - pipeline/fives/paths.py
      - pipeline/fives/spelling.py
      - pipeline/fives/stages/__init__.py
      - pipeline/fives/stages/checks.py
      - pipeline/fives/stages/judge.py
      - pipeline/fives/stages/judging.py
      - pipeline/fives/stages/provenance.py
      - pipeline/fives/stages/pull.py
      - pipeline/fives/stages/single.py
      - pipeline/fives/upstream/__init__.py
      - pipeline/fives/upstream/sidecar.py
      - pipeline/fives/wording.py
    params: [dictionary.lists]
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
      - pipeline/fives/cli/__init__.py
      - pipeline/fives/cli/app.py
      - pipeline/fives/cli/building.py
      - pipeline/fives/cli/options.py
      - pipeline/fives/cli/output.py
      - pipeline/fives/english
      - pipeline/fives/errors.py
      - pipeline/fives/files.py
      - pipeline/fives/formats
      - pipeline/fives/guard.py
      - pipeline/fives/lexicon
      - pipeline/fives/paths.py
      - pipeline/fives/spelling.py
      - pipeline/fives/stages/__init__.py
      - pipeline/fives/stages/checks.py
      - pipeline/fives/stages/judge.py
      - pipeline/fives/stages/judging.py
      - pipeline/fives/stages/provenance.py
      - pipeline/fives/stages/pull.py
      - pipeline/fives/stages/single.py
      - pipeline/fives/upstream/__init__.py
      - pipeline/fives/upstream/sidecar.py
      - pipeline/fives/wording.py
    params: [dictionary]
    outs:
      - build/lexicon: {cache: false, persist: true}
  filter:
    cmd: fives stage filter
    deps:
      - build/lexicon
      - pipeline/fives/__init__.py
      - pipeline/fives/api.py
      - pipeline/fives/cli/__init__.py
      - pipeline/fives/cli/app.py
      - pipeline/fives/cli/building.py
      - pipeline/fives/cli/options.py
      - pipeline/fives/cli/output.py
      - pipeline/fives/errors.py
      - pipeline/fives/files.py
      - pipeline/fives/formats
      - pipeline/fives/guard.py
      - pipeline/fives/lexicon
      - pipeline/fives/paths.py
      - pipeline/fives/spelling.py
      - pipeline/fives/stages/__init__.py
      - pipeline/fives/stages/filter.py
      - pipeline/fives/stages/single.py
      - pipeline/fives/wording.py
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
      - pipeline/fives/cli/__init__.py
      - pipeline/fives/cli/app.py
      - pipeline/fives/cli/building.py
      - pipeline/fives/cli/options.py
      - pipeline/fives/cli/output.py
      - pipeline/fives/errors.py
      - pipeline/fives/files.py
      - pipeline/fives/formats
      - pipeline/fives/guard.py
      - pipeline/fives/lexicon
      - pipeline/fives/paths.py
      - pipeline/fives/spelling.py
      - pipeline/fives/stages/__init__.py
      - pipeline/fives/stages/single.py
      - pipeline/fives/stages/tag.py
      - pipeline/fives/wording.py
    params: [shape, targets, tiers, edits]
    outs:
      - build/work/tag.json: {cache: false}
  group:
    cmd: fives stage group
    deps:
      - build/work/tag.json
      - pipeline/fives/__init__.py
      - pipeline/fives/api.py
      - pipeline/fives/cli/__init__.py
      - pipeline/fives/cli/app.py
      - pipeline/fives/cli/building.py
      - pipeline/fives/cli/options.py
      - pipeline/fives/cli/output.py
      - pipeline/fives/errors.py
      - pipeline/fives/files.py
      - pipeline/fives/formats
      - pipeline/fives/guard.py
      - pipeline/fives/lexicon
      - pipeline/fives/paths.py
      - pipeline/fives/spelling.py
      - pipeline/fives/stages/__init__.py
      - pipeline/fives/stages/checks.py
      - pipeline/fives/stages/group.py
      - pipeline/fives/stages/single.py
      - pipeline/fives/stages/tag.py
      - pipeline/fives/wording.py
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
      - pipeline/fives/cli/__init__.py
      - pipeline/fives/cli/app.py
      - pipeline/fives/cli/building.py
      - pipeline/fives/cli/options.py
      - pipeline/fives/cli/output.py
      - pipeline/fives/errors.py
      - pipeline/fives/files.py
      - pipeline/fives/formats
      - pipeline/fives/guard.py
      - pipeline/fives/lexicon
      - pipeline/fives/paths.py
      - pipeline/fives/spelling.py
      - pipeline/fives/stages/__init__.py
      - pipeline/fives/stages/checks.py
      - pipeline/fives/stages/describe.py
      - pipeline/fives/stages/group.py
      - pipeline/fives/stages/install.py
      - pipeline/fives/stages/provenance.py
      - pipeline/fives/stages/publish.py
      - pipeline/fives/stages/remarks.py
      - pipeline/fives/stages/single.py
      - pipeline/fives/stages/tag.py
      - pipeline/fives/upstream/__init__.py
      - pipeline/fives/upstream/sidecar.py
      - pipeline/fives/wording.py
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
      - pipeline/fives/cli/__init__.py
      - pipeline/fives/cli/app.py
      - pipeline/fives/cli/building.py
      - pipeline/fives/cli/options.py
      - pipeline/fives/cli/output.py
      - pipeline/fives/errors.py
      - pipeline/fives/files.py
      - pipeline/fives/formats
      - pipeline/fives/guard.py
      - pipeline/fives/lexicon
      - pipeline/fives/paths.py
      - pipeline/fives/rulesets
      - pipeline/fives/solver
      - pipeline/fives/spelling.py
      - pipeline/fives/stages/__init__.py
      - pipeline/fives/stages/single.py
      - pipeline/fives/wording.py
    params: [strategies]
    outs:
      # The stage keeps each tree that still replays, so that only a real change costs a search.
      - build/strategies/${version}: {cache: false, persist: true}
