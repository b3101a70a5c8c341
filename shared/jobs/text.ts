import type { JobStatus } from './kinds'

export const JOB_STATUS_LABELS: Record<JobStatus, string> = {
  offered: 'Offered',
  accepted: 'Accepted',
  declined: 'Declined',
  succeeded: 'Succeeded',
  failed: 'Failed',
}
