# Copy to .github/workflows/. A push to main releases each remote whose folder changed, as a
# preview. Someone then runs the workflow by hand to roll it out, make it live or roll it back.
name: Release remotes

on:
  push:
    branches: [main]
    paths: ['remotes/**']
  workflow_dispatch:
    inputs:
      remote:
        description: The remote's name
        required: true
      command:
        description: What to do with it
        type: choice
        options: [promote, rollback, publish]
      percent:
        description: For promote, the share of browsers. Leave it empty to make the candidate live
        required: false

permissions:
  contents: read

env:
  SITE_DIR: ${{ vars.SITE }} # such as s3://bananas-site/www
  AWS_REGION: ${{ vars.AWS_REGION }}

jobs:
  changed:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    outputs:
      remotes: ${{ steps.find.outputs.remotes }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - id: find
        env:
          BEFORE: ${{ github.event.before }}
        run: |
          # After a first or forced push there is no commit to compare with, so every remote counts.
          git cat-file -e "$BEFORE^{commit}" 2>/dev/null || BEFORE=$(git hash-object -t tree /dev/null)
          names=()
          for config in remotes/*/remote.config.ts; do
            folder=$(dirname "$config")
            git diff --quiet "$BEFORE" HEAD -- "$folder" || names+=("\"$(basename "$folder")\"")
          done
          (IFS=,; echo "remotes=[${names[*]}]") >> "$GITHUB_OUTPUT"

  preview:
    needs: changed
    if: needs.changed.outputs.remotes != '[]'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        remote: ${{ fromJSON(needs.changed.outputs.remotes) }}
    # Different remotes may publish at once. This only keeps one remote's commits in order.
    concurrency: preview-${{ matrix.remote }}
    env:
      REMOTE: ${{ matrix.remote }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm run setup
      - run: npm test --prefix "remotes/$REMOTE"
      - run: npx bananas publish "$REMOTE" --preview
        env:
          AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
          AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}

  by-hand:
    if: github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm run setup
      - run: npx bananas "$COMMAND" "$REMOTE" ${PERCENT:+--percent "$PERCENT"}
        env:
          COMMAND: ${{ inputs.command }}
          REMOTE: ${{ inputs.remote }}
          PERCENT: ${{ inputs.percent }}
          AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
          AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}
