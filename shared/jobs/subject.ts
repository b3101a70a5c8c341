import { defineSubject } from '../core/subject'
import { jobCascade } from './cascade'
import { jobEvents } from './events'
import { checkJobs } from './integrity'
import { jobSchema } from './schema'
import { jobSentences } from './sentences'
import { upgradeJobs } from './upgrade'

export const jobSubject = defineSubject({
  topic: 'Standing',
  schemas: { jobs: jobSchema },
  events: jobEvents,
  story: ['jobStatusChanged', 'jobSettled', 'jobUnsettled', 'deadlineMissed'],
  sentences: jobSentences,
  cascade: jobCascade,
  check: checkJobs,
  upgrade: upgradeJobs,
})
