- id: ariz-check
  name: ariz check
  description: Gates the changed problem files that are named *.ariz.md, *.ariz.yaml or *.ariz.yml.
  entry: ariz check
  language: python
  files: (?i)\.ariz\.(md|markdown|ya?ml)$
  require_serial: true
- id: ariz-check-all
  name: ariz check (all problems)
  description: Gates every problem file, those marked with the key `ariz` included, and its stored answers.
  entry: ariz check .
  language: python
  files: (?i)\.(md|markdown|ya?ml)$|\.ariz/
  pass_filenames: false
