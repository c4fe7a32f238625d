import type { Thread, ThreadListener } from "./thread";

export function startWebWorker(url: string, listener: ThreadListener): Thread {
  const worker = new Worker(url);
  worker.onmessage = ({ data }: MessageEvent<string>) => {
    listener.message(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    listener.failure(event.message);
  };
  return worker;
}
