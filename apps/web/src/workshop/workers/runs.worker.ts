import { serveWebWorker } from "@amulets/lab/web";

// This script's name holds a hash of all the code that plays.
serveWebWorker(self, { cache: import.meta.env.DEV ? undefined : { build: self.location.pathname } });
