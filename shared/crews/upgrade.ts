import { addFields, type Upgrade } from '../core/upgrade'

/** Format 1 had no roles, so every crew keeps its books until the GM says whose it is. */
export const upgradeCrews: Upgrade = (document) => {
  addFields<{ members: object[] }>(document, 'crews', ({ members }) => ({
    role: 'allied',
    roleAssumed: true,
    keepsBooks: true,
    members: members.map((each) => ({ ...each, earlier: [] })),
  }))
}
