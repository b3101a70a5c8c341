import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readSkills, writeSkills } from '@shared/formats/sheets/skillList'
import { readImportFile } from '@shared/formats/importFile'
import { readDelimited } from '@shared/formats/sheets/delimited'
import { proposeLayout } from '@shared/formats/sheets/layout'
import { readRoster } from '@shared/formats/sheets/roster'
import { rosterCsv } from '@shared/formats/sheets/write'
import { LIMITS } from '@shared/core/limits'
import { nameKey } from '@shared/core/lists'
import { blankPerson } from '@shared/crews/blank'
import { problemsOf, roster } from '../../support/reading'

const TITLES = 'Name,Count,ST,Speed,LC'
const [ADA, HANDS] = ['Ada,1,12,5.25,0', 'Hands,1200,11,5.5,4']
const CLEAN = `${TITLES}\n${ADA}\n${HANDS}\n`

it.each([
  ['a clean file', CLEAN],
  ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['pasted cells', CLEAN.replaceAll(',', '\t')],
  ['semicolons and decimal commas', 'sep=;\nName;Count;ST;Speed;LC\nAda;1;12;5,25;0\nHands;1.200;11;5,5;4'],
  [
    'long titles in any order',
    'LEGALITY CLASS,Basic Speed,Strength (ST),Qty,Character name\nLC 0,5.25,12,1,Ada\n4,5.5,11,"1,200",Hands',
  ],
  ['title rows and empty rows', `The Gull’s crew\nName:,Gull\n\n${TITLES}\n,,,,\n${ADA}\n\n${HANDS}`],
  [
    'empty columns',
    CLEAN.replace(/^(?=.)/gm, ',')
      .replaceAll(',1', ',,1')
      .replace('Count,ST', ',Count,,ST'),
  ],
  ['repeated titles', `${TITLES}\n${ADA}\n${TITLES.toUpperCase()},\n${HANDS}`],
  ['a totals row', `${CLEAN}Total,1201,23,,`],
  ['remarks under the table', `${CLEAN}\nNote: two are on leave\nExported on 3 May`],
  [
    'a Markdown table',
    `\`\`\`\n${`${TITLES}\n:---,---:,---,---,---\n${ADA}\n${HANDS}`.replaceAll(',', ' | ')}\n\`\`\``,
  ],
  ['a count before the name', `${TITLES}\n${ADA}\n1200x Hands,,11,5.5,4`],
  ['unused rows', `No.,${TITLES}\n1,${ADA}\n2,${HANDS}\n3,,,,,\n,,,0,0,`],
  ['titles in two rows', `Name,Scores,,,LC\n,Count,ST,Speed,\n${ADA}\n${HANDS}`],
  ['scores as a character sheet has them', `${TITLES}\nAda,1,12 [20],5¼,0\nHands,1200,ST 11,5 1/2,4`],
  ['titles that say it twice', `Name,Count,ST/Strength,Speed score,LC\n${ADA}\n${HANDS}`],
  ['“No.” for the count', `#,Name,No.,ST,Speed,LC\n1,${ADA}\n2,${HANDS}`],
  ['a column for each member', 'Stat,Ada,Hands\nCount,1,1200\nST,12,11\nDX,9,9\nSpeed,5.25,5.5\nLC,0,4'],
  [
    'such columns under a title',
    'The Gull\n;Ada;Hands\nST;12;11\nDX;9;9\nQty;1;1200\nSpeed;5,25;5,5\nLC;0;4',
  ],
  [
    'such columns with a row that is not read',
    ',Ada,Hands\nPlayer,Sam,GM\nCount,1,1200\nST,12,11\nDX,9,9\nSpeed,5.25,5.5\nLC,0,4',
  ],
  [
    'the same with a labeled corner',
    'Stat,Ada,Hands\nRank,Mate,Crew\nCount,1,1200\nST,12,11\nDX,9,9\nSpeed,5.25,5.5\nLC,0,4',
  ],
  ['a capital X in the name', `${TITLES}\n${ADA}\nHands X1200,,11,5.5,4`],
  ['a count in the name', `${TITLES}\n${ADA}\nHands ×1200,,11,5.5,4`],
])('reads %s', (_, text) => {
  expect(roster(text)).toMatchObject({
    problems: [],
    doubts: [],
    items: [
      { name: 'Ada', scores: { count: 1, st: 12, speed: 5.25, lc: 0 } },
      { name: 'Hands', scores: { count: 1200, st: 11, speed: 5.5, lc: 4 } },
    ],
  })
})

it.each([
  ['a totals row with no label', `${CLEAN},1201,,,`],
  ['subtotals', `${TITLES}\n${ADA}\nBridge total,1,,,\n${HANDS}\nSubtotal deck,1200,,,`],
  ['headings', `${TITLES}\nOFFICERS:\n${ADA}\n--- Deck ---,,,,\n${HANDS}`],
  ['a sentence under the table', `${CLEAN}Ask Sam about the new medic before we next meet.`],
  ['statistics', `${CLEAN}1201 people\nAll,1201,,,\nHighest,,12,,\nCrew average,,11,,\nGesamtsumme,1201,,,`],
  ['plain headings', `${TITLES}\nOfficers\n${ADA}\nDeck crew\n${HANDS}`],
  ['a heading beside the names', `#,${TITLES}\nOfficers\n1,${ADA}\n2,${HANDS}`],
  ['footnotes', `${CLEAN}\n(all before bonuses)\nKept by the purser.\n,,ask the medic first`],
  [
    'other words for a total',
    `${TITLES}\nTOTALS →,1201,,,\nAll,1201,,,\n${ADA}\n${HANDS}\nTot.,1201,,,\nTotal crew members: 1201`,
  ],
  ['Max and Min rows', `${CLEAN}Max,1200,12,5.5,4\nMin,,11,5.25,`],
])('asks about %s, and reads the rest', (_, text) => {
  expect(roster(text).doubts).not.toEqual([])
  expect(roster(text, 'leaveOut')).toMatchObject({
    problems: [],
    items: [{ name: 'Ada' }, { name: 'Hands' }],
  })
})

it('needs only a name, and keeps names that look like something else', () => {
  const names = ['Quill, Ada', 'Total Recall', '"Lucky" Jim', 'Will', 'Page', 'São Ж 龍 🚀']
  expect(roster(['Name', ...names].join('\n')).items).toEqual(names.map((name) => ({ name, scores: {} })))
})

it.each(['Name,,\nAda,,\nBo,,', 'Name;\nAda;\nBo;', 'Name,#\nAda,\nBo,'])('reads the names of %j', (text) => {
  expect(roster(text).items.map(({ name }) => name)).toEqual(['Ada', 'Bo'])
})

const PAIR = 'Name,Count,ST,DX,IQ\nAda,1,12,9,10\nBo,1,10,13,11'

it.each(['Crew,2,9,9,9', 'Total Recall,1,9,9,9', 'Ogre,1,22,9,9', 'Cook'])('keeps the member %j', (row) => {
  expect(roster(`${PAIR}\n${row}`).items[2]?.name).toBe(row.split(',')[0])
})

it.each(['Total,2,11,11,10', 'Total,3,31,30,33', 'GRAND TOTAL:'])('leaves out the total %j', (row) => {
  expect(roster(`${PAIR}\n${row}`)).toMatchObject({ items: { length: 2 }, problems: [], doubts: [] })
})

it.each([
  'Total,1,19,10,9',
  'Max,1,12,13,12',
  'Mean,1,11,11,10',
  'Min',
  'Complement,,22,22,21',
  'Total aboard,5,,,',
])('asks about %j, and does as it is told', (row) => {
  const text = `${PAIR}\n${row}`
  expect(roster(text)).toMatchObject({ items: { length: 2 }, doubts: [{ row: 3, answer: undefined }] })
  expect(roster(text, 'leaveOut').items).toHaveLength(2)
  expect(roster(text, 'keep').items[2]?.name).toBe(row.split(',')[0])
})

it('keeps out a sum that was left out, when another answer makes it no sum', () => {
  const grid = readDelimited('Name,ST\nAda,12\nMax,9\nBo,10\nBoth,22')
  const layout = { ...proposeLayout(grid)!, answers: { 2: 'keep', 4: 'leaveOut' } as const }
  expect(roster(grid).doubts.map(({ row }) => row)).toEqual([2, 4])
  expect(readRoster(grid, layout).items.map(({ name }) => name)).toEqual(['Ada', 'Max', 'Bo'])
})

it('leaves out the total of a block of one', () => {
  expect(roster(`${PAIR}\nTotal,2,22,22,21\nCy,1,9,8,7\nTotal,1,9,8,7`).items).toHaveLength(3)
})

it('reads DR, and skills as people write them', () => {
  const skills = 'Guns/TL9 (Rifle, Heavy) 14; Star Lore-12, Knots: 9 (DX); Omens (11)'
  expect(roster(`Name,DR,Skills\nAda,0,"${skills}"`).items).toMatchObject([
    {
      scores: { dr: 0 },
      skills: [
        { name: 'Guns/TL9 (Rifle, Heavy)', level: 14, attribute: 'dx' },
        { name: 'Star Lore', level: 12, attribute: null },
        { name: 'Knots', level: 9, attribute: 'dx' },
        { name: 'Omens', level: 11 },
      ],
    },
  ])
})

it('reads exported DR and skills back equal', () => {
  const name = fc.string({ minLength: 1 }).map((text) => text.trim() || 'A')
  const skill = fc.record({
    name,
    level: fc.integer({ min: 0, max: 20 }),
    attribute: fc.constantFrom('dx', 'iq'),
  })
  const skills = fc.uniqueArray(skill, { maxLength: 3, selector: (each) => nameKey(each.name) })
  fc.assert(
    fc.property(fc.nat(30), skills, (dr, skills) => {
      const csv = rosterCsv([{ ...blankPerson('id', 'Max'), dr, skills }])
      expect(roster(csv).items).toMatchObject([{ name: 'Max', scores: { dr }, skills }])
    }),
    { seed: 1, numRuns: 200 },
  )
})

it('reads fluency in square brackets, and passes over a cost', () => {
  expect(roster('Name,Languages\nAda,"Urdu [Broken], Norse (Accented) [4]"').items[0]?.languages).toEqual([
    { name: 'Urdu', level: 'broken' },
    { name: 'Norse', level: 'accented' },
  ])
})

it('reads lists with fluency', () => {
  expect(
    roster('Name,Languages,Cultures\nAda,"English, French (broken)\nGreek",Belt / Lunar').items[0],
  ).toMatchObject({
    languages: [
      { name: 'English', level: 'native' },
      { name: 'French', level: 'broken' },
      { name: 'Greek', level: 'native' },
    ],
    cultures: [{ name: 'Belt' }, { name: 'Lunar' }],
  })
})

it('reads languages from several columns, joined by “and”, and with speech before writing', () => {
  const [ada] = roster(
    'Name,Language 1,Language 2,Cultures\nAda,Urdu and Norse (Broken/Native),Latin (written only),Sea and Sky',
  ).items
  expect(ada?.languages?.map(({ name, level }) => `${name} ${level}`)).toEqual([
    'Urdu native',
    'Norse broken',
    'Latin native',
  ])
  expect(ada?.cultures).toEqual([{ name: 'Sea and Sky' }])
})

it.each(['HP (current),HP (max)', 'HP,Max HP', 'HP (left),Hit Points'])(
  'takes the maximum of %s',
  (titles) => {
    expect(roster(`Name,${titles}\nAda,4,14`).items[0]?.scores).toEqual({ hp: 14 })
  },
)

it('keeps members whose other cells, or marks, resemble a statistic or a heading', () => {
  expect(roster('Wealth,Name\nAverage,Suma').items).toHaveLength(1)
  expect(roster('Name\n**Ada**\n[[Bo]]').items).toHaveLength(2)
  expect(roster('Name:,Gull\n,Name,ST\n,Ada,12').items).toEqual([{ name: 'Ada', scores: { st: 12 } }])
})

it('asks whether a name alone among filled rows is a heading, unless it has a count', () => {
  expect(roster('Name,ST\nLoft\nAda,12\nHold gang\nBo,9').doubts.map(({ message }) => message)).toEqual([
    'Row 2, “Loft”, stands alone, like a heading or a remark.',
    'Row 4, “Hold gang”, stands alone, like a heading or a remark.',
  ])
  expect(roster('Name,ST\nCook ×1\nAda,12\n\nMob ×9\nBo,9').items).toHaveLength(4)
})

it('does not take row numbers for counts, or a roster with costs for a ledger', () => {
  expect(roster('Number,Name\n1,A\n2,B\n3,C').items[2]?.scores).toEqual({})
  expect(roster('Number,Name\n1,A\n2,B\nNumber,Name\n4,C').items[2]?.scores).toEqual({})
  expect(roster('Number,Name\n1,A\n20,B\n3,C').items[1]?.scores).toEqual({ count: 20 })
  expect(proposeLayout(readDelimited('Name,ST,Type,Cost,Notes\nAda,12,Pilot,40,'))?.kind).toBe('roster')
})

it('says what it left out, and follows the GM’s own columns', () => {
  const grid = readDelimited('Crew list\nName,Might\nAda,12\nTotal,12')
  expect(roster(grid).leftOut).toEqual([
    'All of column B (Might).',
    'Row 1, “Crew list”: above the column titles.',
    'Row 4, “Total”: a totals row.',
  ])
  expect(readRoster(grid, { kind: 'roster', header: 1, fields: ['name', 'st'] }).items).toEqual([
    { name: 'Ada', scores: { st: 12 } },
  ])
})

it.each([
  ['Name,ST\n\nAda,strong', /^Row 3, column B \(ST\): “strong” is not a number/],
  ['Name,ST\nAda,10.5', /not a whole number/],
  ['Name,ST\nAda,#REF!', /spreadsheet error/],
  ['Name,LC\nAda,5', /LC is 5, but it runs from 0 to 4/],
  ['Name,Count\nAda,0', /Count is 0/],
  ['Name,ST\n,12', /^Row 2, column A \(Name\): The name is missing/],
  ['Name,Speed\nAda,5,25', /^Row 2 has 3 cells under 2 titles/],
  ['Name,ST,ST\nAda,9,12', /Both column B \(ST\) and column C \(ST\)/],
  ['Name,Will\nAda,+2', /reads like a bonus/],
  ['Name,Ada\nST,12\nDX,x', /^Column B, row 3 \(DX\)/],
  ['Name,Skills\nAda,Stealth', /“Stealth” has no level/],
  ['No.,Name\n1,Ada\n12,Mob', /column A \(No.\) may count heads or number the rows/],
  ['Name,ST', /no rows/],
])('reports %j', (text, message) => {
  expect(problemsOf(roster(text))).toMatch(message)
  expect(roster(text).items).toEqual([])
})

it('reads back a skill level below zero, and takes a hyphen for a separator', () => {
  const skills = [{ name: 'Stealth', level: -2, attribute: 'dx' as const }]
  expect(readSkills(writeSkills(skills))).toEqual(skills)
  expect(readSkills('Stealth-2')[0]!.level).toBe(2)
})

it.each(['latin1', 'utf16le'] as const)('says how to save a file that is in %s', async (encoding) => {
  await expect(readImportFile('a.csv', Buffer.from('Name\nInês', encoding))).rejects.toThrow(/CSV UTF-8/)
})

it('refuses an open quotation mark, and files past the limits', async () => {
  expect(() => readDelimited('Name,ST\n"Ada,12\nBo,9')).toThrow(/Row 2 has a quotation mark/)
  expect(() => readDelimited(`Name\n${'A\n'.repeat(LIMITS.sheetRows)}`)).toThrow(/250,000 rows/)
  expect(() => readDelimited(`Name,ST${','.repeat(LIMITS.sheetColumns)}`)).toThrow(/1,024 columns/)
  await expect(readImportFile('a.csv', new Uint8Array(LIMITS.importFileBytes + 1))).rejects.toThrow(
    /larger than 50 MB/,
  )
})

it('reads an exported roster back equal', () => {
  const tricky = fc.constantFrom(
    'Total',
    'Mr Total',
    'Total of one',
    '=1+1',
    '-',
    "'Ada",
    'Mob ×3',
    'none',
    'Name',
  )
  const name = fc.oneof(
    tricky,
    fc.string({ minLength: 1 }).map((text) => text.trim() || 'A'),
  )
  const row = fc.tuple(name, name, fc.integer({ min: 1, max: 3 }), fc.nat(20))
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      const people = rows.map(([name, culture, count, st]) => ({
        ...blankPerson('id', name),
        ...{ count, st, cultures: [{ name: culture, withheld: false }] },
      }))
      const { items } = roster(rosterCsv(people))
      expect(
        items.map(({ name, cultures, scores }) => [name, cultures?.[0]?.name, scores.count, scores.st]),
      ).toEqual(rows)
    }),
    { seed: 1, numRuns: 300 },
  )
})
