import { formatHash, parseHash } from "../content/hash.js";
import { PLAY_PATH } from "../wire/units.js";
import type { Log } from "./errors.js";

export interface Listing {
  readonly name: string;
  readonly url: string;
  readonly players: number;
  readonly capacity: number;
  readonly content: bigint;
}

export interface ConsulOptions {
  readonly url: string;
  /** Unique among the worlds of one agent. */
  readonly id: string;
  /** Empty for the address of the agent's own machine. */
  readonly address: string;
  readonly port: number;
  /** This world as it is now. An empty `url` is made from the address and port. */
  readonly describe: () => Listing;
  readonly log: Log;
}

interface HealthEntry {
  readonly Node: { readonly Address: string };
  readonly Service: {
    readonly ID: string;
    readonly Address: string;
    readonly Port: number;
    readonly Meta?: Readonly<Record<string, string>> | null;
  };
}

const SERVICE: string = "amulets-world";
const LOOPBACK: RegExp = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/;
const BEAT_MS: number = 1000;
const TTL_MS: number = 5000;
const PATIENCE_MS: number = 2000;
const LIST_FRESH_MS: number = 250;
/** While Consul is down, its last answer is good for this long. */
const LIST_KEPT_MS: number = 30_000;

export function hostInUrl(host: string): string {
  return host.includes(":") ? `[${host}]` : host;
}

/** Keeps one world registered, and reads the others. No failure of Consul's reaches the caller. */
export class ConsulDirectory {
  private registered: string | undefined;
  private isDown: boolean = false;
  private isClosed: boolean = false;
  private beating: Promise<void>;
  private timer: NodeJS.Timeout | undefined;
  private known: { readonly entries: HealthEntry[]; readonly at: number } = { entries: [], at: -Infinity };
  private reading: Promise<void> | undefined;

  constructor(private readonly options: ConsulOptions) {
    this.beating = this.beat();
  }

  /** Settles when the registration in progress has worked or failed. */
  settled(): Promise<void> {
    return this.beating;
  }

  /** The other worlds that are alive, for a client that reached this machine as `askedHost`. */
  async others(askedHost: string | undefined): Promise<Listing[]> {
    if (performance.now() - this.known.at > LIST_FRESH_MS) {
      this.reading ??= this.read();
      await this.reading;
    }
    if (performance.now() - this.known.at > LIST_KEPT_MS) return [];
    const agentHost = URL.parse(this.options.url)?.hostname ?? "";
    const loopbackAs = LOOPBACK.test(agentHost) ? askedHost : agentHost;
    return this.known.entries
      .map((entry) => listingOf(entry, loopbackAs))
      .filter(({ url }) => URL.canParse(url));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.beating;
    // If this fails, the check lapses instead.
    await this.call("PUT", `agent/service/deregister/${this.options.id}`).catch(() => {});
  }

  private async beat(): Promise<void> {
    const { url, id, log } = this.options;
    try {
      // Meta changes only by registering again, and a Consul that restarted has forgotten the world.
      const registration = this.registration();
      if (registration !== this.registered) await this.call("PUT", "agent/service/register", registration);
      this.registered = registration;
      await this.call("PUT", `agent/check/pass/service:${id}`);
      if (this.isDown) log(`Registered with Consul at ${url}.`);
      this.isDown = false;
    } catch (error) {
      const { message, cause } = error as Error;
      const reason = cause instanceof Error ? cause.message : message;
      if (!this.isDown)
        log(`Can't register with Consul at ${url} (${reason}). The world plays on, and keeps trying.`);
      this.isDown = true;
      this.registered = undefined;
    }
    if (this.isClosed) return;
    this.timer = setTimeout(() => {
      this.beating = this.beat();
    }, BEAT_MS);
  }

  private registration(): string {
    const { id, address, port, describe } = this.options;
    const { name, url, players, capacity, content } = describe();
    return JSON.stringify({
      ID: id,
      Name: SERVICE,
      Address: address,
      Port: port,
      Meta: {
        name,
        players: String(players),
        capacity: String(capacity),
        content: formatHash(content),
        ...(url && { url }),
      },
      Check: { TTL: `${TTL_MS}ms`, Status: "passing", DeregisterCriticalServiceAfter: "1m" },
    });
  }

  private async read(): Promise<void> {
    try {
      const entries: HealthEntry[] = JSON.parse(
        await this.call("GET", `health/service/${SERVICE}?passing=true`),
      );
      const others = entries.filter(({ Service }) => Service.ID !== this.options.id);
      this.known = { entries: others, at: performance.now() };
    } catch {
      // The heartbeat reports it.
    }
    this.reading = undefined;
  }

  private async call(method: string, path: string, body?: string): Promise<string> {
    const address = `${this.options.url.replace(/\/+$/, "")}/v1/${path}`;
    const response = await fetch(address, { method, body, signal: AbortSignal.timeout(PATIENCE_MS) });
    const text = await response.text();
    if (!response.ok) throw new Error(`it answered ${response.status}: ${text.slice(0, 200).trim()}`);
    return text;
  }
}

/** An agent may know its own machine only as loopback, which to a player is another. `loopbackAs` names it better. */
function listingOf({ Node, Service }: HealthEntry, loopbackAs: string | undefined): Listing {
  const machine = (LOOPBACK.test(Node.Address) && loopbackAs) || hostInUrl(Node.Address);
  const { name = Service.ID, url = "", players, capacity, content } = Service.Meta ?? {};
  const count = (text: string = ""): number => (/^\d{1,9}$/.test(text) ? Number(text) : 0);
  return {
    name,
    url: /^wss?:/.test(url)
      ? url
      : `ws://${hostInUrl(Service.Address) || machine}:${Service.Port}/${PLAY_PATH}`,
    players: count(players),
    capacity: count(capacity),
    content: parseHash(content),
  };
}
