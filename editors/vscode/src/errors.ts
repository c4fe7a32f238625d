import * as vscode from "vscode";

const REQUEST_CANCELLED = -32800;

/** The protocol's code, if the error is the server's. */
function codeOf(error: unknown): number | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "number" ? error.code : undefined;
}

/** The server's reasons start in lower case. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return codeOf(error) === undefined ? message : message.replace(/^./, (first) => first.toUpperCase());
}

/** Tells the user why something failed, unless they cancelled it themselves. */
export function showError(error: unknown): void {
  if (codeOf(error) !== REQUEST_CANCELLED) void vscode.window.showErrorMessage(messageOf(error));
}
