import { describe, expect, it } from 'vitest'
import { readImportFile } from '@shared/formats/importFile'
import { fixture, utf8 } from '../../support/reading'

async function read(name: string, bytes: Uint8Array) {
  const file = await readImportFile(name, bytes)
  if (file.kind !== 'character') throw new Error(`Read as ${file.kind}`)
  return file.character
}
const pilot = JSON.parse(fixture('pilot.gcs').toString())
const gcs = (changes: object) => read('Night Watch.gcs', utf8(JSON.stringify({ ...pilot, ...changes })))
const attributes = (values: Record<string, number>) =>
  Object.entries(values).map(([attr_id, value]) => ({ attr_id, calc: { value } }))

describe('GCS', () => {
  it('reads final scores, and what is switched on at any depth', async () => {
    expect(await gcs({})).toEqual({
      name: 'Inês Varga',
      fileId: 'AAAAAAAAAAAAAAAAA',
      scores: { st: 13, dx: 12, iq: 11, ht: 10, will: 14, hp: 15, speed: 5.75, move: 6 },
      languages: [
        { name: 'Portuguese', level: 'native' },
        { name: 'Dock Cant', level: 'accented' },
      ],
      attacks: [],
      cultures: [{ name: 'Belt' }],
      skills: [{ name: 'Piloting (Tug)', level: 14, attribute: 'dx' }],
      disadvantages: [{ name: 'Bad Temper', selfControl: 9 }],
      gear: [
        { name: 'Flare pistol', lc: 3, quantity: 2 },
        { name: 'Mining charge', lc: 0, quantity: 1 },
      ],
      portrait: 'iVBORw0KGgo=',
      leftOut: [
        'Skill “Astrogation”: it has no usable level.',
        'Not used by a crew sheet: 1 other trait, 1 unclassed item.',
      ],
    })
  })

  it('reads version 2, where traits are advantages and gear is LC 4 unless it says', async () => {
    const language = {
      type: 'advantage',
      name: 'Language: Norse',
      modifiers: [{ name: 'Spoken', notes: 'Broken' }],
    }
    const character = await gcs({
      version: 2,
      type: 'character',
      traits: undefined,
      advantages: [{ type: 'advantage_container', name: 'Tongues', children: [language] }],
    })
    expect(character.languages).toEqual([{ name: 'Norse', level: 'broken' }])
    expect(character.gear[0]).toEqual({ name: 'Flight bag', lc: 4, quantity: 1 })
  })

  it('keeps zero and very large scores, and says which are missing or adjusted', async () => {
    const { scores, leftOut } = await gcs({
      attributes: attributes({ st: 90_000, dx: 0, iq: 0, ht: 12, will: -1 }),
    })
    expect(scores).toEqual({ st: 90_000, dx: 0, iq: 0, ht: 12, will: 0 })
    expect(leftOut).toContain('Will -1 is read as 0.')
    expect(leftOut).toContain('The file has no HP, so it takes its default.')
  })

  it.each([undefined, {}, { name: '  ' }])(
    'names a character with the profile %j after its file',
    async (profile) => {
      expect((await gcs({ profile })).name).toBe('Night Watch')
    },
  )

  it('keeps any script in a name', async () => {
    expect((await gcs({ profile: { name: 'São Ж 龍 🚀' } })).name).toBe('São Ж 龍 🚀')
  })

  it('leaves out blank names, unfilled placeholders and LC 5, and says so', async () => {
    const character = await gcs({
      traits: [{ name: 'Language: ' }, { name: 'Cultural Familiarity (@Culture@)' }],
      equipment: [{ description: 'Spoon', legality_class: '5' }],
      other_equipment: [],
    })
    expect(character).toMatchObject({ languages: [], cultures: [], gear: [] })
    expect(character.leftOut.join()).toMatch(/Language: its name.*Culture “@Culture@”.*Gear “Spoon”/)
  })

  const graded = (...marks: string[]) =>
    marks.map((mark) => ({ name: mark.split(' ')[0], local_notes: mark.split(' ')[1] }))
  it.each([
    [{ name: 'Elvish', modifiers: graded('Spoken Accented') }, 'Elvish', 'accented'],
    [{ name: 'Idioma: Tupi', modifiers: graded('Spoken None', 'Written Broken') }, 'Tupi', 'broken'],
    [{ name: 'Language: Norse', modifiers: graded('Native', 'Written Broken') }, 'Norse', 'native'],
    [{ name: 'Language: Norse (Broken/Native)' }, 'Norse', 'broken'],
    [{ name: 'Language (Norse) (Accented)' }, 'Norse', 'accented'],
    [{ name: 'Language (Norse, Broken)' }, 'Norse', 'broken'],
    [{ name: 'Language (Written): Latin', notes: 'Accented' }, 'Latin', 'accented'],
    [{ name: 'Native Language: Chinese (Wu)' }, 'Chinese (Wu)', 'native'],
    [{ name: 'Language: Broken Hills Cant' }, 'Broken Hills Cant', 'native'],
    [{ name: 'Language: @Tongue|*|Norse@', replacements: { 'Tongue|Norse|*': 'Urdu' } }, 'Urdu', 'native'],
  ])('reads the language %j', async (trait, name, level) => {
    expect((await gcs({ traits: [trait] })).languages).toEqual([{ name, level }])
  })

  it('keeps disadvantages and techniques that share a name', async () => {
    const disarming = (name: unknown, level: number) => ({
      name: 'Disarming',
      default: { name },
      calc: { level },
    })
    const { disadvantages, skills } = await gcs({
      traits: [
        { name: 'Phobia', cr: 12, modifiers: [{ name: 'Heights' }, { name: 'Dark', disabled: true }] },
        { name: 'Phobia', cr: '6', local_notes: 'Vacuum; roll whenever a seal hisses' },
      ],
      skills: [
        disarming('Judo', 12),
        disarming({ compare: 'is', qualifier: 'Staff' }, 14),
        { name: 'Biology', optional_specialization: 'Botany', calc: { level: 11 } },
        { name: 'Surgery', calc: { level: '-' } },
      ],
    })
    expect(disadvantages).toEqual([
      { name: 'Phobia (Heights)', selfControl: 12 },
      { name: 'Phobia (Vacuum)', selfControl: 6 },
    ])
    expect(skills.map(({ name }) => name)).toEqual([
      'Disarming (Judo)',
      'Disarming (Staff)',
      'Biology (Botany)',
    ])
  })

  it('finds attributes that a sheet has defined under other ids', async () => {
    const { scores } = await gcs({
      settings: {
        attributes: [
          { id: 'might', name: 'MT', full_name: 'Strength' },
          { id: 'wp', name: 'Will' },
          { id: 'move', name: 'Move' },
        ],
      },
      attributes: [...attributes({ might: 15, dx: 9, wp: 12, move: 3, basic_move: 6 }), { attr_id: 'hp' }],
    })
    expect(scores).toEqual({ st: 15, dx: 9, will: 12, move: 6 })
  })

  it('counts what is in several containers, and reads a class however it is written', async () => {
    const children = ['LC 2', '3*', '—', '2-3'].map((legality_class) => ({
      description: 'Flare',
      legality_class,
      quantity: 4,
    }))
    const { gear, leftOut } = await gcs({ equipment: [{ quantity: 3, children }], other_equipment: [] })
    expect(gear).toEqual([2, 3].map((lc) => ({ name: 'Flare', lc, quantity: 12 })))
    expect(leftOut.filter((line) => line.includes('legality class'))).toHaveLength(1)
  })

  it('reads a file that starts with a byte order mark', async () => {
    expect((await read('a.gcs', utf8(`\ufeff${JSON.stringify(pilot)}`))).name).toBe('Inês Varga')
  })

  const deep = Array.from({ length: 100 }).reduce((children) => [{ name: 'Box', children }], [])
  it.each([
    [{ version: 1 }, /version 1.*GCS 4/],
    [{ version: 2, attributes: undefined, ST: 12 }, /early version 2.*GCS 4/],
    [{ version: 6 }, /newer GCS/],
    [{ type: 'template' }, /template/],
    [{ attributes: undefined, profile: undefined }, /template/],
    [{ rows: [] }, /library/],
    [{ attributes: [{ attr_id: 'st', adj: 2 }] }, /final scores/],
    [{ attributes: attributes({ st: 1e9 }) }, /ST is 1000000000/],
    [{ traits: 'many' }, /traits cannot be read/],
    [{ traits: deep }, /nested more than 64/],
  ])('refuses case %# with its cause', async (changes, message) => {
    await expect(gcs(changes)).rejects.toThrow(message)
  })
})

describe('GCA5', () => {
  it('reads a character, and takes speech over writing', async () => {
    expect(await read('medic.gca5', fixture('medic.gca5'))).toMatchObject({
      name: 'Odile & Co',
      scores: { st: 9, dx: 11, iq: 14, ht: 10, will: 13, hp: 8, speed: 5.25, move: 5 },
      languages: [
        { name: 'French', level: 'native' },
        { name: 'Greek', level: 'broken' },
      ],
      cultures: [{ name: 'Lunar' }],
      skills: [{ name: 'Surgery', level: 15, attribute: 'iq' }],
      disadvantages: [{ name: 'Phobia (Vacuum)', selfControl: 6 }],
      gear: [{ name: 'Stunner', lc: 3, quantity: 2 }],
      portrait: 'iVBORw0KGgo=',
    })
  })
})

it.each([
  ['old.gcs', '<?xml version="1.0"?><character version="3"><ST>10</ST></character>', /old XML format/],
  ['cut.gcs', '{\n"version": 5,\n}', /JSON is invalid at line 3/],
  ['cut.gca5', '<gca5><character>', /damaged or cut short/],
  [
    'two.gca5',
    '<gca5><character><name>A</name></character><character><name>B</name></character></gca5>',
    /several/,
  ],
  ['deep.gca5', `${'<a>'.repeat(200)}${'</a>'.repeat(200)}`, /nested more than 64/],
  ['own.gca5', '<!DOCTYPE a [<!ENTITY b "c">]><gca5/>', /entities/],
  ['knight.gct', '{}', /template/],
  ['skills.skl', '{}', /library/],
  ['old.gca4', 'x', /GCA4/],
  ['none.gcs', '', /empty/],
])('says what %s is', async (name, text, message) => {
  await expect(read(name, utf8(text))).rejects.toThrow(message)
})
