import { asFinding } from "@amulets/site";
import { formatHash, loadWorldContent } from "@amulets/worlds";
import { Mistakes } from "../shared/mistakes.js";
import { loadBundle, loadIcons, loadRawFolder } from "../shared/site.js";
import { startPage } from "../shared/start-page.js";
import { WorldsPage } from "./worlds-page.js";
import "./styles/worlds.css";

startPage(loadBundle, async () => {
  const [files, icons] = await Promise.all([loadRawFolder("worlds"), loadIcons()]);
  const { content, diagnostics } = loadWorldContent(files);
  if (!content) {
    return (
      <Mistakes findings={diagnostics.map(asFinding)}>
        <p>No world can be drawn until its files are mended.</p>
      </Mistakes>
    );
  }
  console.info(`Content ${formatHash(content.hash)}`);
  const kinds = [...content.items.values(), ...content.monsterKinds.values()];
  await icons.load(kinds.flatMap(({ look }) => look?.model || []));
  return <WorldsPage content={content} icons={icons} />;
});
