import { serveThread } from "@amulets/lab/node";

serveThread();
