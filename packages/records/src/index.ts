export { formatAnnotation } from "./diagnostics/annotation.js";
export {
  type Advice,
  type Diagnostic,
  describePlace,
  type Fix,
  type Place,
} from "./diagnostics/diagnostic.js";
export { type FormatOptions, formatDiagnostic, printable } from "./diagnostics/format.js";
export { Report } from "./diagnostics/report.js";
export { closestWord } from "./diagnostics/suggest.js";
export {
  constant,
  derived,
  type Field,
  type FieldOptions,
  field,
  isRequired,
  optional,
  type Part,
  type Parts,
  type Term,
} from "./fields/field.js";
export { FieldReader } from "./fields/field-reader.js";
export type { FieldValue, Neighbors } from "./fields/field-value.js";
export { parseDecimal, parseWholeNumber } from "./fields/number-syntax.js";
export { type Color, color, decimal, numbers, type Range, range, wholeNumber } from "./fields/numbers.js";
export { glyph, id, reference, rows, text } from "./fields/text.js";
export { choice, list, yesNo } from "./fields/words.js";
export { layerRecords } from "./layers/layer-records.js";
export type { Layer } from "./layers/layered-record.js";
export { LIMITS } from "./limits.js";
export { Catalog, type ReadResult, readRecords, type Source, type SourceFile } from "./schema/catalog.js";
export { type Collection, collection, collectionFor, type Infer } from "./schema/collection.js";
export { ReadMemory } from "./schema/read-memory.js";
export { type DeclaredKey, type RecordType, recordType, snakeCase } from "./schema/record-type.js";
export { type ParseResult, parseRecords } from "./syntax/parse.js";
export { type Entry, findEntry, type Operator, type RawRecord } from "./syntax/raw-record.js";
export { readLines } from "./syntax/read-lines.js";
export { RecordDocument } from "./writing/document.js";
export { type Draft, type DraftEntry, WriteError, writeRecords } from "./writing/write-records.js";
export { writeValues } from "./writing/write-values.js";
