/**
 * The charts' style sheet, for a page that shows them without `page`. Text takes the page's colour, and the
 * rest follows the page's `color-scheme`.
 */
export const chartStyles: string = `
.chart { display: block; width: 100%; height: auto; font: 13px system-ui, sans-serif; font-variant-numeric: tabular-nums; }
.chart text { fill: currentColor; }
.chart .tick { font-size: 12px; opacity: .75; }
.chart .grid { stroke: currentColor; opacity: .12; }
.chart .zero { stroke: currentColor; opacity: .55; }
.chart .target { fill: light-dark(#1a7f4b, #5fd394); opacity: .16; }
.chart .band { fill: var(--ink); opacity: .13; pointer-events: none; }
.chart .line { fill: none; stroke: var(--ink); stroke-width: 2.2; stroke-linejoin: round; }
.chart .interval { stroke: var(--ink); stroke-width: 3; stroke-linecap: round; opacity: .6; }
.chart .dot, .chart .bar, .chart .name { fill: var(--ink); }
.chart .name { font-weight: 600; }
.chart .series-0 { --ink: light-dark(#2a62c4, #7fb0ff); }
.chart .series-1 { --ink: light-dark(#b45309, #f7ad57); }
.chart .series-2 { --ink: light-dark(#0b7a70, #55d1c1); }
.chart .series-3 { --ink: light-dark(#9440b3, #d9a0f0); }
.chart .series-4 { --ink: light-dark(#bd2f5b, #ff93b3); }
.chart .series-5 { --ink: light-dark(#66701a, #c5d162); }
.chart .series-1 .line, .chart .series-4 .line { stroke-dasharray: 7 4; }
.chart .series-2 .line, .chart .series-5 .line { stroke-dasharray: 2 3; }
.chart .good { --ink: light-dark(#1a7040, #5fd394); }
.chart .bad { --ink: light-dark(#b92b27, #ff8f87); }
.chart .neutral { --ink: light-dark(#5d6270, #a6adbd); }
`;

export const pageStyles: string = `
:root {
  color-scheme: light dark;
  --paper: light-dark(#f6f4ef, #14161c);
  --card: light-dark(#fff, #1d2029);
  --text: light-dark(#22242b, #e7e8ec);
  --muted: light-dark(#5d6270, #a6adbd);
  --rule: light-dark(#e3dfd5, #313644);
  --accent: light-dark(#8a5a00, #e8b84f);
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--text); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 58rem; margin: 0 auto; padding: 2.5rem 1rem 4rem; }
h1, h2 { font-family: Charter, "Iowan Old Style", Georgia, serif; line-height: 1.2; }
h1 { margin: .2rem 0 .4rem; font-size: 2.1rem; }
h2 { margin: 0 0 .8rem; font-size: 1.3rem; }
h1, p, li, code { overflow-wrap: anywhere; }
p { margin: .6rem 0; }
a { color: var(--accent); }
.brand { margin: 0; color: var(--accent); font-size: .8rem; font-weight: 700; letter-spacing: .14em; text-transform: uppercase; }
.muted, figcaption, dt, thead { color: var(--muted); }
section, .figures > div { background: var(--card); border: 1px solid var(--rule); border-radius: 10px; }
section { margin-top: 1.2rem; padding: 1.3rem clamp(.8rem, 3vw, 1.6rem); }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: .8rem; margin: 1.4rem 0 0; }
.figures > div { padding: .8rem 1rem; }
.figures dd { margin: 0; font-size: 1.7rem; font-weight: 650; line-height: 1.25; }
.figures dt, .figures .muted, figcaption { font-size: .85rem; font-weight: 400; }
.figures .good { color: light-dark(#1a7040, #5fd394); }
.figures .bad { color: light-dark(#b92b27, #ff8f87); }
.caution { margin: .8rem 0; padding: .1rem 1rem; border-left: 4px solid var(--accent); border-radius: 0 6px 6px 0; background: var(--paper); }
figure { margin: 1rem 0; }
figcaption { margin-bottom: .4rem; }
.scroll { overflow-x: auto; }
.scroll .chart { min-width: 34rem; }
table { width: 100%; margin: .6rem 0; border-collapse: collapse; font-size: .92rem; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .6rem; border-bottom: 1px solid var(--rule); text-align: left; }
thead th { font-size: .8rem; vertical-align: bottom; }
tbody th { font-weight: 550; }
tbody tr:last-child > * { border-bottom: 0; }
.right { text-align: right; white-space: nowrap; }
code, pre { font: .86rem/1.5 ui-monospace, Menlo, Consolas, monospace; }
pre { padding: .7rem .9rem; border-radius: 6px; background: var(--paper); white-space: pre-wrap; }
@media print { section { break-inside: avoid; } }
`;
