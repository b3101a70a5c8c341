import { jobsOf, type Remote } from '@renderer/workers'
import type { Teller } from './teller'

export function startTeller(): { jobs: Remote<Teller>; end(): void } {
  const worker = new Worker(new URL('./teller.worker.ts', import.meta.url), { type: 'module' })
  return { jobs: jobsOf<Teller>(worker), end: () => worker.terminate() }
}
