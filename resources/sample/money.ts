import type { Workbench } from '@shared/campaign/workbench'
import { addBill, type BillFields } from '@shared/money/commands/bills'
import { closeMonths } from '@shared/money/commands/close'
import { borrow } from '@shared/money/commands/debts'
import { addEntry, payShares, transfer } from '@shared/money/commands/entries'
import { invest } from '@shared/money/commands/investments'
import type { Id } from '@shared/core/fields'
import type { Cast } from './crews'
import { keepJournal } from './journal'

const OPEN_MONTH = 12

type Happening = [month: number, crew: keyof Cast['crews'], dollars: number, category: string, note: string]

const HAPPENINGS: Happening[] = [
  [0, 'magpies', 5200, 'Opening balance', 'What the six of them pooled'],
  [0, 'frigate', 42_000, 'Opening balance', 'Commissioning grant'],
  [0, 'mob', 640, 'Donations', 'Passed the hat'],
  [1, 'magpies', 2350, 'Salvage', 'Hull plate from the Sable Wren'],
  [2, 'magpies', -1180, 'Repairs', 'New tow winch'],
  [3, 'magpies', 3900, 'Salvage', 'A sealed cargo pod, sold unopened'],
  [3, 'frigate', 9500, 'Prize money', 'Two smugglers at Tannen Gap'],
  [4, 'magpies', -450, 'Fines', 'Running dark in a customs lane'],
  [5, 'magpies', 1600, 'Salvage', 'Finder’s fee for a survey probe'],
  [6, 'magpies', -2140, 'Repairs', 'Patched the hold after the fire'],
  [7, 'frigate', -16_400, 'Repairs', 'Relined the main drive'],
  [8, 'magpies', 5400, 'Salvage', 'Reactor shielding from the Ashgrove'],
  [9, 'mob', 380, 'Donations', 'From the night shift'],
  [10, 'mob', 600, 'Donations', 'Strike pay from the Mutual'],
  [10, 'magpies', -1620, 'Medical', 'Bram’s hand'],
  [11, 'magpies', 1250, 'Salvage', 'Scrap copper'],
  [12, 'magpies', 860, 'Salvage', 'Towed a stalled ferry'],
  [12, 'magpies', -215.5, 'Supplies', 'Cutting gas and air filters'],
  [12, 'magpies', -120, 'Bribes', 'The berth clerk, for the Perihelion’s last position'],
]

function addCommitments(bench: Workbench, { crews: { magpies, frigate, mob } }: Cast): void {
  const bill = (
    crewId: Id,
    name: string,
    category: string,
    dollars: number,
    more: Partial<BillFields> = {},
  ): Id => bench.run(addBill, { crewId, name, category, cents: dollars * 100, ...more })
  bill(magpies, 'Harbor towing retainer', 'Retainers', 900, { income: true })
  bill(magpies, 'Food and air', 'Supplies', 60, { perHead: true })
  bill(magpies, 'Berth at Dock Nine', 'Lodging', 350)
  bill(magpies, 'Hull insurance', 'Insurance', 420, { every: 3 })
  bill(frigate, 'Patrol contract', 'Retainers', 21_000, { income: true })
  bill(frigate, 'Wages and rations', 'Wages', 150, { perHead: true })
  bill(magpies, 'Lookouts on the docks', 'Wages', 40, { payeeId: mob, firstMonth: OPEN_MONTH })
  bill(mob, 'Soup kitchen', 'Supplies', 8, { perHead: true, firstMonth: 7 })
  bill(mob, 'Strike pay', 'Donations', 200, { income: true, firstMonth: OPEN_MONTH + 1 })

  const creditorId = [...bench.state.factions.values()].find(({ kind }) => kind === 'corporation')?.id ?? null
  const terms = { cents: 1_800_000, ratePpm: 15_000, paymentCents: 75_000, posted: false }
  bench.run(borrow, { crewId: magpies, name: 'Mortgage on the tug', creditorId, ...terms })
}

/** Plays out the campaign's first year, and leaves the next month under way. */
export function addMoney(bench: Workbench, cast: Cast): void {
  const { magpies, mob } = cast.crews
  addCommitments(bench, cast)
  for (let month = 0; month <= OPEN_MONTH; month++) {
    keepJournal(bench, month)
    for (const [, crew, dollars, category, note] of HAPPENINGS.filter(([when]) => when === month))
      bench.run(addEntry, {
        crewId: cast.crews[crew],
        cents: dollars * 100,
        category,
        note,
        shared: category !== 'Bribes',
      })
    if (month === 3)
      bench.run(invest, { crewId: magpies, name: 'Noodle bar stake', cents: 200_000, ratePpm: 20_000 })
    if (month === 8) bench.run(payShares, { crewId: magpies, cents: 180_000 })
    if (month === 10)
      bench.run(transfer, { fromId: magpies, toId: mob, cents: 10_000, note: 'For the soup kitchen' })
    if (month < OPEN_MONTH) bench.run(closeMonths, { month })
  }
}
