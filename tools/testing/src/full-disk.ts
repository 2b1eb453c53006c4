import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface FullDisk {
  readonly name: string;
  /** The words to put before a command, so that it runs in `folder` with about so many bytes left to write. */
  prefix(folder: string, room?: number): string[];
}

// The mount is private to the command. The folder's files are copied onto it, and back when the command ends.
const ON_TMPFS: string = `
folder=$1 room=$2; shift 2
exec 7<"$folder"; under=/proc/self/fd/7
mount -t tmpfs -o size=2m tmpfs "$folder" && cp -a $under/. "$folder" && cd "$folder" || exit 99
cat /dev/zero >.filler 2>/dev/null; truncate -s "-$room" .filler
trap : INT; "$@"; status=$?
rm .filler; find $under/ -mindepth 1 -delete; cp -a . $under/; exit $status`;

const sizeLimit: FullDisk = {
  name: "under ulimit -f",
  prefix: (folder, room = 512) => ["sh", "-c", `cd "$0" && ulimit -f ${room / 512} && exec "$@"`, folder],
};

const tmpfs: FullDisk = {
  name: "on a full tmpfs",
  prefix: (folder, room = 0) => [
    "unshare",
    "--map-root-user",
    "--mount",
    "sh",
    "-c",
    ON_TMPFS,
    "sh",
    folder,
    `${room}`,
  ],
};

/** The ways to run out of room that this machine allows. Containers often forbid a mount. */
export function fullDisks(): FullDisk[] {
  const folder = mkdtempSync(join(tmpdir(), "amulets-mount-"));
  const [program, ...words] = tmpfs.prefix(folder);
  const { status } = spawnSync(program!, [...words, "true"]);
  rmdirSync(folder);
  if (status === 0) return [sizeLimit, tmpfs];
  process.stderr.write("Skipping tests on a full tmpfs, since none can be mounted here.\n");
  return [sizeLimit];
}

/** All that is under a folder, hidden or not, with each file's text. */
export function contentsOf(folder: string): Record<string, unknown> {
  return Object.fromEntries(
    readdirSync(folder, { withFileTypes: true }).map((entry) => {
      const path = join(folder, entry.name);
      return [
        entry.name,
        entry.isDirectory() ? contentsOf(path) : entry.isFile() && readFileSync(path, "latin1"),
      ];
    }),
  );
}
