// For drivers that can't reach the dialogs that save and open files. The page stops short of them, and
// gives the events that Playwright would.
import type { EventEmitter } from "node:events";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type BrowserContext, type Download, type FileChooser, type Page, test } from "@playwright/test";

declare const window: {
  chooser: HTMLInputElement;
  reportDownload(name: string, base64: string): void;
  reportChooser(): void;
};

const eventsOf = (page: Page) => page as unknown as EventEmitter;

export async function catchDownloads(context: BrowserContext): Promise<void> {
  const folder = test.info().outputPath("caught");
  await context.exposeBinding("reportDownload", async ({ page }, name: string, base64: string) => {
    const path = join(folder, name);
    await mkdir(folder, { recursive: true });
    await writeFile(path, base64, "base64");
    eventsOf(page).emit("download", {
      suggestedFilename: () => name,
      path: async () => path,
      saveAs: (copy) => cp(path, copy),
    } satisfies Partial<Download>);
  });
  await context.addInitScript(() => {
    // The page's own policy forbids fetching a blob back by its address.
    const blobs = new Map<string, Blob>();
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob: Blob) => {
      const address = createObjectURL(blob);
      blobs.set(address, blob);
      return address;
    };
    HTMLAnchorElement.prototype.click = function () {
      if (!this.download) return HTMLElement.prototype.click.call(this);
      const reader = new FileReader();
      reader.onload = () => window.reportDownload(this.download, String(reader.result).split(",").at(-1)!);
      reader.readAsDataURL(blobs.get(this.href)!);
    };
  });
}

export async function catchChoosers(context: BrowserContext): Promise<void> {
  await context.exposeBinding("reportChooser", ({ page }) => {
    eventsOf(page).emit("filechooser", {
      async setFiles(files) {
        const input = await page.evaluateHandle(() => document.body.appendChild(window.chooser));
        await input.setInputFiles(files);
        await input.evaluate((element) => element.remove());
      },
    } satisfies Partial<FileChooser>);
  });
  await context.addInitScript(() => {
    HTMLInputElement.prototype.click = function () {
      if (this.type !== "file") return HTMLElement.prototype.click.call(this);
      window.chooser = this;
      window.reportChooser();
    };
  });
}
