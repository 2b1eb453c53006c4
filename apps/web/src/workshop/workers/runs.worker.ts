import { serveWebWorker } from "@amulets/lab/web";

serveWebWorker(self);
