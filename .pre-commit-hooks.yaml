- id: fives-audit
  name: fives audit
  description: Fails if a word list holds a slur or a sensitive word.
  language: python
  entry: fives audit
  args: [--any-length, --fail-on, "slur,sensitive"]
  files: (?i)(^|/)[^/]*(words|wordlist|answers|guesses)[^/]*\.(txt|csv|tsv|json|jsonl|js|mjs|ts|py|dic|xlsx|gz)$
  require_serial: true
