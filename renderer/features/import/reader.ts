import type { Reply } from '@shared/ipc'
import { Refusal } from '@shared/refusal'
import type { Jobs } from './reading'

type Output<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>

/** The worker that reads for one preview. */
export class Reader {
  private readonly worker = new Worker(new URL('./reading.worker.ts', import.meta.url), { type: 'module' })

  run<Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]): Promise<Output<Job>> {
    const { port1, port2 } = new MessageChannel()
    return new Promise((resolve, reject) => {
      this.worker.addEventListener('error', () => reject(new Error('The file reader stopped. Try again.')))
      port1.onmessage = ({ data }: MessageEvent<Reply<Output<Job>>>) => {
        port1.close()
        if ('problem' in data) reject(new Refusal(data.problem))
        else resolve(data.value)
      }
      this.worker.postMessage({ job, input }, [port2])
    })
  }

  stop(): void {
    this.worker.terminate()
  }
}
