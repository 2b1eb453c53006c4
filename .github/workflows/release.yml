name: Release

# While there are changesets, this keeps a pull request of new versions open. Merging that publishes them.
on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  # npm trusts this workflow by its identity, so no token is stored.
  id-token: write

jobs:
  release:
    # Provenance names the branch's latest commit, so only that one is published.
    if: >-
      github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push'
      && github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          # Trusted publishing needs npm 11.5.1 or later, which comes with it.
          node-version: 24
      - run: node scripts/pnpm.mjs install --frozen-lockfile
      - uses: changesets/action@v1
        with:
          version: node scripts/pnpm.mjs exec changeset version
          publish: npm run release:github
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_CONFIG_PROVENANCE: "true"
