import { addFields, type Upgrade } from '../core/upgrade'

export const upgradeGear: Upgrade = (document) => {
  // Format 1 renewed every license that had a term.
  addFields(document, 'licenses', () => ({ renews: true }))
}
