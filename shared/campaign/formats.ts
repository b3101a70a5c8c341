import { COLLECTIONS } from './collections'

export const FORMAT_VERSION = 2

const FORMAT_1_COLLECTIONS = (
  'people crews experience factions standings licenses gear contacts jobs funds bills investments debts ' +
  'arrears encounters prompts ships battles tombstones ledger closings standingHistory portraits journal'
).split(' ')

/** The collections that a campaign of a given format holds, in its file's order. */
export const collectionsOf = (version: number): readonly string[] =>
  version === 1 ? FORMAT_1_COLLECTIONS : COLLECTIONS
