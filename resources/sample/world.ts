import type { Workbench } from '@shared/campaign/workbench'
import { setStyle } from '@shared/appearance/commands/appearance'
import { addGear } from '@shared/gear/commands/gear'
import { createJob, type JobEdit, setJobStatus } from '@shared/jobs/commands/jobs'
import { grantLicense } from '@shared/gear/commands/licenses'
import { settleJob } from '@shared/jobs/commands/settlement'
import { armGear } from './arms'
import type { Cast } from './crews'
import { addFactions, type Factions } from './factions'
import { addPeople } from './people'
import { addPlaces } from './places'
import { haggle } from '@shared/jobs/commands/haggling'
import { contactsOf } from '@shared/people/contacts'

function addBelongings(bench: Workbench, { crews, people }: Cast, factions: Factions): void {
  const yearly = { issuerId: factions.customs, termMonths: 12, payerId: crews.magpies }
  const salvage = { name: 'Salvage master’s ticket', holderId: people.ines, lc: 2, feeCents: 24_000 }
  const pilot = {
    name: 'Tug pilot’s certificate',
    holderId: people.suyin,
    lc: 3,
    feeCents: 6000,
    dueMonth: 5,
  }
  for (const license of [salvage, pilot]) bench.run(grantLicense, { ...yearly, ...license })
  bench.run(grantLicense, {
    name: 'Gunnery warrant',
    holderId: people.firstOfficer,
    lc: 1,
    issuerId: factions.customs,
  })

  const gear: [crewId: string, name: string, lc: number, quantity: number][] = [
    [crews.magpies, 'Plasma cutter', 2, 2],
    [crews.magpies, 'Stun pistol', 3, 4],
    [crews.magpies, 'Vacuum suit', 4, 6],
    [crews.magpies, 'Breaching charge', 1, 3],
    [crews.frigate, 'Blaster rifle', 1, 20],
    [crews.frigate, 'Boarding armor', 2, 20],
    [crews.engineering, 'Hull welder', 3, 8],
    [crews.mob, 'Cargo hook', 4, 30],
  ]
  for (const [crewId, name, lc, quantity] of gear) bench.run(addGear, { crewId, name, lc, quantity })
  armGear(bench)
}

function addJobs(bench: Workbench, { crews }: Cast, factions: Factions): void {
  const offer = (name: string, dollars: number, xp: number, fields: Omit<JobEdit, 'name'>): string =>
    bench.run(createJob, {
      name,
      rewardCents: dollars * 100,
      xp,
      crewId: crews.magpies,
      visibility: 'open',
      ...fields,
    })

  const tow = offer('Tow the strikers’ supply barge', 1200, 3, {
    clientId: factions.union,
    targetId: factions.orrery,
  })
  const terms = { payCents: 120_000, sharedCents: 60_000, xp: 3, clientChange: 1, targetChange: -1 }
  bench.run(settleJob, { jobId: tow, succeeded: true, ...terms })

  const core = offer('Recover the Perihelion’s data core', 4500, 5, {
    work: 'research',
    clientId: factions.institute,
    targetId: factions.knives,
    notes: 'The core is awake, and would like to stay lost.',
  })
  const escort = offer('Escort the ore convoy', 18_000, 4, {
    crewId: crews.frigate,
    partnerIds: [crews.magpies],
    clientId: factions.orrery,
    work: 'guarding',
  })
  bench.run(haggle, { jobId: escort, typed: [11] })
  for (const jobId of [core, escort]) bench.run(setJobStatus, { jobId, status: 'accepted' })
  const idris = contactsOf(bench.state, crews.magpies).find(({ relation }) => relation === 'ally')
  offer('Clear the loading docks', 600, 2, {
    clientPersonId: idris?.whoId ?? null,
    targetCrewId: crews.mob,
    work: 'fighting',
  })
  offer('Run medicine past the blockade', 2800, 4, { clientId: factions.synod, targetId: factions.customs })
  offer('Deliver a sealed casket', 9000, 6, { crewId: null, clientId: factions.choir, visibility: 'secret' })
}

export function addWorld(bench: Workbench, cast: Cast): void {
  const { magpies, frigate, engineering } = cast.crews
  bench.run(setStyle, { crewId: magpies, styleId: 'freakish' })
  bench.run(setStyle, { crewId: frigate, styleId: 'professional' })
  bench.run(setStyle, { crewId: engineering, styleId: 'tough' })
  const factions = addFactions(bench, cast)
  addBelongings(bench, cast, factions)
  addPeople(bench, cast, factions, addPlaces(bench, cast, factions))
  addJobs(bench, cast, factions)
}
