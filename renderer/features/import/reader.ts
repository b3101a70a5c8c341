import { jobsOf, type Remote } from '@renderer/workers'
import type { Jobs } from './reading'

/** The worker that reads for one preview. */
export class Reader {
  private readonly worker = new Worker(new URL('./reading.worker.ts', import.meta.url), { type: 'module' })
  readonly jobs: Remote<Jobs> = jobsOf(this.worker)

  stop(): void {
    this.worker.terminate()
  }
}
