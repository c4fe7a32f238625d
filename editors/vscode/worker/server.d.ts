// What .ci/bindgen makes of src/lsp/wasm.rs.
declare module "maze-lsp-wasm" {
  export function initSync(source: { module: Uint8Array }): void;

  export class Server {
    receive(message: string): void;
    run(): void;
  }
}
