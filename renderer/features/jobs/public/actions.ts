import { offeredAt, type Offers } from '@renderer/ui/actions'
import { hagglingActions, jobButtons, jobMenu } from '../jobActions'
import { reactionDialog } from './reaction'

export const offers: Offers = {
  records: (state) =>
    [...state.jobs.values()].map(({ id, name }) => ({ label: name, detail: 'Job', at: `/jobs/${id}` })),
  actions: (state) => [
    { label: 'New job…', detail: 'Jobs', at: '/jobs?do=new' },
    { label: 'Reaction roll…', detail: 'Jobs', run: () => reactionDialog() },
    ...[...state.jobs.values()].flatMap((job) =>
      offeredAt(`/jobs/${job.id}`, [...jobButtons(job), ...hagglingActions(job), ...jobMenu(job)], job.name),
    ),
  ],
}
