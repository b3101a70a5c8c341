import type { Workbench } from '@shared/campaign/workbench'
import { createCrew, editCrew } from '@shared/crews/commands/crews'
import { addMember, joinCrew } from '@shared/crews/commands/members'
import { setKeepsBooks, setRole } from '@shared/crews/commands/roles'
import type { PersonFields } from '@shared/crews/commands/rows'
import type { Id } from '@shared/core/fields'
import type { Attribute, Fluency } from '@shared/crews/kinds'
import type { Person } from '@shared/crews/personSchema'
import { weapon } from './arms'

type Member = PersonFields & { name: string }

const speaks = (...known: [string, Fluency][]): Person['languages'] =>
  [['Tradespeak', 'native'] as [string, Fluency], ...known].map(([name, level]) => ({
    name,
    level,
    withheld: false,
  }))
const knows = (...names: string[]): Person['cultures'] => names.map((name) => ({ name, withheld: false }))
const skills = (...known: [string, Attribute, number][]): Person['skills'] =>
  known.map(([name, attribute, level]) => ({ name, attribute, level }))
const underStress = (name: string, selfControl: number): Person['disadvantages'] => [
  { name, selfControl, stress: true },
]
const scores = (st: number, dx: number, iq: number, ht: number): PersonFields => ({
  st,
  dx,
  iq,
  ht,
  languages: speaks(),
})

const PISTOL = weapon('Slug pistol', 'ranged', 'Guns', '2d+2 pi')
const SIDEARM = weapon('Service blaster', 'ranged', 'Beam Weapons', '3d(2) burn')

const MAGPIES = {
  ines: {
    name: 'Ines Okonkwo-Vale',
    ...scores(10, 11, 13, 11),
    will: 14,
    lc: 3,
    xp: 6,
    languages: speaks(['High Meridian', 'accented']),
    cultures: knows('Inner Worlds', 'The Drift'),
    skills: skills(
      ['Leadership', 'iq', 14],
      ['Memetics', 'iq', 12],
      ['Merchant', 'iq', 13],
      ['Guns', 'dx', 12],
    ),
    dr: 4,
    attacks: [PISTOL],
    contacts: [{ name: 'Judge Amara Teague', relation: 'ally', hidden: false }],
    notes: 'Still holds a reserve commission, and has told nobody.',
  },
  bram: {
    name: 'Bram Halloran',
    ...scores(14, 10, 9, 13),
    xp: 4,
    cultures: knows('The Drift'),
    skills: skills(['Brawling', 'dx', 13], ['Forced Entry', 'dx', 12], ['Guns', 'dx', 12]),
    dr: 6,
    attacks: [
      weapon('Shotgun', 'ranged', 'Guns', '4d pi+'),
      weapon('Loader’s gauntlet', 'melee', 'Brawling', 'thr+2 cr'),
    ],
    disadvantages: underStress('Bad Temper', 12),
  },
  suyin: {
    name: 'Suyin Marsh',
    ...scores(9, 14, 12, 10),
    xp: 8,
    languages: speaks(['Dock Cant', 'native']),
    cultures: knows('The Drift'),
    skills: skills(['Piloting', 'dx', 15], ['Lockpicking', 'iq', 14], ['Guns', 'dx', 14]),
    dr: 2,
    attacks: [PISTOL],
  },
  osei: {
    name: 'Doctor Osei',
    ...scores(9, 10, 14, 11),
    lc: 2,
    xp: 3,
    religion: 'The Lantern Synod',
    languages: speaks(['High Meridian', 'native'], ['Old Liturgy', 'broken']),
    cultures: knows('Inner Worlds'),
    skills: skills(['Physician', 'iq', 15], ['First Aid', 'iq', 16]),
  },
  tamsin: {
    name: 'Tamsin Rook',
    ...scores(11, 12, 12, 12),
    xp: 5,
    skills: skills(
      ['Engineer', 'iq', 14],
      ['Scrounging', 'iq', 13],
      ['Guns', 'dx', 12],
      ['Axe/Mace', 'dx', 12],
    ),
    dr: 4,
    attacks: [PISTOL, weapon('Pipe wrench', 'melee', 'Axe/Mace', 'sw+2 cr')],
    disadvantages: underStress('Claustrophobia', 9),
  },
  wick: {
    name: 'Wick',
    ...scores(8, 12, 11, 10),
    will: 15,
    xp: 2,
    languages: speaks(['Dock Cant', 'accented']),
    skills: skills(['Telepathy', 'will', 13], ['Stealth', 'dx', 13], ['Knife', 'dx', 12]),
    attacks: [weapon('Knife', 'melee', 'Knife', 'thr imp')],
    contacts: [{ name: 'The Gray Tutor', relation: 'enemy', hidden: true }],
  },
} satisfies Record<string, Member>

const FRIGATE = {
  captain: {
    name: 'Captain Adaeze Thorne',
    ...scores(10, 11, 13, 11),
    will: 15,
    lc: 1,
    skills: skills(['Beam Weapons', 'dx', 12]),
    attacks: [SIDEARM],
    cultures: knows('Inner Worlds'),
  },
  firstOfficer: { name: 'Commander Piet Lindqvist', ...scores(11, 11, 12, 11), will: 13, lc: 2 },
  chaplain: { name: 'Chaplain Noor', ...scores(9, 10, 12, 10), will: 14, religion: 'The Lantern Synod' },
  chief: {
    name: 'Chief Engineer Duarte',
    ...scores(13, 11, 13, 12),
    lc: 3,
    skills: skills(['Engineer', 'iq', 16]),
  },
  helm: { name: 'Bridge watch', ...scores(10, 11, 11, 10), count: 6 },
  gunners: { name: 'Gunners', ...scores(11, 11, 10, 11), count: 18 },
  marines: {
    name: 'Marines',
    ...scores(12, 11, 10, 12),
    will: 11,
    lc: 3,
    count: 20,
    dr: 12,
    skills: skills(['Beam Weapons', 'dx', 13]),
  },
  engineers: { name: 'Engineers', ...scores(12, 10, 11, 11), count: 29 },
  deckhands: { name: 'Deckhands', ...scores(10, 10, 10, 10), count: 33 },
} satisfies Record<string, Member>

const MOB = {
  agitator: {
    name: 'Marta Quill',
    ...scores(11, 10, 11, 11),
    will: 13,
    disadvantages: underStress('Impulsiveness', 9),
  },
  dockers: {
    name: 'Laid-off dockers',
    ...scores(11, 10, 9, 10),
    count: 29,
    skills: skills(['Axe/Mace', 'dx', 10]),
    languages: speaks(['Dock Cant', 'native']),
  },
} satisfies Record<string, Member>

/** The ids that the rest of the sample builds on. */
export interface Cast {
  crews: Record<'magpies' | 'frigate' | 'engineering' | 'mob', Id>
  people: Record<keyof typeof MAGPIES | keyof typeof FRIGATE | keyof typeof MOB, Id>
}

export function addCrews(bench: Workbench): Cast {
  function hire<Key extends string>(crewId: Id, members: Record<Key, Member>): Record<Key, Id> {
    const hired = Object.entries<Member>(members).map(([key, fields]) => [
      key,
      bench.run(addMember, { crewId, fields }),
    ])
    return Object.fromEntries(hired)
  }

  const magpies = bench.run(createCrew, { name: 'The Magpies' })
  const frigate = bench.run(createCrew, { name: 'Resolute’s Company' })
  const engineering = bench.run(createCrew, { name: 'Engine Room', parentId: frigate })
  const mob = bench.run(createCrew, { name: 'Dock Nine Mob' })
  const people = { ...hire(magpies, MAGPIES), ...hire(frigate, FRIGATE), ...hire(mob, MOB) }

  for (const id of [people.chief, people.engineers])
    bench.run(joinCrew, { crewId: engineering, personIds: [id] })
  bench.run(setRole, { crewId: frigate, role: 'allied' })
  bench.run(setRole, { crewId: mob, role: 'opposition' })
  bench.run(setKeepsBooks, { crewId: mob, keepsBooks: true })
  bench.run(editCrew, {
    crewId: mob,
    fields: {
      visibility: 'known',
      description: 'Dockers who have downed tools and barred the gates of Dock Nine.',
      adHoc: true,
      motivator: 'Three months of unpaid wages',
    },
  })
  bench.run(editCrew, {
    crewId: magpies,
    fields: { notes: 'The player crew: salvagers with a mortgaged tug.' },
  })
  return { crews: { magpies, frigate, engineering, mob }, people }
}
