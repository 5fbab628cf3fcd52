# Hooks for the pre-commit framework. docs/recipes.md shows how to use them.

- id: notefold-check
  name: check new release notes
  description: Fail on a new duplicate, a note under a closed release, a damaged release heading or a conflict marker.
  language: golang
  files: &changelogs (?i)(^|/)(changelog|changes|history|news|release[-_]?notes)([-_.][^/]*)?\.(md|markdown)$
  entry: notefold dedupe --check --quiet --since HEAD

- id: notefold-dedupe
  name: merge duplicate release notes
  description: Merge duplicate notes and fold repeated headings, in place.
  language: golang
  files: *changelogs
  entry: notefold dedupe --write

- id: notefold-normalize
  name: put release notes in one style
  description: Give the notes one tense, case and closing period, in place.
  language: golang
  files: *changelogs
  entry: notefold normalize --write
