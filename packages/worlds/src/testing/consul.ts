import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export interface TestConsul {
  readonly url: string;
  readonly port: number;
  stop(): Promise<void>;
}

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** A real Consul agent on loopback, which remembers nothing. Give the port of one that has stopped to restart it. */
export async function startConsul(httpPort?: number): Promise<TestConsul> {
  for (let attempt = 0; attempt < 3; attempt++) {
    const [free, server, serf] = await freePorts(3);
    const port = httpPort ?? free!;
    const ports = `ports { http = ${port}, server = ${server}, serf_lan = ${serf}, serf_wan = -1, dns = -1, grpc = -1 }`;
    const settings = ["disable_update_check = true", "connect { enabled = false }", ports].map(
      (text) => `-hcl=${text}`,
    );
    const agent = spawn(
      "consul",
      ["agent", "-dev", "-node=test", "-bind=127.0.0.1", "-client=127.0.0.1", ...settings],
      { stdio: "ignore" },
    );
    const ended = once(agent, "exit");
    const url = `http://127.0.0.1:${port}`;
    const stop = async (): Promise<void> => {
      agent.kill("SIGKILL");
      await ended;
    };
    while (agent.exitCode === null) {
      const leader = await fetch(`${url}/v1/status/leader`).then(
        (response) => response.text(),
        () => "",
      );
      if (leader.includes(`:${server}`)) return { url, port, stop };
      await sleep(100);
    }
  }
  throw new Error("Consul did not start.");
}
