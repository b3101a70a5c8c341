import { editCampaign } from '@shared/campaign/commands/campaign'
import type { Workbench } from '@shared/campaign/workbench'
import { editJob } from '@shared/jobs/commands/jobs'
import { addEvent } from '@shared/time/commands/events'
import { passTime } from '@shared/time/commands/pass'

const FESTIVALS = [
  { name: 'Lantern Night', monthOfYear: 2, day: 21 },
  { name: 'First Landing', monthOfYear: 6, day: 4 },
  { name: 'The Long Watch', monthOfYear: 11, day: 31 },
]

/** Fills the month that is open, and passes its first few days. */
export function addCalendar(bench: Workbench): void {
  const { calendar, month } = bench.whole.campaign
  bench.run(editCampaign, { calendar: { ...calendar, festivals: FESTIVALS } })
  bench.run(addEvent, {
    name: 'Scrap auction',
    date: { month, day: 2 },
    repeat: { every: 14, unit: 'day', until: null },
    pauses: false,
    visibility: 'open',
    description: 'Unclaimed hulls go under the hammer.',
  })
  bench.run(addEvent, {
    name: 'Mail packet',
    date: { month, day: 31 },
    repeat: { every: 1, unit: 'month', until: null },
    pauses: false,
    visibility: 'open',
  })
  bench.run(addEvent, {
    name: 'Dawn raid on the berths',
    date: { month, day: 12 },
    notes: 'Six officers with a warrant for the shielding. A friend could warn them the night before.',
  })
  const job = [...bench.whole.jobs.values()].find(({ status }) => status === 'accepted')
  if (job) bench.run(editJob, { jobId: job.id, fields: { deadline: { month, day: 19 } } })
  bench.run(passTime, { until: { month, day: 6 } })
}
