import { id, points } from '../core/fields'

export const importEvents = {
  /** `added` and `updated` count roster rows. */
  rowsImported: { crewId: id, added: points('Rows'), updated: points('Rows'), entries: points('Entries') },
  crewImported: { crewId: id },
}
