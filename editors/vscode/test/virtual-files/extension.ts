// An extension that shows the real folders under the scheme `virtual`, where no server can reach them.

import * as vscode from "vscode";

const { fs } = vscode.workspace;
const real = (uri: vscode.Uri) => uri.with({ scheme: "file" });

export function activate(): void {
  const changed = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  vscode.workspace.registerFileSystemProvider("virtual", {
    onDidChangeFile: changed.event,
    watch: () => new vscode.Disposable(() => undefined),
    stat: (uri) => fs.stat(real(uri)),
    readDirectory: (uri) => fs.readDirectory(real(uri)),
    createDirectory: (uri) => fs.createDirectory(real(uri)),
    readFile: (uri) => fs.readFile(real(uri)),
    writeFile: (uri, bytes) => fs.writeFile(real(uri), bytes),
    delete: (uri) => fs.delete(real(uri)),
    rename: (from, to) => fs.rename(real(from), real(to)),
  });
}
