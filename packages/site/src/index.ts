export * from "./bundle.js";
export { asFinding, type Finding } from "./findings.js";
export { assetFinder, modsOf, sourceOf } from "./folders.js";
export { assetsNamedIn } from "./named-assets.js";
