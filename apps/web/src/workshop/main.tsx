import { loadBundle, loadIconNames, loadIcons } from "../shared/site.js";
import { startPage } from "../shared/start-page.js";
import { openWorkshop } from "./host/open-workshop.js";
import { App } from "./shell/app.js";
import "./workshop.css";

startPage(loadBundle, async (bundle) => {
  // The full list of icons isn't kept offline. Without it, only their names go unchecked.
  const [icons, iconNames] = await Promise.all([loadIcons(), loadIconNames().catch(() => undefined)]);
  const workshop = await openWorkshop(bundle, iconNames);
  return <App site={{ bundle, icons, iconNames: iconNames ?? [] }} workshop={workshop} />;
});
