import { payAdvance, returnAdvance } from '@shared/jobs/commands/advance'
import { haggle, overruleHaggling, rollReaction } from '@shared/jobs/commands/haggling'
import { createJob, deleteJob, editJob, setJobStatus } from '@shared/jobs/commands/jobs'
import { editReactionBand, setHagglingModifier } from '@shared/jobs/commands/rules'
import { settleJob, unsettleJob } from '@shared/jobs/commands/settlement'
import { isOpen } from '@shared/jobs/jobs'
import { WORK_KINDS } from '@shared/jobs/kinds'
import type { Job } from '@shared/jobs/schema'
import { move, type Move, type Picker } from './define'
import { soon } from './time'
import { secret } from './inputs'

const someFaction = (pick: Picker) => pick.maybe(() => pick.id('factions'))
const jobWhere = (pick: Picker, test: (job: Job) => unknown) => ({
  jobId: pick.oneOf([...pick.whole.jobs.values()].filter(test)).id,
})

function fields(pick: Picker) {
  const [clientId, targetId] = [someFaction(pick), someFaction(pick)]
  return {
    ...secret(pick),
    crewId: pick.id('crews'),
    partnerIds: pick.bool() ? [pick.id('crews')] : [],
    clientId,
    clientPersonId: clientId ? null : pick.maybe(() => pick.id('npcs')),
    targetId,
    targetCrewId: targetId ? null : pick.maybe(() => pick.id('crews')),
    deadline: pick.maybe(() => soon(pick)),
    work: pick.oneOf(WORK_KINDS),
    rewardCents: pick.int(0, 500_000),
    xp: pick.int(0, 10),
  }
}

export const moves: Move[] = [
  move(createJob, fields, 2),
  move(editJob, (pick) => ({ jobId: pick.id('jobs'), fields: fields(pick) })),
  move(setJobStatus, (pick) => ({
    jobId: pick.id('jobs'),
    status: pick.oneOf(['offered', 'accepted', 'declined'] as const),
  })),
  move(deleteJob, (pick) => ({ jobId: pick.id('jobs') })),
  move(settleJob, (pick) => ({
    ...jobWhere(pick, isOpen),
    succeeded: pick.bool(),
    payCents: pick.int(1000, 500_000),
    sharedCents: pick.int(0, 1000),
    xp: pick.int(0, 10),
    clientChange: pick.int(-2, 2),
    targetChange: pick.int(-2, 2),
    knockOn: pick.bool(),
    note: pick.text(),
    shared: pick.bool(),
  })),
  move(unsettleJob, (pick) => jobWhere(pick, (job) => job.settlement)),
  move(payAdvance, (pick) => ({ ...jobWhere(pick, isOpen), cents: pick.int(1, 50_000) })),
  move(returnAdvance, (pick) => jobWhere(pick, (job) => job.advanceCents)),
  move(haggle, (pick) => ({ ...jobWhere(pick, isOpen), modifier: pick.int(-8, 4) })),
  move(overruleHaggling, (pick) => ({
    ...jobWhere(pick, (job) => job.haggle),
    change: pick.maybe(() => pick.int(-5, 5) * 100_000),
  })),
  move(rollReaction, (pick) => ({ crewId: pick.id('crews'), factionId: someFaction(pick) })),
  move(editReactionBand, (pick) => ({
    band: pick.int(1, 6),
    ...(pick.bool() ? { start: pick.int(3, 20) } : { change: pick.maybe(() => pick.int(-5, 5) * 100_000) }),
  })),
  move(setHagglingModifier, (pick) => ({
    styleId: pick.oneOf(pick.whole.campaign.rules.styles).id,
    work: pick.oneOf(WORK_KINDS),
    value: pick.int(-3, 3),
  })),
]
