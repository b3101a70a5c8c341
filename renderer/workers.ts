import { wrap } from 'comlink'
import { messageOf, refuse } from '@shared/core/refusal'

// Slow work goes to a worker, so that the window stays responsive.

export { expose as serveJobs } from 'comlink'

type JobList = Record<string, (...inputs: never[]) => unknown>

/** A worker's jobs as the page calls them. */
export type Remote<Jobs extends JobList> = {
  [Job in keyof Jobs]: (...inputs: Parameters<Jobs[Job]>) => Promise<Awaited<ReturnType<Jobs[Job]>>>
}

/** Comlink alone would wait forever on a worker that failed to load, and would turn a Refusal into an Error. */
export function jobsOf<Jobs extends JobList>(worker: Worker): Remote<Jobs> {
  const jobs = wrap<Record<string, (...inputs: unknown[]) => unknown>>(worker)
  const broken = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('Part of Crewbook could not be loaded. Start it again.'))
  })
  const call = (job: string, inputs: unknown[]): Promise<unknown> =>
    Promise.race([jobs[job]?.(...inputs), broken]).catch((error: unknown) => refuse(messageOf(error)))
  return new Proxy({} as Remote<Jobs>, {
    get:
      (_, job: string) =>
      (...inputs: unknown[]) =>
        call(job, inputs),
  })
}
