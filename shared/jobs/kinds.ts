export const JOB_STATUSES = ['offered', 'accepted', 'declined', 'succeeded', 'failed'] as const
export type JobStatus = (typeof JOB_STATUSES)[number]
