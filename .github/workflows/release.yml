name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  notices:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Gather the notices of the libraries
        run: |
          rustup toolchain install stable --profile minimal
          .ci/notices "$RUNNER_TEMP/tools" THIRD-PARTY.yml
      - uses: actions/upload-artifact@v4
        with:
          name: notices
          path: THIRD-PARTY.yml

  webassembly:
    needs: notices
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - uses: actions/download-artifact@v4
        with:
          name: notices
      - name: Pack the universal extension, and build the page
        run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
          npm --prefix editors/vscode ci
          npm --prefix editors/web ci
          npm --prefix editors/vscode run package -- --target universal --notices THIRD-PARTY.yml
          npm --prefix editors/web run build -- --notices THIRD-PARTY.yml
      - uses: actions/upload-artifact@v4
        with:
          name: package-universal
          path: editors/vscode/maze-lsp-universal.vsix
      # Each platform's package falls back on it.
      - uses: actions/upload-artifact@v4
        with:
          name: wasm
          path: target/wasm/bound
      - uses: actions/upload-pages-artifact@v3
        with:
          path: editors/web/dist

  build:
    needs: [notices, webassembly]
    strategy:
      matrix:
        include:
          # Static, so that it runs on any Linux.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl, vsce: linux-x64 }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, vsce: linux-arm64 }
          # This runner has an Arm processor, so it only builds.
          - { os: macos-latest, target: x86_64-apple-darwin, vsce: darwin-x64, cross: true }
          - { os: macos-latest, target: aarch64-apple-darwin, vsce: darwin-arm64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, vsce: win32-x64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      VSCE_TARGET: ${{ matrix.vsce }}
      BINARY: maze-lsp${{ matrix.suffix }}
      MAZE_LSP_WASM: wasm
    steps:
      - name: Keep line ends as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - name: Build the server
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          cargo +stable build --locked --release --target "$TARGET"
      - name: Test
        if: ${{ !matrix.cross }}
        run: cargo +stable test --locked --target "$TARGET"
      - uses: actions/download-artifact@v4
        with:
          name: notices
      - uses: actions/download-artifact@v4
        with:
          name: wasm
          path: wasm
      - name: Pack the binary and the extension
        run: |
          mkdir dist
          cp "target/$TARGET/release/$BINARY" .
          tar czf "dist/maze-lsp-$TARGET.tar.gz" "$BINARY" README.md LICENSE-* THIRD-PARTY.yml
          npm --prefix editors/vscode ci
          npm --prefix editors/vscode run package -- --binary "$BINARY" --target "$VSCE_TARGET" --notices THIRD-PARTY.yml
          mv editors/vscode/*.vsix dist
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.target }}
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"

  # In the repository's settings, Pages must have the source GitHub Actions, and the
  # environment github-pages must allow the tags v*.
  page:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
