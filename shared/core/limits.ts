const MEGABYTE = 1024 * 1024

/** Every bound on what Crewbook reads or stores. docs/files.md lists them for the GM. */
export const LIMITS = {
  campaignFileBytes: 200 * MEGABYTE,
  importFileBytes: 50 * MEGABYTE,
  unpackedSheetBytes: 200 * MEGABYTE,
  /** Of the pages and pictures in one folder or zip. */
  folderBytes: 400 * MEGABYTE,
  folderFiles: 50_000,
  importedPages: 20_000,
  noteFileBytes: 2 * MEGABYTE,
  nesting: 64,
  sheetRows: 250_000,
  sheetColumns: 1_024,
  sheetCells: 10_000_000,
  /** In any one collection of a campaign: people, gear, ledger months and so on. */
  records: 200_000,
  /** In any one list inside a record: a roster's rows, a month's entries. */
  listItems: 250_000,
  headsInRow: 100_000,
  /** One amount. Sums may be larger, up to the last integer that a double holds exactly. */
  cents: 100_000_000_000_000,
  score: 100_000,
  months: 120_000,
  nameLength: 200,
  textLength: 100_000,
  pageLength: 500_000,
  pathLength: 1_000,
  portraitLength: 400_000,
  undoSteps: 200,
} as const
