import { serve, type ToWorker } from "./serve";

const receive = serve();
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  receive(data);
});
