/** A campaign as parsed JSON, of any format version. */
export type CampaignDocument = Record<string, unknown> & { version: number }

/** Edits a format 1 document in place. The result is checked like any file. */
export type Upgrade = (document: CampaignDocument) => void

/** One collection of a document, as the type that it had in the older format. */
export const recordsOf = <Old>(document: CampaignDocument, collection: string): Old[] =>
  document[collection] as Old[]

/** Gives each record of a collection some new fields. */
export function addFields<Old extends object>(
  document: CampaignDocument,
  collection: string,
  fieldsFor: (record: Old) => object,
): void {
  for (const record of recordsOf<Old>(document, collection)) Object.assign(record, fieldsFor(record))
}
