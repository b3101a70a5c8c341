import { addFields, type Upgrade } from '../core/upgrade'

export const upgradeArms: Upgrade = (document) => {
  addFields(document, 'crews', () => ({ dr: null }))
  addFields(document, 'people', () => ({ dr: 0, attacks: [] }))
  addFields(document, 'gear', () => ({ attacks: [] }))
}
