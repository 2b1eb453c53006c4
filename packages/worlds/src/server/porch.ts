import type { Duplex } from "node:stream";

/** The sockets that aren't playing. When there are too many, the longest idle makes way, so none can hold the door. */
export class Porch {
  /** The longest idle is first. */
  private readonly sockets: Set<Duplex> = new Set();

  constructor(private readonly room: number) {}

  add(socket: Duplex): void {
    this.sockets.add(socket);
    socket.once("close", () => this.remove(socket));
    for (const oldest of this.sockets) {
      if (this.sockets.size <= this.room) return;
      this.remove(oldest);
      oldest.destroy();
    }
  }

  /** It has asked for something, and so goes to the back. */
  touch(socket: Duplex): void {
    if (this.sockets.delete(socket)) this.sockets.add(socket);
  }

  remove(socket: Duplex): void {
    this.sockets.delete(socket);
  }
}
