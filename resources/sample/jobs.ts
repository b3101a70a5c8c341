import type { Workbench } from '@shared/campaign/workbench'
import { haggle } from '@shared/jobs/commands/haggling'
import { createJob, type JobEdit, setJobStatus } from '@shared/jobs/commands/jobs'
import { settleJob } from '@shared/jobs/commands/settlement'
import { contactsOf } from '@shared/people/contacts'
import type { Cast } from './crews'
import type { Factions } from './factions'

export function addJobs(bench: Workbench, { crews }: Cast, factions: Factions): void {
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
    description: 'Find the lost liner, and bring back what she remembers.',
    clientId: factions.institute,
    targetId: factions.knives,
    notes: 'The core is awake, and would like to stay lost.',
  })
  const escort = offer('Escort the ore convoy', 18_000, 4, {
    crewId: crews.frigate,
    partnerIds: [crews.magpies],
    clientId: factions.orrery,
    work: 'guarding',
    description: 'Nine barges, one lane, and a raider close behind.',
  })
  bench.run(haggle, { jobId: escort, typed: [11] })
  for (const jobId of [core, escort]) bench.run(setJobStatus, { jobId, status: 'accepted' })
  const idris = contactsOf(bench.state, crews.magpies).find(({ relation }) => relation === 'ally')
  offer('Clear the loading docks', 600, 2, {
    clientPersonId: idris?.whoId ?? null,
    targetCrewId: crews.mob,
    work: 'fighting',
    description: 'The gates must be open by the next shift. Nobody asks how.',
  })
  offer('Run medicine past the blockade', 2800, 4, {
    description: 'Forty crates for the ice mines, and no manifest.',
    clientId: factions.synod,
    targetId: factions.customs,
  })
  offer('Deliver a sealed casket', 9000, 6, { crewId: null, clientId: factions.choir, visibility: 'secret' })
}
