import { targetsOf } from '../core/references'
import type { Registry } from '../core/subject'
import { COLLECTIONS } from './collections'
import { SCHEMAS } from './schemas'
import { SUBJECTS } from './subjects'
import { tombstoneMaker } from './tombstones'

export const registry: Registry = {
  schemas: SCHEMAS,
  cascades: SUBJECTS.flatMap(({ cascade }) => cascade ?? []),
  referrersOf: (collection) => COLLECTIONS.filter((name) => targetsOf(SCHEMAS[name]).has(collection)),
  tombstoneMaker,
}
