import { expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { startSession, writeNote } from '@shared/campaign/commands/campaign'
import { createCrew, editCrew } from '@shared/crews/commands/crews'
import { addMember } from '@shared/crews/commands/members'
import { endEncounter, nextRound, startEncounter } from '@shared/encounter/commands/encounter'
import { createGoal, deleteGoal, resolveGoal, tickGoal } from '@shared/goals/commands/goals'
import { stakeJob } from '@shared/goals/commands/stakes'
import { createJob, deleteJob, setJobStatus } from '@shared/jobs/commands/jobs'
import { settleJob, unsettleJob } from '@shared/jobs/commands/settlement'
import { addBill } from '@shared/money/commands/bills'
import { closeMonths } from '@shared/money/commands/close'
import { addEntry, correctEntry, deleteEntry } from '@shared/money/commands/entries'
import { reopenMonth } from '@shared/money/commands/reopen'
import { pageId } from '@shared/money/funds'
import { deletePages, editPage } from '@shared/notes/commands/pages'
import { linkText } from '@shared/notes/markdown/links'
import { createNpc } from '@shared/people/commands/npcs'
import { setVisibility } from '@shared/players/commands/secrets'
import { VISIBILITIES, type Visibility } from '@shared/players/kinds'
import { shareRecap } from '@shared/recap/commands/recaps'
import { recapToCopy } from '@shared/recap/copy'
import { recapText } from '@shared/recap/recap'
import { toldForRecap } from '@shared/recap/source'
import { createFaction, tieFactions } from '@shared/standing/commands/factions'
import { setReputation } from '@shared/standing/commands/reputation'
import { forPlayers } from '../../support/players'
import { TestCampaign } from '../../support/testCampaign'

/** A party that exists already as session 2 begins. */
function setUp() {
  const table = new TestCampaign()
  const crewId = table.addCrew('Kites', [{}, {}])
  table.run(addEntry, { crewId, cents: 1_000_000 })
  table.run(startSession, null)
  const recap = (session = 2, withSecrets = false) =>
    recapText(toldForRecap(table.whole, session, withSecrets), session)
  const faction = (name: string) => table.run(createFaction, { name, visibility: 'open' })
  return { table, crewId, recap, faction }
}

it('tells a session in order, and then where things stand', () => {
  const { table, crewId, recap, faction } = setUp()
  const clientId = faction('Port Watch')
  const npcId = table.run(createNpc, { name: 'Oda', occupation: 'Clerk', visibility: 'open' })
  const goalId = table.run(createGoal, { name: 'Close the docks', factionId: clientId, visibility: 'open' })
  table.run(writeNote, { note: `A *wet* night with ${linkText({ id: npcId, name: 'Oda' })}.`, shared: true })
  const jobId = table.run(createJob, { name: 'Night run', crewId, clientId, rewardCents: 50_000 })
  table.run(setJobStatus, { jobId, status: 'accepted' })
  table.run(settleJob, { jobId, succeeded: true, payCents: 50_000, xp: 2, clientChange: 2, targetChange: 0 })
  table.run(addEntry, { crewId, cents: -12_000, category: 'Fuel' })
  table.run(tickGoal, { goalId, change: 3 })
  table.run(tickGoal, { goalId, change: -1 })
  table.run(addMember, { crewId, fields: { name: 'Wick' } })
  expect(recap()).toMatchInlineSnapshot(`
    "*1 January 2400*

    A *wet* night with Oda.

    Kites finished “Night run” for Port Watch, and earned $500.00 and 2 XP.

    Wick joined Kites.

    ## Where things stand

    **People.** The party crossed paths with Oda (Clerk).

    **Money.** Kites came out $380.00 ahead. The largest expense was $120.00 (Fuel).

    **Standing.** Kites gained favor with Port Watch (+2, now Liked).

    **Clocks.** “Close the docks” (Port Watch) advanced 2 segments, and stands at 2 of 6.
    "
  `)
})

it('reads a corrected entry as corrected and a deleted one as gone, even from a later session', () => {
  const { table, crewId, recap } = setUp()
  table.run(addEntry, { crewId, cents: 5_000_000, category: 'Salvage' })
  table.run(addEntry, { crewId, cents: -77_700, category: 'Mistake' })
  table.run(startSession, null)
  const [, salvage, mistake] = table.whole.ledger.get(pageId(crewId, 0))!.entries
  table.run(correctEntry, { fundId: crewId, month: 0, entry: salvage!, fields: { cents: 50_000 } })
  table.run(deleteEntry, { fundId: crewId, month: 0, entry: mistake! })
  expect(recap()).toContain('Kites came out $500.00 ahead. The largest income was $500.00 (Salvage).')
  expect(recap()).not.toMatch(/50,000|777|Mistake/)
  expect(recap(3)).toBe('')
})

it('keeps a month’s upkeep in the session that first closed it', () => {
  const { table, crewId, recap } = setUp()
  table.run(addBill, { crewId, name: 'Rent', cents: 30_000 })
  table.run(closeMonths, { month: 0 })
  table.run(startSession, null)
  table.run(reopenMonth, { month: 0 })
  table.run(closeMonths, { month: 0 })
  expect(recap()).toContain('Kites came out $300.00 behind.')
  expect(recap(3)).not.toContain('Money')
})

it.each([false, true])(
  'reports nothing of a settlement that was taken back (in a later session: %s)',
  (isLater) => {
    const { table, crewId, recap, faction } = setUp()
    const [clientId, otherId] = [faction('Port Watch'), faction('Guild')]
    table.run(tieFactions, { factionId: clientId, otherId, stance: 'ally' })
    table.run(setReputation, { crewId, factionId: otherId, value: 1, note: '', shared: false })
    const jobId = table.run(createJob, { name: 'Night run', crewId, clientId })
    table.run(setJobStatus, { jobId, status: 'accepted' })
    const before = recap()
    table.run(settleJob, {
      jobId,
      succeeded: true,
      payCents: 900,
      xp: 1,
      clientChange: 4,
      targetChange: 0,
      knockOn: true,
    })
    expect(recap()).toContain('finished')
    if (isLater) table.run(startSession, null)
    table.run(unsettleJob, { jobId })
    expect(recap()).toBe(before)
    expect(recap(3)).toBe('')
    table.run(deleteJob, { jobId })
    expect(recap()).not.toContain('Night run')
  },
)

/** A job whose settlement moves money, a standing, an ally's standing and a clock. */
function withJob() {
  const { table, crewId, recap, faction } = setUp()
  const [clientId, otherId] = [faction('Port Watch'), faction('Guild')]
  table.run(tieFactions, { factionId: clientId, otherId, stance: 'ally' })
  for (const factionId of [clientId, otherId])
    table.run(setReputation, { crewId, factionId, value: 0, note: '', shared: false })
  const jobId = table.run(createJob, { name: 'Night run', crewId, clientId })
  const goalId = table.run(createGoal, { name: 'The flood', visibility: 'open' })
  table.run(stakeJob, { goalId, jobId, change: 2 })
  table.run(setJobStatus, { jobId, status: 'accepted' })
  table.run(startSession, null)
  const show = (visibility: Visibility) =>
    table.run(setVisibility, { collection: 'jobs', id: jobId, visibility })
  const terms = { succeeded: true, sharedCents: 200, xp: 1, clientChange: 4, targetChange: 0, knockOn: true }
  const settle = (payCents = 900) => table.run(settleJob, { jobId, payCents, ...terms })
  return { table, jobId, recap, show, settle }
}

it.each(VISIBILITIES.flatMap((settled) => VISIBILITIES.map((unsettled) => [settled, unsettled])))(
  'reports nothing of a job that was settled while %s and unsettled while %s',
  (settled, unsettled) => {
    const { table, jobId, recap, show, settle } = withJob()
    show(settled)
    settle()
    expect(recap(3)).toMatch(/ahead[^]*Guild[^]*Port Watch[^]*advanced/)
    table.run(startSession, null)
    show(unsettled)
    table.run(unsettleJob, { jobId })
    for (const now of VISIBILITIES) {
      show(now)
      expect([recap(3), recap(4), recap(3, true), recap(4, true)]).toEqual(['', '', '', ''])
    }
  },
)

it('tells a job that was settled again in that session alone, though a closed month holds its first pay', () => {
  const { table, jobId, recap, show, settle } = withJob()
  show('open')
  settle()
  table.run(closeMonths, { month: 0 })
  table.run(startSession, null)
  show('secret')
  table.run(unsettleJob, { jobId })
  table.run(startSession, null)
  show('open')
  settle(500)
  expect([recap(3), recap(4)]).toEqual(['', ''])
  expect(recap(5)).toMatch(/earned \$5\.00[^]*\$3\.00 ahead[^]*Port Watch \(\+4[^]*advanced 2/)
})

it('tells the same after a Secret job is deleted, since what it did still stands', () => {
  const { table, jobId, recap, show, settle } = withJob()
  show('secret')
  settle()
  const before = recap(3)
  table.run(deleteJob, { jobId })
  expect(recap(3)).toBe(before)
})

it('gives a fight one paragraph, with no figures of a Known foe and no word of a Secret one', () => {
  const { table, crewId, recap } = setUp()
  const foes = (['known', 'secret'] as const).map((visibility, index) => {
    const id = table.run(createCrew, { name: ['Mob', 'Zebra'][index]!, role: 'opposition' })
    table.run(addMember, { crewId: id, fields: { name: 'Toughs', count: 7 } })
    table.run(editCrew, { crewId: id, fields: { visibility } })
    return id
  })
  table.run(startEncounter, { crewIds: [crewId, ...foes] })
  table.run(nextRound, null)
  for (const id of foes) table.edit((tx) => void tx.patch('crews', id, { status: 'fleeing' }))
  table.run(endEncounter, null)
  expect(recap().split('\n\n').slice(1)).toEqual(['Kites fought Mob for 2 rounds and won. Mob fled.\n'])
})

it('tells what came of a clock, until it is deleted', () => {
  const { table, recap } = setUp()
  const goalId = table.run(createGoal, { name: 'The flood', visibility: 'open' })
  table.run(tickGoal, { goalId, change: 6 })
  table.run(resolveGoal, { goalId, note: 'The low town is gone.', shared: true })
  expect(recap()).toContain('“The flood” came to pass. The low town is gone.')
  table.run(deleteGoal, { goalId })
  expect(recap()).toBe('')
})

it('holds secrets only when asked, and keeps names as text', () => {
  const { table, crewId, recap } = setUp()
  const npcId = table.run(createNpc, { name: 'Zebra' })
  const stranger = table.run(createNpc, { name: 'Oda', visibility: 'known' })
  table.run(writeNote, { note: 'The zebra did it', shared: true })
  table.run(writeNote, { note: 'Private plot', shared: false })
  table.run(writeNote, {
    note: `We saw ${linkText({ id: npcId, name: 'Zebra' })}. %%[[Oda^${stranger}]]%%`,
    shared: true,
  })
  table.run(writeNote, { note: `Then [[Oda^${stranger}|a stranger]] came.`, shared: true })
  table.run(addMember, { crewId, fields: { name: '<b>*Loud*</b>' } })
  expect(recap()).not.toMatch(/zebra|plot|Oda/i)
  expect(recap()).toContain('\\<b\\>\\*Loud\\*\\</b\\> joined Kites.')
  expect(recap(2, true)).toContain('Private plot')
})

it('becomes one shared page, however often it is shared', () => {
  const { table } = setUp()
  const first = table.run(shareRecap, { session: 2, text: 'One' })
  expect(table.run(shareRecap, { session: 2, text: 'Two' })).toBe(first)
  expect(forPlayers(table).pages).toMatchObject([{ name: 'Session 2 recap', text: 'Two' }])
  table.run(editPage, { pageId: first, visibility: 'secret' })
  table.run(shareRecap, { session: 2, text: 'Still mine' })
  expect(forPlayers(table).pages).toEqual([])
  table.run(deletePages, { pageIds: [first] })
  const pageId = table.run(shareRecap, { session: 2, text: 'Three' })
  expect(table.whole.campaign.recaps).toEqual([{ session: 2, pageId }])
})

it('copies the GM’s edits without their secrets', () => {
  const { table } = setUp()
  const id = table.run(createNpc, { name: 'Zebra' })
  const copy = (text: string) => recapToCopy(table.whole, 2, text)
  expect(copy(`We met [[Zebra^${id}]].%% She lied.%%`)).toBe('# Test: session 2\n\nWe met someone.\n')
  expect(() => copy('We met Zebra.')).toThrow('names a secret')
})

it('keeps each session of the sample short', () => {
  const sample = sampleCampaign('sample')
  for (let session = 1; session <= sample.campaign.session; session++) {
    const text = recapText(toldForRecap(sample, session), session)
    expect(text.split('\n\n').length).toBeLessThan(14)
    expect(text).not.toMatch(/undefined|NaN|÷/)
  }
})

it('tells of a job as each session left it, with the shared note on how it ended', () => {
  const { table, crewId, recap } = setUp()
  const jobId = table.run(createJob, { name: 'Night run', crewId })
  table.run(setJobStatus, { jobId, status: 'declined' })
  table.run(startSession, null)
  table.run(setJobStatus, { jobId, status: 'offered' })
  table.run(setJobStatus, { jobId, status: 'accepted' })
  const terms = { payCents: 0, xp: 0, clientChange: 0, targetChange: 0 }
  table.run(settleJob, { jobId, succeeded: false, ...terms, note: 'The boat sank.', shared: true })
  expect(recap()).toContain('Kites turned down “Night run”.')
  expect(recap(3)).toContain('Kites failed at “Night run”. “The boat sank.”')
})

it('counts the new pay of a job that was settled again in a reopened month, before its offset', () => {
  const { table, jobId, recap, show, settle } = withJob()
  show('open')
  settle()
  table.run(closeMonths, { month: 0 })
  table.run(startSession, null)
  table.run(unsettleJob, { jobId })
  table.run(reopenMonth, { month: 0 })
  table.run(startSession, null)
  settle(500)
  expect([recap(3), recap(4)]).toEqual(['', ''])
  expect(recap(5)).toMatch(/earned \$5\.00[^]*\$3\.00 ahead/)
})
