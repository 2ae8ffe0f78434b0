# Publishes the book. In the repository's settings, set the source of Pages to "GitHub Actions" first.
name: pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One run at a time, so that an older book can't replace a newer one.
concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v4
      # Cargo builds both mdBook and the book's preprocessor.
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo install --locked --version '^0.5' mdbook
      - run: mdbook build docs
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/book

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
