import type { Reply } from '@shared/ipc/channels'
import { messageOf, Refusal } from '@shared/core/refusal'

// Slow work goes to a worker, so that the window stays responsive. These are the two ends of that line.

type JobList = Record<string, (input: never) => unknown>

/** A worker's jobs as the page calls them. */
export type Remote<Jobs extends JobList> = {
  [Job in keyof Jobs]: (input: Parameters<Jobs[Job]>[0]) => Promise<Awaited<ReturnType<Jobs[Job]>>>
}

/** Runs in the page. */
export function jobsOf<Jobs extends JobList>(worker: Worker): Remote<Jobs> {
  const broken = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('Part of Crewbook could not be loaded. Start it again.'))
  })
  const call = (job: string | symbol) => async (input: unknown) => {
    const { port1, port2 } = new MessageChannel()
    const answered = new Promise<Reply<unknown>>((resolve) => (port1.onmessage = ({ data }) => resolve(data)))
    worker.postMessage({ job, input }, [port2])
    const reply = await Promise.race([answered, broken]).finally(() => port1.close())
    if ('problem' in reply) throw new Refusal(reply.problem)
    return reply.value
  }
  return new Proxy({} as Remote<Jobs>, { get: (_, job) => call(job) })
}

/** Runs in the worker. A result's `bytes` are handed over, not copied. */
export function serveJobs(jobs: JobList): void {
  onmessage = async ({ data, ports: [port] }: MessageEvent<{ job: string; input: never }>) => {
    try {
      const value = (await jobs[data.job]?.(data.input)) as { bytes?: Uint8Array<ArrayBuffer> } | undefined
      port?.postMessage({ value }, value?.bytes ? [value.bytes.buffer] : [])
    } catch (error) {
      port?.postMessage({ problem: messageOf(error) })
    }
  }
}
