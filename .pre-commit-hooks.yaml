- id: fives-audit
  name: fives audit
  description: Fails if a word list holds a slur or a sensitive word.
  language: python
  entry: fives audit
  args: [--any-length, --key, "*", --fail-on, "slur,sensitive"]
  # A file that is named for its words (word_list.txt, validGuesses.ts), or a data file in a
  # folder that is (words/en.txt). Not one that only has the letters in it (passwords.py).
  files: |
    (?xi) (^|/) (
      ((all|valid|allowed|common|daily|game|possible|secret|target|english|en|five|5)[-_]?(letters?[-_]?)?)?
      (words|word[-_]?(lists?|bank)|answers|guesses|solutions) ([-_.]?(list|en|\d+))?
      \.(js|mjs|cjs|jsx|ts|tsx|py|go|rs|java|kt|swift|c|h|cpp|hpp|cs|lua|php|rb|dart|elm|xml|toml|md)
    | ([^/]*[-_.\d])?
      ((?-i:[a-z]+(?=[A-Z])))? (words|word[-_]?(lists?|bank)|answers|guesses|solutions)
      ([-_.\d][^/]*)? (/[^/]+)?
      \.(txt|csv|tsv|json|jsonl|ya?ml|dic|xlsx)(\.gz)?
    )$
  require_serial: true
