import { recordsOf, type Upgrade } from '../core/upgrade'
import { OPEN, SECRET } from './kinds'

export const upgradeSecrecy: Upgrade = (document) => {
  delete (document.campaign as { withdrawnNotes?: unknown }).withdrawnNotes
  for (const collection of ['crews', 'factions', 'contacts', 'jobs', 'ships'])
    for (const record of recordsOf<{ hidden?: boolean }>(document, collection)) {
      Object.assign(record, record.hidden ? SECRET : OPEN)
      delete record.hidden
    }
}
