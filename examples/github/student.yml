# For a student's repository, as .github/workflows/judge.yml. The repository holds the students' copy of the course
# (from `judge export`), and the answers as solutions/<problem>.<ext> or solutions/<problem>/.
# Set the variable JUDGE_ARCHIVE_URL, in the repository or its organisation, to the address of the judge's archive.
name: Judge
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  judge:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - name: Install the judge
        env:
          JUDGE_ARCHIVE_URL: ${{ vars.JUDGE_ARCHIVE_URL }}
        run: |
          curl --fail --silent --show-error --location --output /tmp/judge.tar.gz "$JUDGE_ARCHIVE_URL"
          sudo tar --extract --file /tmp/judge.tar.gz --directory /opt
          echo /opt/judge/bin >> "$GITHUB_PATH"
      - name: Judge each solution
        run: |
          failed=0
          for solution in solutions/*; do
            name=$(basename "$solution")
            judge run "${name%.*}" "$solution" --format github --time-scale 2 || failed=1
          done
          exit "$failed"
