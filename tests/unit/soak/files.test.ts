import { expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { seededChance } from '@shared/campaign/workbench'
import { readCampaignFile } from '@shared/formats/campaignFile'
import { campaignText } from '@shared/formats/campaignText'
import { packCrew } from '@shared/formats/crewFileContents'
import { Refusal } from '@shared/core/refusal'
import { crewSheet } from '@shared/crews/sheet'
import { importNotes } from '@shared/vault/commands/importNotes'
import { reportOn } from '../../../electron/cli/report'
import { type Die, mutateBytes, mutateJson, mutateText, pick } from '../../support/mutate'
import { fixture, utf8 } from '../../support/reading'
import { TestCampaign } from '../../support/testCampaign'
import { importOf } from '../../support/vault'
import { formula, workbookParts, zipped } from '../../support/workbook'

const FULL = process.env.CREWBOOK_SOAK === 'full'
const EACH = FULL ? 1250 : 50

type Mutant = (die: Die) => Uint8Array

const ofText =
  (text: string, mutate = mutateText): Mutant =>
  (die) =>
    die(4) === 1 ? mutateBytes(die, utf8(text)) : utf8(mutate(die, text))

function ofArchive(parts: Record<string, string>, main: string): Mutant {
  return (die) => {
    const name = pick(die, [...Object.keys(parts), ...Array(5).fill(main)])
    return die(4) === 1
      ? mutateBytes(die, zipped(parts))
      : zipped({ ...parts, [name]: mutateText(die, parts[name]!) })
  }
}

const sample = sampleCampaign('soak')
const crew = [...sample.crews.values()].find(({ parentId }) => parentId === null)!
const accounts = [
  ['Month', 'Amount', 'Note'],
  [new Date('2400-03-01'), 1800.5, 'Escort'],
  [null, formula('-8*5', -40), 'Rope'],
]

const MUTANTS: Record<string, Mutant> = {
  'campaign.crewbook': ofText(campaignText(sample), mutateJson),
  'gull.crew': ofText(campaignText(packCrew(sample, crew)), mutateJson),
  'pilot.gcs': ofText(fixture('pilot.gcs').toString(), mutateJson),
  'medic.gca5': ofText(fixture('medic.gca5').toString()),
  'roster.csv': ofText(
    'Gull\nName,Count,ST,Speed,LC,Languages\nAda,1,12,5.25,0,"Greek, Norse (broken)"\nHands,20,11,,,\nTotal,21,,,,',
  ),
  'ledger.csv': ofText(
    'Date;Income;Expense;Note\n25/03/2400;1.800,50 €;;Escort\nApril 2400;;40;"Rope; tar"\nTotal;1800,5;40;',
  ),
  'ledger.tsv': ofText('Month\tYear\tAmount\tCategory\nMarch\t2400\t($40)\tRope\n4\t2400\t1,800\tJob'),
  'ledger.xlsx': ofArchive(
    workbookParts({ Accounts: { rows: accounts, merged: ['A2:A3'] } }),
    'xl/worksheets/sheet1.xml',
  ),
  'notes.zip': ofArchive(
    {
      'Vault/npcs/Quill.md':
        '---\naliases: [Q, &a Pen, *a]\ncrewbook: x\ncrewbook-title: Quill\n---\n[[Sable#Bar|bar]] ![[a.png|30]] [b](../S%C3%A3o.md) `[[c]]`',
      'Vault/Sable.md': '| [[Q\\|him]] | [[Old Tom]] |',
      'Vault/a.png': 'picture',
    },
    'Vault/npcs/Quill.md',
  ),
}

/** Whatever is read must also be fit for the rules. */
async function use(name: string, bytes: Uint8Array) {
  if (name.endsWith('.zip')) return new TestCampaign().run(importNotes, importOf({ name, bytes }))
  if (!name.endsWith('.crewbook')) return reportOn(name, bytes)
  const whole = readCampaignFile(bytes)
  return [...whole.crews.values()].map((each) => crewSheet(whole, each).st.value)
}

const finite = (_: string, value: unknown) => {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`A figure came out as ${value}`)
  return value
}

it(`reads or refuses ${EACH * Object.keys(MUTANTS).length} mutated files`, { timeout: 900_000 }, async () => {
  for (const [name, mutant] of Object.entries(MUTANTS)) {
    let read = 0
    for (let seed = 1; seed <= EACH; seed++) {
      const bytes = mutant(seededChance(seed).die)
      try {
        JSON.stringify(await use(name, bytes), finite)
        read++
      } catch (error) {
        if (!(error instanceof Refusal)) throw new Error(`${name} failed with seed ${seed}`, { cause: error })
        expect(error.message, `${name}, seed ${seed}`).not.toMatch(/NaN|\[object/)
      }
    }
    if (FULL) console.log(`${name}: ${read} read, ${EACH - read} refused, no other error.`)
    // Both outcomes must occur, or the mutations are not reaching the reader's checks.
    expect(read, name).toBeGreaterThan(0)
    expect(read, name).toBeLessThan(EACH)
  }
})
