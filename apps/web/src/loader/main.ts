export { prepareSource } from "@amulets/site/prepare";
