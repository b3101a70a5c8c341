import { jobsOf, type Remote } from '@renderer/workers'
import type { JOBS } from './jobs'

export async function inWorker<Result>(
  work: (jobs: Remote<typeof JOBS>) => Promise<Result>,
): Promise<Result> {
  const worker = new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' })
  return work(jobsOf(worker)).finally(() => worker.terminate())
}
