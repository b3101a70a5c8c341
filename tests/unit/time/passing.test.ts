import fc from 'fast-check'
import { expect, it } from 'vitest'
import { editCampaign } from '@shared/campaign/commands/campaign'
import { registry } from '@shared/campaign/registry'
import { applyChanges } from '@shared/campaign/state'
import type { Cascade } from '@shared/core/cascade'
import type { Command } from '@shared/core/command'
import { execute } from '@shared/core/execute'
import type { Archive } from '@shared/core/transaction'
import { startEncounter } from '@shared/encounter/commands/encounter'
import { createJob } from '@shared/jobs/commands/jobs'
import { addBill } from '@shared/money/commands/bills'
import { closeMonths } from '@shared/money/commands/close'
import { borrow } from '@shared/money/commands/debts'
import { reopenMonth } from '@shared/money/commands/reopen'
import { playerLister } from '@shared/players/listing'
import { dueOnTheWay, nextDue } from '@shared/time/ahead'
import { addEvent } from '@shared/time/commands/events'
import { goOn, passTime, stayHere } from '@shared/time/commands/pass'
import { addDays, daysBetween } from '@shared/time/dates'
import { dueBetween, inOrder } from '@shared/time/due'
import type { Calendar } from '@shared/time/schema'
import { MoneyCampaign } from '../../support/money'

class TimeCampaign extends MoneyCampaign {
  get today() {
    return this.words.date(this.whole.campaign.today)
  }
  get lines() {
    return [...this.whole.journal.values()].flatMap((page) => page.lines)
  }
  in = (days: number) => addDays(this.whole.campaign.calendar, this.whole.campaign.today, days)
  pass = (days: number, closing = false) => this.run(passTime, { until: this.in(days), closing })
  calendar = (fields: Partial<Calendar>) =>
    this.run(editCampaign, { calendar: { ...this.whole.campaign.calendar, ...fields } })
  due = (days: number) =>
    inOrder(dueBetween(registry, this.whole, this.in(0), this.in(days))).map(
      ({ date, title }) => `${this.words.date(date)}: ${title}`,
    )
  logged = (kind: string) =>
    this.lines.filter(({ event }) => event.kind === kind).map(({ month, day }) => ({ month, day }))
}

/** A Beta crew at 17 of 36 HP, with a member at 4 of 10. */
function hurt(hp = 19) {
  const table = new TimeCampaign()
  const crewId = table.addCrew('Lancers', Array(4).fill({ ht: 12 }))
  table.setCrew(crewId, { lost: { hp, fp: 5, sp: 3 } })
  const [first, second, third] = table.roster(crewId).map(({ id }) => id)
  table.edit((tx) => {
    tx.patch('people', first!, { injury: 6 })
    tx.patch('people', second!, { state: 'out' })
    tx.patch('people', third!, { state: 'dead', injury: 20 })
  })
  const members = () => table.roster(crewId).map(({ injury, state }) => `${10 - injury} ${state}`)
  return { table, crewId, members }
}

it('heals the worked example to 32 and 9 in five days', () => {
  const { table, crewId, members } = hurt()
  table.pass(5)
  expect(table.crew(crewId).lost).toEqual({ hp: 36 - 32, fp: 0, sp: 0 })
  expect(members()).toEqual(['9 ready', '10 ready', '10 ready'])
  expect([...table.whole.people.values()].find(({ state }) => state === 'dead')?.injury).toBe(20)
  expect(table.said).toEqual([
    '5 days passed, to 6 January 2400.',
    'Lancers rested for 5 days: +15 HP, +5 FP, +3 SP, healing for 1 member, 1 member back.',
  ])
})

it('follows the house rules for each rate, or none', () => {
  const { table, crewId, members } = hurt()
  table.houseRules({ crewHealing: 0, memberHealing: 0, dailyRest: false })
  table.pass(5)
  expect(table.said).toHaveLength(1)
  table.houseRules({ crewHealing: 1, memberHealing: 2 })
  table.pass(2)
  expect(table.crew(crewId).lost).toEqual({ hp: 17, fp: 5, sp: 3 })
  expect(members().slice(0, 2)).toEqual(['8 ready', '10 out'])
})

it('heals a dissolved crew without re-forming it', () => {
  const { table, crewId } = hurt()
  table.setCrew(crewId, { status: 'dissolved' })
  table.pass(10)
  expect(table.crew(crewId)).toMatchObject({ status: 'dissolved', lost: { hp: 0 } })
})

it('passes no time during a fight, whose crews do not heal if the month is closed', () => {
  const { table, crewId, members } = hurt()
  table.run(startEncounter, { crewIds: [crewId] })
  expect(() => table.pass(1)).toThrow('A fight is still running')
  table.close()
  expect([table.today, table.crew(crewId).lost.hp, members()[0]]).toEqual(['1 February 2400', 19, '4 ready'])
})

it('stops at the upkeep, goes on when the month is closed, and is one step', () => {
  const table = new TimeCampaign()
  const passed = table.apply(passTime, { until: table.in(40) })
  expect([passed.result, table.today, table.month]).toEqual(['upkeep', '31 January 2400', 0])
  expect(() => table.run(goOn, null)).toThrow('Close the month first')
  const closed = table.apply(closeMonths, { month: 0 })
  expect([table.today, table.whole.campaign.passing]).toEqual(['10 February 2400', null])
  expect([closed.group, typeof passed.group]).toEqual([passed.group, 'string'])
})

it('closes months on the way if asked, up to the first shortfall', () => {
  const table = new TimeCampaign()
  const crewId = table.addCrew('Lancers', [{}, {}])
  table.deposit(crewId, 250)
  table.run(addBill, { crewId, name: 'Rent', cents: 100 })
  expect([table.pass(200, true), table.today, table.balance(crewId)]).toEqual(['upkeep', '31 March 2400', 50])
})

it('pauses on an event’s day, until the GM goes on or stays', () => {
  const table = new TimeCampaign()
  table.run(addEvent, { name: 'Raid', date: table.in(3), repeat: { every: 4, unit: 'day', until: null } })
  expect(nextDue(registry, table.whole)?.title).toBe('Raid')
  expect([table.pass(20), table.today]).toEqual(['pause', '4 January 2400'])
  expect([table.run(goOn, null), table.today]).toEqual(['pause', '8 January 2400'])
  table.run(stayHere, null)
  table.close()
  expect(table.today).toBe('1 February 2400')
})

it('misses a deadline only when its day has ended', () => {
  const table = new TimeCampaign()
  table.run(createJob, { name: 'Deliver', deadline: { month: 0, day: 19 } })
  expect(dueOnTheWay(registry, table.whole, table.in(30)).map(({ kind }) => kind)).toEqual(['deadline'])
  table.pass(18)
  expect(table.logged('deadlineMissed')).toEqual([])
  table.pass(5)
  expect(table.logged('deadlineMissed')).toEqual([{ month: 0, day: 20 }])
})

it('keeps today, deadlines and past lines on their dates when the calendar changes', () => {
  const table = new TimeCampaign()
  table.calendar({ leap: null })
  table.pass(70, true)
  table.run(createJob, { name: 'Deliver', deadline: { month: 2, day: 31 } })
  const facts = () => [table.today, table.due(19)[0], table.logged('jobCreated')]
  const before = facts()
  table.calendar({ leap: { monthOfYear: 1, every: 4 }, monthDays: [40, 28, ...Array(10).fill(31)] })
  expect(facts()).toEqual(before)
  table.calendar({ monthDays: Array(12).fill(10) })
  expect(facts().slice(0, 2)).toEqual(['10 March 2400', '10 March 2400: Deliver'])
})

it('keeps one upkeep a month, and a leap day’s festival once, in 13-month years from −1 to 1', () => {
  const table = new TimeCampaign()
  table.calendar({
    monthNames: [...'ABCDEFGHIJKLM'],
    startYear: -1,
    leap: { monthOfYear: 12, every: 4 },
    festivals: [
      { name: 'Yule', monthOfYear: 12, day: 30 },
      { name: 'Leap Feast', monthOfYear: 12, day: 31 },
    ],
  })
  expect(table.due(1170).filter((line) => !line.includes('Upkeep'))).toEqual([
    '30 M −1: Yule',
    '30 M 0: Yule',
    '31 M 0: Leap Feast',
    '30 M 1: Yule',
  ])
  table.pass(1171, true)
  expect(table.today).toBe('1 A 2')
  expect(table.logged('monthsClosed').map(({ month }) => month)).toEqual([...Array(39).keys()])
})

it('lists licenses when they fall due, and a debt until it is paid off', () => {
  const table = new TimeCampaign()
  const crewId = table.addCrew('Lancers', [{}, {}])
  table.addLicense(crewId, { name: 'Permit' })
  table.run(borrow, { crewId, name: 'Loan', cents: 200, ratePpm: 0, paymentCents: 100 })
  expect(table.due(130).filter((line) => !line.includes('Upkeep'))).toEqual([
    '31 January 2400: Permit',
    '31 January 2400: Loan',
    '29 February 2400: Loan',
    '30 April 2400: Permit',
  ])
})

it('shows the players no secret event, deadline or name', () => {
  const table = new TimeCampaign()
  const date = table.in(2)
  table.run(addEvent, { name: 'Zorblat', date })
  table.run(addEvent, { name: 'Coup', date, visibility: 'known', coverName: 'Parade', notes: 'Snipers' })
  table.run(createJob, { name: 'Heist', deadline: date })
  table.calendar({ festivals: [{ name: 'Eve of Zorblat', monthOfYear: 0, day: 2 }] })
  table.close()
  const { state } = playerLister()(table.whole)
  expect(state.calendar.slice(0, 2).map(({ title }) => title)).toEqual(['A festival', 'Parade'])
  expect(JSON.stringify(state)).not.toMatch(/Zorblat|Coup|Snipers|Heist/)
})

/** Runs commands on `table` with one cascade more. */
function runnerWith(table: TimeCampaign, cascade: Cascade) {
  const probed = { ...registry, cascades: [...registry.cascades, cascade] }
  return <Input>(command: Command<Input, unknown>, input: Input) => {
    const { state, whole, chance } = table
    const archive: Archive = (name, id) => whole[name].get(id) ?? null
    table.whole = applyChanges(
      whole,
      execute({ state, archive, chance, registry: probed }, command, input).changes,
    )
  }
}

it('lives each day and each month’s end once, however months are passed, closed and reopened', () => {
  const step = fc.tuple(
    fc.constantFrom('pass', 'passClosing', 'close', 'reopen', 'reopen'),
    fc.integer({ min: 1, max: 45 }),
  )
  const check = (steps: [string, number][]) => {
    const { table, crewId } = hurt(5000)
    const { calendar, today: start } = table.whole.campaign
    table.run(addEvent, {
      name: 'Market',
      date: table.in(7),
      repeat: { every: 7, unit: 'day', until: null },
      pauses: false,
    })
    table.run(createJob, { name: 'Deliver', deadline: table.in(40) })

    const ended: number[] = []
    let lived = 0
    const probe: Cascade = {
      monthEnded: (_, month) => void ended.push(month),
      daysPassed(_, from, to) {
        expect(daysBetween(calendar, start, from)).toBe(lived)
        lived += daysBetween(calendar, from, to)
      },
    }
    const run = runnerWith(table, probe)

    for (const [kind, count] of steps) {
      if (kind === 'close') run(closeMonths, { month: table.month, count: 1 + (count % 3) })
      else if (kind !== 'reopen') run(passTime, { until: table.in(count), closing: kind === 'passClosing' })
      else if (table.month > 0) run(reopenMonth, { month: table.month - 1 })
    }
    const { today } = table.whole.campaign
    expect(lived).toBe(daysBetween(calendar, start, today))
    expect(ended).toEqual([...Array(today.month).keys()])
    expect(table.month + table.whole.reopenings.size).toBe(today.month)
    expect(table.crew(crewId).lost.hp).toBe(5000 - 3 * lived)
    expect(table.logged('eventHappened')).toHaveLength(Math.floor(lived / 7))
    expect(table.logged('deadlineMissed')).toHaveLength(Number(lived > 40))
  }
  fc.assert(fc.property(fc.array(step, { minLength: 4, maxLength: 12 }), check), { seed: 3, numRuns: 25 })
})

it('keeps what one day puts on the calendar on its own day', () => {
  const { table } = hurt(0)
  const event = { name: 'Market', repeat: null, pauses: false }
  table.run(addEvent, { ...event, date: table.in(2) })
  const [market, sequel] = [table.in(2), table.in(5)]
  const planner: Cascade = {
    daysPassed(tx, _from, to) {
      if (to.day === market.day) addEvent.run(tx, { ...event, date: sequel })
    },
  }
  runnerWith(table, planner)(passTime, { until: table.in(10) })
  const lines = [...table.whole.journal.values()].flatMap((page) => page.lines)
  const days = lines.filter((line) => line.event.kind === 'eventHappened').map(({ day }) => day)
  expect(days).toEqual([market.day, sequel.day])
})
