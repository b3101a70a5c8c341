import { centered, type List, right } from '../../core/text/sheet'

const STATS = ['ST', 'DX', 'IQ', 'HT', 'Will'].map((label) => centered(label, 9))
const MORE_STATS = ['Speed', 'Move', 'DR', 'LC', 'XP'].map((label) => centered(label, 10))
const ATTACK = [
  { label: 'Attack' },
  { label: 'Borne by', width: 32 },
  centered('Skill', 8),
  { label: 'Damage', width: 18 },
]

/** The lists of a crew sheet, filled in or blank. */
export const HEADINGS = {
  roster: {
    title: 'Roster',
    led: true,
    columns: [{ label: 'Member' }, ...STATS, centered('HP', 13), ...MORE_STATS],
  },
  ranged: { title: 'Ranged attacks', columns: ATTACK },
  melee: { title: 'Melee attacks', columns: ATTACK },
  languages: {
    title: 'Languages',
    columns: [{ label: 'Language', width: 27 }, { label: 'Level', width: 17 }, { label: 'Known to' }],
  },
  cultures: { title: 'Cultures', columns: [{ label: 'Culture', width: 30 }, { label: 'Known to' }] },
  appearance: { title: 'Appearance', led: true, columns: [{ label: 'Style' }, right('A month', 26)] },
  bills: {
    title: 'Income and expenses',
    columns: [{ label: 'Item' }, { label: 'Due', width: 24 }, right('Amount', 24)],
  },
  investments: {
    title: 'Investments',
    columns: [{ label: 'Investment' }, right('A month', 16), right('Principal', 26)],
  },
  debts: { title: 'Debts', columns: [{ label: 'Debt' }, right('A month', 22), right('Owed', 26)] },
  reputation: {
    title: 'Reputation',
    columns: [{ label: 'Faction' }, { label: 'Standing', width: 20 }, { label: 'Prices', width: 27 }],
  },
  licenses: {
    title: 'Licenses',
    columns: [{ label: 'License' }, centered('LC', 8), { label: 'Holder', width: 34 }],
  },
  gear: {
    title: 'Gear',
    columns: [{ label: 'Item' }, centered('LC', 8), { label: 'Legal owner', width: 34 }],
  },
  experience: {
    title: 'Experience and techniques',
    columns: [{ label: 'Technique or boost' }, centered('XP', 9), centered('FP', 9)],
  },
  contacts: {
    title: 'Friends and foes',
    columns: [{ label: 'Name' }, { label: 'Relation', width: 22 }, right('Points', 12)],
  },
} satisfies Record<string, Omit<List, 'rows'>>

export type ListName = keyof typeof HEADINGS
