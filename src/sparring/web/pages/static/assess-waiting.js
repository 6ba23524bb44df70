// Reloads the page once the workspace is ready, or the score is in.
import { call, pause } from "./assess-server.js";

const { progress } = document.querySelector("[data-progress]").dataset;
while ((await call("GET", "clock").catch(() => ({ progress }))).progress === progress) await pause(1);
location.reload();
