import type { Jobs } from './jobs'

/** Lends `work` a worker of its own. It awaits each job before it starts the next. */
export async function inWorker<Result>(work: (jobs: Jobs) => Promise<Result>): Promise<Result> {
  // Loaded here, so that launch does without Comlink.
  const { jobsOf } = await import('../workers')
  const worker = new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' })
  try {
    return await work(jobsOf<Jobs>(worker))
  } finally {
    worker.terminate()
  }
}
