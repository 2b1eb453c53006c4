export { asNumber, asPercent, asPoints, type Format } from "./frame.js";
export { type LineChart, type LineSeries, lineChart, survivalChart } from "./line-chart.js";
export { type Content, html, type Markup } from "./markup.js";
export {
  figure,
  type HtmlTable,
  htmlTable,
  type KeyFigure,
  keyFigures,
  type Page,
  page,
  section,
} from "./page.js";
export {
  type BarChart,
  barChart,
  differenceChart,
  type IntervalChart,
  type IntervalRow,
  intervalChart,
  type Tone,
} from "./row-charts.js";
export { chartStyles } from "./styles.js";
