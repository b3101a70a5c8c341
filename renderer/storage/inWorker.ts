import type { Reply } from '@shared/ipc'
import { Refusal } from '@shared/refusal'
import type { Jobs } from './jobs'

/** Lends `work` a worker of its own. It awaits each job before it starts the next. */
export async function inWorker<Result>(work: (jobs: Jobs) => Promise<Result>): Promise<Result> {
  const worker = new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' })
  const remote =
    (job: keyof Jobs) =>
    (input: unknown): Promise<never> =>
      new Promise((resolve, reject) => {
        worker.onerror = () => reject(new Error('Part of Crewbook could not be loaded. Start it again.'))
        worker.onmessage = ({ data }: MessageEvent<Reply<never>>) =>
          'problem' in data ? reject(new Refusal(data.problem)) : resolve(data.value)
        worker.postMessage({ job, input })
      })
  try {
    return await work({
      readFile: remote('readFile'),
      readStored: remote('readStored'),
      store: remote('store'),
    })
  } finally {
    worker.terminate()
  }
}
