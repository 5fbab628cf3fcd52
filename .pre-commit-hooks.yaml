# Hooks for the pre-commit framework. docs/recipes.md shows how to use them.

- id: notefold-check
  name: check new release notes
  description: Fail on a new duplicate, a new repeated heading, or a new note under a closed release.
  language: golang
  files: &changelogs (?i)(^|/)(changelog|changes|history|news|release[-_]?notes)([-_.][^/]*)?\.(md|markdown)$
  # Each file is compared with its last commit or, under "pre-commit run --from-ref", with the branch's start.
  # A file that git does not have yet gets an empty base, so all its notes are new.
  entry: |
    sh -c '
    base=$(git merge-base "${PRE_COMMIT_FROM_REF:-HEAD}" HEAD 2>/dev/null) || base=${PRE_COMMIT_FROM_REF:-HEAD}
    flags= status=0
    for argument; do
      case $argument in
      -*) flags="$flags $argument" ;;
      *) git show "$base:$argument" 2>/dev/null | notefold dedupe --check --quiet --base - $flags "$argument" || status=$? ;;
      esac
    done
    if [ $status = 1 ]; then
      echo "No file was changed. Edit the notes, or mark a deliberate one with <!-- notefold:keep -->." >&2
    fi
    exit $status
    ' notefold-check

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
