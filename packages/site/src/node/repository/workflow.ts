/** For GitHub Actions. It needs no lockfile, no secret and no earlier commit. */
export const WORKFLOW: string = `name: Game

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          # The comparison reads the base from the history.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm install --no-audit --no-fund
      - name: Check, and mark each mistake on its line
        run: npx --no -- amulets check --format github
      - name: Compare with the base
        if: github.event_name == 'pull_request'
        env:
          BASE: \${{ github.event.pull_request.base.sha }}
        run: npx --no -- amulets compare --base "git:$BASE" --format markdown >> "$GITHUB_STEP_SUMMARY"
      # To refuse a change that misses a goal of balance.txt:
      # - run: npx --no -- amulets gate
      - name: Write the site
        run: npx --no -- amulets publish
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  # Once: in the repository's Settings, under Pages, set the source to GitHub Actions.
  publish:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: \${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
`;
