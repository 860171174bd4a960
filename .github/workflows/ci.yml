name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions: {}

# A newer push ends the run of a pull request, but never a deployment.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    # .ci/run installs Debian's packages, such as firefox-esr, which Ubuntu lacks. Inside, it is root and may.
    container:
      image: node:20-bookworm
      # Browsers need more shared memory than the default, and an init to reap their processes.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Run every check
        # Firefox will not run as root in a home that is another user's, as the runner's is.
        run: HOME=/root .ci/run
      - name: Check that the committed credits are what the build wrote
        run: git -c safe.directory="$PWD" diff --exit-code CREDITS.md
      # actions/upload-pages-artifact can miss its temporary folder in a container, so the archive is made here.
      - name: Pack the app, with the single file beside it
        run: |
          cp -r dist site
          cp release/fortune-hunter.html .github/pages/download.html site/
          tar --directory site --create --file artifact.tar .
      - uses: actions/upload-artifact@v6
        if: github.ref == 'refs/heads/main'
        with:
          name: github-pages
          path: artifact.tar
          retention-days: 1
          if-no-files-found: error

  publish:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
