# For a course's private repository, as .github/workflows/judge.yml. Every push verifies the problems. Started by
# hand, it also grades the class in submissions/ and keeps the reports.
# Set the variable JUDGE_ARCHIVE_URL, in the repository or its organisation, to the address of the judge's archive.
name: Course
on: [push, pull_request, workflow_dispatch]
permissions:
  contents: read
jobs:
  course:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install the judge
        env:
          JUDGE_ARCHIVE_URL: ${{ vars.JUDGE_ARCHIVE_URL }}
        run: |
          curl --fail --silent --show-error --location --output /tmp/judge.tar.gz "$JUDGE_ARCHIVE_URL"
          sudo tar --extract --file /tmp/judge.tar.gz --directory /opt
          echo /opt/judge/bin >> "$GITHUB_PATH"
      - name: Verify the problems
        run: judge verify --format github
      - name: Grade the class
        if: github.event_name == 'workflow_dispatch'
        run: judge grade submissions --out grades --format github
      - uses: actions/upload-artifact@v4
        if: always() && github.event_name == 'workflow_dispatch'
        with:
          name: grades
          path: grades
