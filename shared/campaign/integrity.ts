import type { IntegrityCheck } from '../core/integrity'
import { mapReferences } from '../core/references'
import { refuse } from '../core/refusal'
import { capitalized } from '../core/text/format'
import { type Collection, COLLECTION_FACTS, COLLECTIONS } from './collections'
import { SCHEMAS } from './schemas'
import { SUBJECTS } from './subjects'

function oneOf(collection: Collection): string {
  const { noun } = COLLECTION_FACTS[collection]
  return `${/^([aeiou]|XP|NPC)/.test(noun) ? 'an' : 'a'} ${noun}`
}

const checkReferences: IntegrityCheck = (whole) => {
  for (const name of COLLECTIONS)
    for (const record of whole[name].values())
      mapReferences(SCHEMAS[name], record, (id, { to }) => {
        if (whole[to].has(id)) return id
        const owner =
          'name' in record ? `The ${COLLECTION_FACTS[name].noun} “${record.name}”` : capitalized(oneOf(name))
        return refuse(`${owner} refers to ${oneOf(to)} that is missing.`)
      })
}

/** What every campaign satisfies: commands keep it so, and a file that does not is refused. */
export const checkIntegrity: IntegrityCheck = (whole) => {
  checkReferences(whole)
  for (const { check } of SUBJECTS) check?.(whole)
}
