import { expect, it } from 'vitest'
import { readGca5 } from '@shared/formats/characters/gca5'
import { readGcs } from '@shared/formats/characters/gcs'
import { reportOn } from '../../../electron/cli/report'
import { utf8 } from '../../support/reading'

const weapon = (damage: string, more = {}) => ({ id: 'w1', calc: { level: 15, damage }, ...more })
const item = (description: string, weapons: object[], more = {}) => ({
  id: 'e1',
  description,
  equipped: true,
  quantity: 1,
  weapons,
  ...more,
})
const sheet = (more: object) => ({
  version: 5,
  attributes: [{ attr_id: 'st', calc: { value: 10 } }],
  ...more,
})
const armored = (dr: unknown) => ({ settings: { body_type: { locations: [{ id: 'torso', calc: { dr } }] } } })

it('reports the attacks and DR of a character that has no traits, as the file has them', async () => {
  const equipment = [
    item('Rifle', [weapon('5d pi', { id: 'W1' })]),
    item('Saber', [weapon('2d+2(2) cut', { usage: 'Swung' }), weapon('6dx3(0.5) cr ex', { usage: 'Swung' })]),
  ]
  const file = sheet({ equipment, ...armored({ all: 7, cr: -2 }) })
  expect(await reportOn('a.gcs', utf8(JSON.stringify(file)))).toMatchObject({
    members: [
      {
        dr: 7,
        attacks: [
          { name: 'Rifle', level: 15, damage: '5d pi' },
          { name: 'Saber (Swung)', level: 15, damage: '2d+2(2) cut' },
          { name: 'Saber (Swung) #2', level: 15, damage: '6dx3(0.5) cr ex' },
        ],
      },
    ],
  })
  expect(readGcs(file, 'a.gcs').attacks).toMatchObject([
    { kind: 'ranged' },
    { kind: 'melee', damage: '2d+2', divisor: 2, damageType: 'cut' },
    { damage: '6dx3' },
  ])
})

it('skips attacks that are not at hand, and lists those that cannot be rolled', () => {
  const weapons = [weapon('1d cr')]
  const { attacks, leftOut } = readGcs(
    sheet({
      traits: [{ name: 'Claws', disabled: true, weapons }],
      equipment: [
        item('Pack', [], { id: 'E1', equipped: undefined, children: [item('Axe', weapons)] }),
        item('Cane', [weapon('1d cr', { hide: true })]),
        item('Net', [weapon('Special')]),
        item('Bow', [{ calc: { damage: '1d imp' } }]),
      ],
      other_equipment: [item('Pike', weapons)],
      spells: [{ name: 'Spark', weapons }],
    }),
    'a.gcs',
  )
  expect(attacks.map(({ name }) => name)).toEqual(['Spark'])
  expect(leftOut).toEqual(
    expect.arrayContaining(['Attack “Net”: its damage has no dice.', 'Attack “Bow”: it has no level.']),
  )
})

it.each([
  [3, 3],
  [{ all: 0, burn: 9 }, 0],
  [{ cut: 4, cr: 2 }, 2],
  [undefined, undefined],
])('reads the DR %j', (written, dr) => expect(readGcs(sheet(armored(written)), 'a.gcs').scores.dr).toBe(dr))

it('takes a missing quantity for 0, except on a container, and an empty container for no skill', () => {
  const { gear, leftOut } = readGcs(
    sheet({
      equipment: [
        { id: 'e1', description: 'Grenade', legality_class: '1' },
        { id: 'E1', description: 'Case', legality_class: '3' },
      ],
      skills: [{ id: 'S1', name: 'Trades' }],
    }),
    'a.gcs',
  )
  expect(gear).toEqual([{ name: 'Case', lc: 3, quantity: 1 }])
  expect(leftOut.join()).toContain('“Grenade”: its quantity is 0')
  expect(leftOut.join()).not.toContain('Trades')
})

it('reads a GCA5 character’s attack modes and torso', () => {
  const tags = (values: object) =>
    Object.entries(values)
      .map(([tag, value]) => `<${tag}>${value}</${tag}>`)
      .join('')
  const trait = (name: string, mode: object) =>
    tags({ trait: tags({ name, score: 10, attackmodes: tags({ attackmode: tags(mode) }) }) })
  const shot = {
    chardamage: '3d',
    chararmordivisor: 2,
    chardamtype: 'pi',
    charskillscore: 13,
    charrangemax: 900,
  }
  const traits = tags({
    attributes: trait('ST', { name: '' }),
    advantages: trait('Detect', { name: 'Analyze', chardamage: '0d', charskillscore: 12 }),
    equipment: trait('Carbine', shot),
  })
  const body = tags({ bodyitem: tags({ name: 'Torso', dr: '8/2*' }) })
  const { attacks, scores, leftOut } = readGca5(
    tags({ gca5: tags({ character: tags({ traits, body }) }) }),
    'a.gca5',
  )
  expect(attacks).toMatchObject([{ name: 'Carbine', kind: 'ranged', level: 13, damage: '3d', divisor: 2 }])
  expect(scores.dr).toBe(8)
  expect(leftOut.filter((line) => line.startsWith('Attack'))).toEqual([
    'Attack “Detect (Analyze)”: its damage has no dice.',
  ])
})
