import { parentPort } from "node:worker_threads";
import { serve } from "./serve";

Object.assign(globalThis, { postMessage: parentPort?.postMessage.bind(parentPort) });
parentPort?.on("message", serve());
